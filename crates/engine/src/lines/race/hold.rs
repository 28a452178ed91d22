//! "Hold out for so many moves": the same race, seen from the side that must not lose it.

use super::{Race, Racing};
use crate::lines::puzzle::{Judge, after};
use crate::lines::{Budget, Spent};
use crate::protocol::{Goal, Ruling};
use crate::{Cell, Game};

/// How many of the likeliest attacks are compared. It is all of them in tic-tac-toe.
const ATTACKS_COMPARED: usize = 9;

impl<B: Racing> Race<B> {
    /// What each of some legal moves does towards holding out for so many.
    pub(super) fn rule_on_holding(
        &mut self,
        game: &B::Game,
        moves: u8,
        cells: &[Cell],
        budget: &mut Budget,
    ) -> Result<Vec<Ruling>, Spent> {
        let mut board = B::of_game(game);
        let rule = |&cell| {
            budget.spend(B::TICKS)?;
            let undo = board.play(B::step_of(cell));
            let falls = self.attack(&mut board, Goal::Win(moves), budget)?;
            board.undo(undo);
            Ok(match moves {
                _ if falls => Ruling::Missed,
                1 => Ruling::Solved,
                _ => Ruling::Right,
            })
        };
        cells.iter().map(rule).collect()
    }

    /// How many moves of the side to move hold out.
    pub(super) fn ways_to_hold(
        &mut self,
        game: &B::Game,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<usize, Spent> {
        let rulings = self.rule_on_holding(game, moves, &game.legal_moves(), budget)?;
        Ok(rulings.into_iter().filter(|ruling| ruling.is_right()).count())
    }

    /// The quickest win against a side that must hold out for `left` more moves, or else the move
    /// that leaves it the fewest ways to do so.
    pub(super) fn sharpest(
        &mut self,
        game: &B::Game,
        left: u8,
        budget: &mut Budget,
    ) -> Result<Cell, Spent> {
        let cells = self.natural_moves(game);
        for goal in (1..=left + 1).map(Goal::Win) {
            if self.is_possible(game, goal, budget)? {
                for &cell in &cells {
                    if self.rule(game, goal, &[cell], budget)?[0].is_right() {
                        return Ok(cell);
                    }
                }
            }
        }
        let mut sharpest = (usize::MAX, cells[0]);
        for cell in cells.into_iter().take(ATTACKS_COMPARED) {
            let next = after(game, cell);
            if !self.is_possible(&next, Goal::Win(left), budget)? {
                let ways = self.ways_to_hold(&next, left, budget)?;
                if ways < sharpest.0 {
                    sharpest = (ways, cell);
                }
            }
        }
        Ok(sharpest.1)
    }
}
