//! Internals for this repository's benchmarks. Not a supported interface.

use super::board::Board;
use super::playout::Playout;
use super::{Rules, Ultimate};
use crate::chance::Chance;
use crate::lines::Searchable;

/// What the estimate weighs in an unfinished game, unless the search would not estimate it.
pub fn features(game: &Ultimate) -> Option<Vec<f32>> {
    let board = Board::of(game);
    board.certain_score().is_none().then(|| board.features().to_vec())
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
