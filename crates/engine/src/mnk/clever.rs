//! Clever on every board above 3×3.

use super::Mnk;
use super::board::Board;
use super::spots::{cell_at, spot_of};
use crate::lines::{Analysis, Budget, Purpose, Ranking};
use crate::protocol::Value;

pub(super) fn analyse(game: &Mnk, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let board = Board::of(game);
    let moves: Vec<_> = board.empty().map(|spot| (cell_at(spot), spot)).collect();
    Ranking::new(board, &moves, purpose).conclude(spot_of, budget)
}

pub(super) fn prove(game: &Mnk, budget: &mut Budget) -> Value {
    analyse(game, Purpose::Play { seed: 0 }, budget).best().value
}
