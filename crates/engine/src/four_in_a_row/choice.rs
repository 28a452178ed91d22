//! One move, and what is proved and estimated about it.

use super::bits;
use super::board::{Board, CELLS};
use super::bounds::{Bounds, win_with};
use super::solver::Solver;
use crate::lines::{Budget, Finding, Length, Spent};
use crate::protocol::Value;

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) landing: u64,
    /// The position after the move.
    pub(super) next: Board,
    /// Its score for the side that makes it.
    pub(super) bounds: Bounds,
    /// The expected result, for as long as its value is not proved.
    pub(super) per_mille: u32,
}

impl Choice {
    /// `found` is what the search by estimates made of the move.
    pub(super) fn new(board: &Board, found: Finding) -> Self {
        let landing = bits::bit_of(found.cell);
        let next = board.after(landing);
        let mut bounds = match board.winning_moves() & landing {
            0 => -Bounds::at_a_glance(&next),
            _ => Bounds::exactly(win_with(next.discs)),
        };
        let latest_end = found.plies().map(|plies| win_with(board.discs + plies as u8));
        match (found.value, latest_end) {
            (Value::Win, Some(score)) => bounds.least = bounds.least.max(score),
            (Value::Loss, Some(score)) => bounds.most = bounds.most.min(-score),
            _ => {}
        }
        Self { landing, next, bounds, per_mille: found.per_mille }
    }

    /// Whether the move scores at least `goal`.
    pub(super) fn reaches(
        &mut self,
        goal: i8,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let mut reply = -self.bounds;
        let is_refuted = solver.reaches(&self.next, &mut reply, 1 - goal, budget)?;
        self.bounds = -reply;
        Ok(!is_refuted)
    }

    /// Proves that the move wins, draws or loses.
    pub(super) fn settle(&mut self, solver: &mut Solver, budget: &mut Budget) -> Result<(), Spent> {
        for goal in goals(self.per_mille) {
            self.reaches(goal, solver, budget)?;
        }
        Ok(())
    }

    /// Proves its exact score.
    pub(super) fn solve(&mut self, solver: &mut Solver, budget: &mut Budget) -> Result<(), Spent> {
        let mut reply = -self.bounds;
        let solved = solver.solve(&self.next, &mut reply, budget);
        self.bounds = -reply;
        solved
    }

    pub(super) fn finding(&self) -> Finding {
        let (cell, Bounds { least, most }) = (bits::cell_of(self.landing), self.bounds);
        let length = if least == most { Length::Exactly } else { Length::AtMost };
        // A score counts the winner's discs, and the game ends on the last of them.
        let plies = |score: i8, opener_wins: bool| {
            let end = CELLS + 2 - 2 * score.unsigned_abs() - u8::from(opener_wins);
            u32::from(end + 1 - self.next.discs)
        };
        let is_openers = !self.next.is_openers_turn();
        match self.bounds.value() {
            Value::Win => Finding::proved(cell, Value::Win, length(plies(least, is_openers))),
            Value::Loss => Finding::proved(cell, Value::Loss, length(plies(most, !is_openers))),
            Value::Draw => Finding::proved(cell, Value::Draw, length(plies(1, false))),
            Value::Unknown => {
                // A move that cannot lose is better than a draw, and one that cannot win is worse.
                let floor = if least == 0 { 501 } else { 1 };
                let ceiling = if most == 0 { 499 } else { 999 };
                let per_mille = self.per_mille.clamp(floor, ceiling);
                Finding { cell, value: Value::Unknown, length: Length::Unknown, per_mille }
            }
        }
    }
}

/// The two tests that give a value, led by the one that is likelier to be enough.
pub(super) fn goals(per_mille: u32) -> [i8; 2] {
    if per_mille >= 500 { [1, 0] } else { [0, 1] }
}
