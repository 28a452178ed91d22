//! Internals for this repository's benchmarks and trainer. Not a supported interface.

use super::board::{Board, step_of};
use super::estimate::{LearnedBoard, move_row};
use super::network::{FACTS, fact_row, facts, rule_row, situation, situation_row, value_row};
pub use super::network::{INPUTS, MOST_ACTIVE, Network, OUTPUTS, WIDTH};
use super::playout::Playout;
use super::{Rules, Ultimate};
use crate::Cell;
use crate::chance::Chance;
use crate::lines::training::{self, Opinion};
use crate::lines::{Searchable, ones};

/// A position as the network is shown it.
pub struct View {
    /// The rows of the first layer that are added up for the mover, and for the waiter.
    pub inputs: [Vec<u16>; 2],
    /// Each legal move, with its row of the last layer.
    pub moves: Vec<(Cell, u8)>,
    /// The row that gives the value.
    pub value: u8,
}

/// What the network is shown of an unfinished game, unless the search would not estimate it.
pub fn view(game: &Ultimate) -> Option<View> {
    let board = Board::of(game);
    let inputs = [0, 1].map(|viewer| {
        let mut rows = vec![rule_row(board.rules), situation(&board)[viewer]];
        for (small, tokens) in board.tokens.into_iter().enumerate() {
            for side in 0..2 {
                let facts = ones(facts(tokens[side], tokens[1 - side]));
                rows.extend(facts.map(|fact| fact_row(side == viewer, small, fact)));
            }
        }
        rows.into_iter().map(|row| row as u16).collect()
    });
    let moves =
        board.steps().map(|step| (LearnedBoard::cell_of(step), move_row(step) as u8)).collect();
    board.certain_score().is_none().then_some(View {
        inputs,
        moves,
        value: value_row(board.rules) as u8,
    })
}

/// Where each row of the network goes when the board is turned or mirrored.
pub struct Symmetry {
    /// For the first layer.
    pub inputs: Vec<usize>,
    /// For the moves of the last.
    pub outputs: Vec<usize>,
}

/// All eight, the first of which changes nothing.
pub fn symmetries() -> Vec<Symmetry> {
    let symmetry = |flips: u8| {
        let image = |place: usize| {
            let flip = |at: usize, bit: u8| if flips & bit == 0 { at } else { 2 - at };
            let (column, row) = (flip(place % 3, 1), flip(place / 3, 2));
            if flips & 4 == 0 { 3 * row + column } else { 3 * column + row }
        };
        let mut inputs: Vec<usize> = (0..INPUTS).collect();
        for (is_own, small) in
            [false, true].into_iter().flat_map(|is_own| (0..9).map(move |small| (is_own, small)))
        {
            for fact in 0..FACTS {
                let turned = if fact < 18 { fact - fact % 9 + image(fact % 9) } else { fact };
                inputs[fact_row(is_own, small, fact)] = fact_row(is_own, image(small), turned);
            }
            for captors in 0..4 {
                inputs[situation_row(is_own, small, captors)] =
                    situation_row(is_own, image(small), captors);
            }
        }
        Symmetry {
            inputs,
            outputs: (0..81).map(|row| 9 * image(row / 9) + image(row % 9)).collect(),
        }
    };
    (0..8).map(symmetry).collect()
}

/// A short search by this network. There is none once the result is certain.
pub fn opinion(game: &Ultimate, network: &'static Network, micros: u32) -> Option<Opinion> {
    let board = LearnedBoard::with(Board::of(game), network);
    board.certain_score().is_none().then(|| training::opinion(board, step_of, micros))
}

/// A network's expected score for the mover, without a search.
pub fn estimate(game: &Ultimate, network: &'static Network) -> f32 {
    LearnedBoard::with(Board::of(game), network).estimate().per_mille() as f32 / 1000.0
}

/// Plays random games from the start, and counts the opener's wins, draws and losses.
pub fn playouts(games: u32, seed: u64) -> [u32; 3] {
    let (start, mut chance) = (Board::of(&Ultimate::new(Rules::Standard)), Chance::new(seed));
    let start = Playout::from(&start);
    let mut results = [0; 3];
    for _ in 0..games {
        results[(1 - start.finish(&mut chance) as i8) as usize] += 1;
    }
    results
}

/// How many sequences of moves there are of a length from 1 to 16, in which no game can end.
pub fn sequences(length: u32) -> u64 {
    fn count(board: &Board, length: u32) -> u64 {
        let below = |step| if length == 1 { 1 } else { count(&board.after(step), length - 1) };
        board.steps().map(below).sum()
    }
    count(&Board::of(&Ultimate::new(Rules::Standard)), length)
}
