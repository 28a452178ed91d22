//! A quick look for a win by fours, at the leaves of the search by estimates. A win that it finds is
//! proved. It tries only fours that build something and follow on from the last, so it may miss one.

use super::board::Board;
use super::shape::{self, FOUR, OPEN_TWO};
use super::spots::{Spot, Spots};
use crate::lines::{Budget, Score, Searchable, Spent};
use crate::protocol::Value;

const TICKS: u32 = 700;
const MOST_FOURS: u8 = 8;

impl<const W: usize> Board<W> {
    /// The position must not be certain, nor the mover forced to block.
    pub(super) fn win_by_fours(&mut self, budget: &mut Budget) -> Result<Option<Score>, Spent> {
        self.try_fours(self.promising_fours(), MOST_FOURS, budget)
    }

    fn promising_fours(&self) -> Spots<W> {
        let mover = self.mover();
        let least = shape::points(FOUR) + shape::points(OPEN_TWO);
        self.fours(mover).filter(|&spot| self.cell_shapes(mover, spot).points() >= least).collect()
    }

    fn try_fours(
        &mut self,
        fours: Spots<W>,
        left: u8,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Spent> {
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
    fn after_four(
        &mut self,
        four: Spot,
        left: u8,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Spent> {
        let if_win = |score: Score| (score.value() == Value::Win).then_some(score);
        if let Some(score) = self.certain_score() {
            return Ok(if_win(-score));
        }
        let Some(block) = self.blocks().next() else { return Ok(None) };
        self.place(block);
        let win = match self.certain_score() {
            Some(score) => Ok(if_win(score)),
            None if left == 0 => Ok(None),
            None if self.is_forced() => {
                self.try_fours(self.fours(self.mover()) & self.blocks(), left, budget)
            }
            None => self.try_fours(self.promising_fours() & Spots::around(four), left, budget),
        };
        self.take_back();
        Ok(win?.map(|score| score.delayed(1)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::mnk::spots::NARROW;
    use crate::mnk::threats::{MOST_EFFORT, Threats};
    use crate::mnk::{Mnk, Rules};
    use crate::{Cell, Game};

    #[test]
    fn every_win_that_it_finds_is_also_proved_by_threats() {
        let (chance, mut wins) = (&mut Chance::new(1), 0);
        for rules in [Rules::GOMOKU, Rules::GOMOKU_EXACT, Rules::RENJU].repeat(15) {
            let mut game = Mnk::new(rules);
            while game.turn().is_some() {
                let (mut board, budget) = (Board::<NARROW>::of(&game), &mut Budget::of_work(1000));
                if board.certain_score().is_none()
                    && !board.is_forced()
                    && board.win_by_fours(budget) != Ok(None)
                {
                    assert!(
                        matches!(
                            Threats::new(budget).find(&mut board, MOST_EFFORT, budget),
                            Ok(Some(_))
                        ),
                        "{game:?}"
                    );
                    wins += 1;
                }
                _ = game.play(Cell::new(chance.below(11) as u8, chance.below(11) as u8));
            }
        }
        assert!(wins > 100, "only {wins} wins came up");
    }
}
