//! Internals for this repository's benchmarks and trainer. Not a supported interface.

use super::Mnk;
use super::board::Board;
use super::learned::LearnedBoard;
pub use super::line_kinds::LINE_KINDS;
pub use super::network::{HIDDEN, INPUTS, MOST_ACTIVE, Network, THREATS, TOTAL_SCALE, WIDTH};
use super::spots::{NARROW, cell_at, spot_of};
use crate::Cell;
use crate::lines::Searchable;
use crate::lines::training::{self, Opinion};

/// What the plain estimate weighs in an unfinished game, unless the search would not estimate it.
pub fn features(game: &Mnk) -> Option<Vec<f32>> {
    let board = Board::<NARROW>::of(game);
    (board.certain_score().is_none() && !board.is_forced()).then(|| board.features().to_vec())
}

/// A position as the network is shown it, the mover first in each pair.
pub struct View {
    /// Each empty cell, with the kinds of its four lines. The first `choices` are rated as moves.
    pub cells: Vec<(Cell, [[u16; 2]; 4])>,
    /// How many of the cells are rated.
    pub choices: usize,
    /// Which threats each side could make.
    pub threats: [[bool; THREATS]; 2],
}

/// What the network is shown of an unfinished game, unless the search would not estimate it.
pub fn view(game: &Mnk) -> Option<View> {
    let board = LearnedBoard::<NARROW>::of(game, Network::trained());
    let (choices, _) = board.sensible_moves();
    let spots = choices.chain(Board::<NARROW>::of(game).empty().without(choices));
    let cell = |spot| (cell_at::<NARROW>(spot), [0, 1, 2, 3].map(|way| board.kinds_now(spot, way)));
    let view = || View {
        cells: spots.map(cell).collect(),
        choices: choices.count(),
        threats: board.threats(),
    };
    (board.certain_score().is_none() && !board.is_forced()).then(view)
}

/// A short search by this network, or by the plain estimate. There is none once the result is certain.
pub fn opinion(game: &Mnk, network: Option<&'static Network>, micros: u32) -> Option<Opinion> {
    let board = Board::<NARROW>::of(game);
    board.certain_score().is_none().then(|| match network {
        Some(network) => {
            training::opinion(LearnedBoard::<NARROW>::of(game, network), spot_of::<NARROW>, micros)
        }
        None => training::opinion(board, spot_of::<NARROW>, micros),
    })
}

/// A network's expected score for the mover, without a search.
pub fn estimate(game: &Mnk, network: &'static Network) -> f32 {
    LearnedBoard::<NARROW>::of(game, network).estimate().per_mille() as f32 / 1000.0
}
