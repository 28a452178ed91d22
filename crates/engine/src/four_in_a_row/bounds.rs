//! Exact scores, and what is known of one before it is exact.
//!
//! A score is for the side to move. A draw is 0, a win is 22 less the discs that the winner has
//! played at the end, and a loss is the negative of the opponent's win.

use std::ops::Neg;

use super::board::{Board, CELLS};
use crate::protocol::Value;

/// The most by which one test narrows the bounds on purpose.
const STRIDE: i8 = 12;

/// The score of a win by the disc that brings the board to `discs`; 0 if it has no room for it.
#[inline]
pub(super) const fn win_with(discs: u8) -> i8 {
    (CELLS as i8 + 2 - discs as i8) / 2
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) least: i8,
    pub(super) most: i8,
}

impl Bounds {
    pub(super) const ANY: Self = Self { least: -win_with(0), most: win_with(0) };

    pub(super) const fn exactly(score: i8) -> Self {
        Self { least: score, most: score }
    }

    /// What the next two plies show.
    pub(super) fn at_a_glance(board: &Board) -> Self {
        if board.winning_moves() != 0 {
            Self::exactly(win_with(board.discs + 1))
        } else if board.safe_moves() == 0 {
            Self::exactly(-win_with(board.discs + 2))
        } else {
            Self::of_quiet(board)
        }
    }

    /// For a position in which the mover cannot win at once, and has a safe move.
    #[inline]
    pub(super) fn of_quiet(board: &Board) -> Self {
        Self { least: -win_with(board.discs + 4), most: win_with(board.discs + 3) }
    }

    #[inline]
    pub(super) fn within(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// With the result of a search: a floor if it reached its goal, and otherwise a ceiling.
    #[inline]
    pub(super) fn learning(self, score: i8, goal: i8) -> Self {
        if score >= goal { Self { least: score, ..self } } else { Self { most: score, ..self } }
    }

    /// The goal to test next. Those far from a draw are the cheapest, since they end the game soon.
    pub(super) fn next_goal(self) -> i8 {
        let Self { least, most } = self;
        if most > -least {
            ((least.max(0) + most + 1) / 2).max(most - STRIDE)
        } else {
            ((least + most.min(0)) / 2).min(least + STRIDE + 1).max(least + 1)
        }
    }

    pub(super) fn is_exact(self) -> bool {
        self.least == self.most
    }

    pub(super) fn value(self) -> Value {
        match (self.least, self.most) {
            (1.., _) => Value::Win,
            (_, ..0) => Value::Loss,
            (0, 0) => Value::Draw,
            _ => Value::Unknown,
        }
    }
}

/// The same bounds for the other side.
impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { least: -self.most, most: -self.least }
    }
}
