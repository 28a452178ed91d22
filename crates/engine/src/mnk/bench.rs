//! Internals for this repository's benchmarks. Not a supported interface.

use super::Mnk;
use super::board::Board;
use crate::lines::Searchable;

/// What the estimate weighs in an unfinished game, unless the search would not estimate it.
pub fn features(game: &Mnk) -> Option<Vec<f32>> {
    let board = Board::of(game);
    (board.certain_score().is_none() && !board.is_forced()).then(|| board.features().to_vec())
}
