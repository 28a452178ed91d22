//! Puzzles in Ultimate, where only a line of small boards wins.

use super::Ultimate;
use super::board::{Board, Step, parts, step_of};
use super::estimate::LearnedBoard;
use crate::Cell;
use crate::lines::Racing;
use crate::lines::puzzle::{after, along};
use crate::protocol::Idea;

fn wins_small_board(board: &Board, step: Step) -> bool {
    let (small, place) = parts(step);
    board.captures(board.mover, small) >> place & 1 != 0
}

impl Racing for LearnedBoard {
    type Game = Ultimate;

    fn of_game(game: &Ultimate) -> Self {
        Self::of(Board::of(game))
    }

    fn step_of(cell: Cell) -> Step {
        step_of(cell)
    }

    fn appeal(&self, step: Step) -> u16 {
        wins_small_board(&self.board, step).into()
    }

    fn idea(game: &Ultimate, line: &[Cell]) -> Idea {
        let replies: Vec<_> = along(game, line).into_iter().skip(1).step_by(2).collect();
        let takes_board =
            |(game, cell): &(Ultimate, Cell)| wins_small_board(&Board::of(game), step_of(*cell));
        match replies.last() {
            None => Idea::Line,
            Some(_) if replies.iter().any(takes_board) => Idea::Sacrifice,
            Some((game, cell)) if after(game, *cell).sent_to().is_none() => Idea::FreeChoice,
            Some(_) => Idea::Steering,
        }
    }
}
