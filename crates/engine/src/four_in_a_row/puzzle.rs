//! Puzzles in Four in a row.

use super::board::Board;
use super::{FourInARow, bits};
use crate::Cell;
use crate::lines::puzzle::along;
use crate::lines::{Racing, Step};
use crate::protocol::Idea;

impl Racing for Board {
    type Game = FourInARow;

    fn of_game(game: &FourInARow) -> Self {
        game.board()
    }

    fn step_of(cell: Cell) -> Step {
        bits::place_of(cell)
    }

    fn appeal(&self, step: Step) -> u16 {
        let landing = 1 << step;
        10 * u16::from(self.blocks() & landing != 0) + u16::from(bits::centrality(landing))
    }

    fn idea(game: &FourInARow, line: &[Cell]) -> Idea {
        let replies = along(game, line).into_iter().skip(1).step_by(2);
        let threats: Vec<_> = replies.map(|(game, _)| game.board().blocks().count_ones()).collect();
        match threats[..] {
            [] => Idea::Line,
            [.., 0] => Idea::Zugzwang,
            [0, _, ..] if game.board().blocks() == 0 => Idea::QuietMove,
            [_, _, _, ..] if !threats.contains(&0) => Idea::ChainOfThreats,
            [.., 1] => Idea::Stack,
            [_] if game.board().blocks() != 0 => Idea::BlockAndFork,
            _ => Idea::Fork,
        }
    }
}
