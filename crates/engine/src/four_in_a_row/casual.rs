//! The levels up to Expert: three that go by what they notice, and two that search a little.

use super::FourInARow;
use super::bits::{self, DIAGONALS};
use super::board::Board;
use crate::chance::Chance;
use crate::lines::{Lapses, Lookahead, Rung};
use crate::{Cell, Game};

/// What a move's effects are worth, where each column nearer the centre counts [`CENTRE`].
const WINS: i32 = 10_000;
const BLOCKS: i32 = 2000;
const GIVES_WIN: i32 = -1000;
const MAKES_THREE: i32 = 25;
const SPOILS_THREE: i32 = 15;
const CENTRE: i32 = 10;

/// A player who does not search.
#[derive(Clone, Copy)]
struct Eye {
    /// Overlooking a line of its own.
    own: Lapses,
    /// Overlooking the opponent's.
    other: Lapses,
    /// The most that is added to a move's appeal by chance.
    haze: usize,
}

pub(super) fn choose(
    game: &FourInARow,
    rung: Rung,
    last: Option<Cell>,
    chance: &mut Chance,
) -> Cell {
    let (board, moves) = (game.board(), game.legal_moves());
    let eye = |own, other, haze| Eye { own: Lapses(own), other: Lapses(other), haze };
    let search = |plies, haze| Lookahead { plies, haze };
    match rung {
        Rung::Beginner => eye(50, 75, 300).choose(&board, last, chance),
        Rung::Easy => eye(0, 35, 120).choose(&board, last, chance),
        Rung::Medium => eye(0, 0, 60).choose(&board, last, chance),
        Rung::Hard => search(2, 500).choose(board, &moves, bits::place_of, chance),
        Rung::Expert => search(5, 200).choose(board, &moves, bits::place_of, chance),
    }
}

impl Eye {
    fn choose(self, board: &Board, last: Option<Cell>, chance: &mut Chance) -> Cell {
        let rate = |landing| (self.appeal(board, landing, last, chance), chance.bits(), landing);
        let best = bits::each(board.moves()).map(rate).max();
        bits::cell_of(best.expect("a game that goes on has a move").2)
    }

    fn appeal(self, board: &Board, landing: u64, last: Option<Cell>, chance: &mut Chance) -> i32 {
        let column = bits::cell_of(landing).column();
        let is_far = last.is_some_and(|last| last.column().abs_diff(column) > 1);
        let mut sees_four = |lapses: Lapses, discs: u64, cell: u64, is_hidden: bool| {
            let is_diagonal = DIAGONALS.iter().any(|&step| bits::fours(discs | cell, step) != 0);
            let seen = lapses.percent_seen(&[is_diagonal, is_hidden]);
            i32::from(bits::completions(discs) & cell != 0 && chance.below(100) < seen)
        };
        let plain = WINS * sees_four(self.own, board.own, landing, false)
            + BLOCKS * sees_four(self.other, board.other(), landing, is_far)
            + GIVES_WIN * sees_four(self.other, board.other(), landing << 1, true);
        let makes_three = |discs: u64, threats: u64| {
            i32::from(bits::completions(discs | landing) & board.empty() & !threats != 0)
        };
        plain
            + MAKES_THREE * makes_three(board.own, board.own_threats)
            + SPOILS_THREE * makes_three(board.other(), board.other_threats)
            + CENTRE * i32::from(bits::centrality(landing))
            + chance.below(self.haze) as i32
    }
}
