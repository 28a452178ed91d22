//! A quick look for a win by fours, at the leaves of the search by estimates. A win that it finds is
//! proved. It tries only fours that build something and follow on from the last, so it may miss one.

use super::board::Board;
use super::shape::{self, FOUR, OPEN_TWO};
use super::spots::{Spot, Spots};
use crate::lines::{Budget, Score, Searchable, Spent, tune};
use crate::protocol::Value;

const TICKS: u32 = 700;
const MOST_FOURS: u8 = 8;

impl Board {
    /// The position must not be certain, nor the mover forced to block.
    pub(super) fn win_by_fours(&mut self, budget: &mut Budget) -> Result<Option<Score>, Spent> {
        self.try_fours(self.promising_fours(), MOST_FOURS, budget)
    }

    fn promising_fours(&self) -> Spots {
        let mover = self.mover();
        let least = shape::points(FOUR) + shape::points(OPEN_TWO) + tune!("PROM", 0.0) as u16;
        self.fours(mover).filter(|&spot| self.cell_shapes(mover, spot).points() >= least).collect()
    }

    fn try_fours(&mut self, fours: Spots, left: u8, budget: &mut Budget) -> Result<Option<Score>, Spent> {
        for four in fours {
            budget.spend(TICKS)?;
            self.place(four);
            let win = self.after_four(four, left - 1, budget);
            self.take_back();
            if let Some(score) = win? {
                return Ok(Some(score.delayed(1)));
            }
        }
        Ok(None)
    }

    /// The attacker's win, counted from the defender's turn.
    fn after_four(&mut self, four: Spot, left: u8, budget: &mut Budget) -> Result<Option<Score>, Spent> {
        let if_win = |score: Score| (score.value() == Value::Win).then_some(score);
        if let Some(score) = self.certain_score() {
            return Ok(if_win(-score));
        }
        let Some(block) = self.blocks().next() else { return Ok(None) };
        self.place(block);
        let win = match self.certain_score() {
            Some(score) => Ok(if_win(score)),
            None if left == 0 => Ok(None),
            None if self.is_forced() => self.try_fours(self.fours(self.mover()) & self.blocks(), left, budget),
            None => self.try_fours(self.promising_fours() & Spots::around(super::spots::cell_at(four)), left, budget),
        };
        self.take_back();
        Ok(win?.map(|score| score.delayed(1)))
    }
}
