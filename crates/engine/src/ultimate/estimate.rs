//! How the shared search sees a [`Board`]: through the network, whose sums are kept move by move.

use super::Ninth;
use super::board::{Board, Step, parts};
use super::network::{Network, Numbers, fact_row, facts, rule_row, value_row};
use crate::Cell;
use crate::lines::{Candidate, Score, Searchable, Selectivity, ones};

const SELECTIVITY: Selectivity = Selectivity { sure: 0.5, per_bit: 0.4, widest_gap: f32::MAX };

#[derive(Clone)]
pub(super) struct LearnedBoard {
    pub(super) board: Board,
    network: &'static Network,
    /// By side, the sum of the rows for all that is true.
    sums: [Numbers; 2],
}

impl LearnedBoard {
    pub(super) fn of(board: Board) -> Self {
        Self::with(board, Network::trained())
    }

    pub(super) fn with(board: Board, network: &'static Network) -> Self {
        let mut this = Self { board, network, sums: [network.inputs[rule_row(board.rules)]; 2] };
        (0..9).for_each(|small| this.update(small, [0; 2]));
        this
    }

    /// By side.
    #[inline]
    fn facts(&self, small: usize) -> [u32; 2] {
        let [first, second] = self.board.tokens[small];
        [facts(first, second), facts(second, first)]
    }

    /// Brings the sums up to date with a small board, of which they hold the `old` facts.
    #[inline]
    fn update(&mut self, small: usize, old: [u32; 2]) {
        for (side, new) in self.facts(small).into_iter().enumerate() {
            for (viewer, sums) in self.sums.iter_mut().enumerate() {
                let row = |fact| &self.network.inputs[fact_row(viewer == side, small, fact)];
                for fact in ones(new & !old[side]) {
                    sums.iter_mut().zip(row(fact)).for_each(|(sums, &weights)| *sums += weights);
                }
                for fact in ones(old[side] & !new) {
                    sums.iter_mut().zip(row(fact)).for_each(|(sums, &weights)| *sums -= weights);
                }
            }
        }
    }
}

/// A step's row of the last layer.
pub(super) fn move_row(step: Step) -> usize {
    let (small, place) = parts(step);
    9 * small + place
}

impl Searchable for LearnedBoard {
    type Undo = Self;
    const TICKS: u32 = 250;
    const SWING: i16 = 80;
    const SWING_PLIES: i16 = 6;
    /// The network learnt from quick games, in which a lead is let slip more often.
    const CONFIDENCE: i32 = 140;

    fn cell_of(step: Step) -> Cell {
        let (board, place) = parts(step);
        Ninth::ALL[board].cell(Ninth::ALL[place])
    }

    fn hash(&self) -> u64 {
        self.board.key()
    }

    fn certain_score(&self) -> Option<Score> {
        self.board.certain_score()
    }

    fn estimate(&self) -> Score {
        let overview = self.network.overview(&self.board, &self.sums);
        Score::of_log_odds(self.network.output(&overview, value_row(self.board.rules)))
    }

    fn is_forced(&self) -> bool {
        false
    }

    fn list_moves(&self, moves: &mut Vec<Candidate>) -> bool {
        let overview = self.network.overview(&self.board, &self.sums);
        let (mut steps, mut logits, mut count) = ([0; 81], [0.0; 81], 0);
        for step in self.board.steps() {
            (steps[count], logits[count]) = (step, self.network.output(&overview, move_row(step)));
            count += 1;
        }
        SELECTIVITY.list(&steps[..count], &logits[..count], moves)
    }

    fn play(&mut self, step: Step) -> Self {
        let (before, (small, _)) = (self.clone(), parts(step));
        self.board = self.board.after(step);
        self.update(small, before.facts(small));
        before
    }

    fn undo(&mut self, before: Self) {
        *self = before;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;
    use crate::chance::Chance;
    use crate::ultimate::board::step_of;
    use crate::ultimate::{Rules, Ultimate};

    #[test]
    fn a_board_kept_up_to_date_is_judged_as_a_fresh_one() {
        let chance = &mut Chance::new(1);
        for rules in [Rules::Standard, Rules::Majority].repeat(10) {
            let mut game = Ultimate::new(rules);
            let mut board = LearnedBoard::of(Board::of(&game));
            while let Some(cell) = chance.pick(&game.legal_moves()) {
                assert_eq!(board.estimate(), LearnedBoard::of(Board::of(&game)).estimate());
                board.play(step_of(cell));
                game.play(cell).unwrap();
            }
        }
    }
}
