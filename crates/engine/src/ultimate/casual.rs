//! The levels up to Expert: three that go by what they notice, and two that search a little.

use std::cmp::Ordering;

use super::Ultimate;
use super::board::{Board, Step, parts, step_of};
use super::estimate::LearnedBoard;
use super::playout::Playout;
use crate::chance::Chance;
use crate::lines::{Lapses, Lookahead, Rung, ones};
use crate::{Cell, Game};

/// The places of a small board's two diagonals.
const DIAGONALS: [u16; 2] = [0o421, 0o124];

/// What a move's effects are worth, where one random game that is won counts 1.
const WINS_GAME: i32 = 1000;
const LOSES_GAME: i32 = -100;
const WINS_BOARD: i32 = 4;
const GIVES_BOARD: i32 = -3;
const BLOCKS: i32 = 1;

/// A player who does not search.
#[derive(Clone, Copy)]
struct Eye {
    /// Overlooking a line of its own in a small board.
    own: Lapses,
    /// Overlooking the opponent's, and where a move sends them.
    other: Lapses,
    /// How many random games after each move give it a hunch.
    playouts: usize,
}

pub(super) fn choose(game: &Ultimate, rung: Rung, chance: &mut Chance) -> Cell {
    let (board, moves) = (Board::of(game), game.legal_moves());
    let eye = |own, other, playouts| Eye { own: Lapses(own), other: Lapses(other), playouts };
    let search = |plies, haze| Lookahead { plies, haze };
    match rung {
        Rung::Beginner => eye(70, 100, 0).choose(&board, &moves, chance),
        Rung::Easy => eye(0, 70, 0).choose(&board, &moves, chance),
        Rung::Medium => eye(0, 0, 2).choose(&board, &moves, chance),
        Rung::Hard => search(2, 420).choose(LearnedBoard::of(board), &moves, step_of, chance),
        Rung::Expert => search(4, 250).choose(LearnedBoard::of(board), &moves, step_of, chance),
    }
}

impl Eye {
    fn choose(self, board: &Board, moves: &[Cell], chance: &mut Chance) -> Cell {
        // One draw for the whole turn: a player is either minding the opponent or not.
        let is_wary = chance.below(100) < self.other.percent_seen(&[]);
        let rate =
            |&cell| (self.appeal(board, step_of(cell), is_wary, chance), chance.bits(), cell);
        moves.iter().map(rate).max().expect("a game that goes on has a move").2
    }

    fn appeal(self, board: &Board, step: Step, is_wary: bool, chance: &mut Chance) -> i32 {
        let ((small, place), [mover, waiter]) = (parts(step), board.sides());
        let completes = |side| board.captures(side, small) >> place & 1 != 0;
        let tokens = board.tokens[small][mover] | 1 << place;
        let is_diagonal = DIAGONALS.iter().any(|line| line & !tokens == 0);
        if completes(mover) && chance.below(100) >= self.own.percent_seen(&[is_diagonal]) {
            return 0;
        }
        let next = board.after(step);
        if let Some(result) = next.result() {
            return WINS_GAME * result.reverse() as i32;
        }
        let mut appeal = WINS_BOARD * i32::from(completes(mover));
        if is_wary {
            let gives_board = ones(next.playable).any(|small| next.captures(waiter, small) != 0);
            let loses =
                next.steps().any(|reply| next.after(reply).result() == Some(Ordering::Less));
            appeal += BLOCKS * i32::from(completes(waiter))
                + GIVES_BOARD * i32::from(gives_board)
                + LOSES_GAME * i32::from(loses);
        }
        let start = Playout::from(&next);
        appeal + (0..self.playouts).map(|_| start.finish(chance).reverse() as i32).sum::<i32>()
    }
}
