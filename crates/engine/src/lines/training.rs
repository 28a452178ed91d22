//! What the trainer needs of every learned estimate. Not a supported interface.

pub use super::network::{COARSE, FINE};
use super::{Budget, Purpose, Ranking, Searchable, Step};
use crate::Cell;

/// What a short search makes of a position.
pub struct Opinion {
    /// The move that it would play.
    pub best: Cell,
    /// The mover's expected score, from 0 to 1.
    pub score: f32,
    /// The moves that it took seriously, the likeliest first.
    pub likely: Vec<Cell>,
}

/// Searches an unfinished game for about so many microseconds' worth of work.
pub(crate) fn opinion<P: Searchable>(
    position: P,
    step_of: fn(Cell) -> Step,
    micros: u32,
) -> Opinion {
    let likely = position.likeliest_moves();
    Budget::of_work(micros.div_ceil(10)).with_megabytes(1).share(1, |budget| {
        let mut ranking =
            Ranking::new(position, &likely, step_of, Purpose::Play { seed: 0 }, budget);
        ranking.deepen(budget);
        let best = ranking.leaders()[0];
        Opinion { best: best.cell, score: best.per_mille as f32 / 1000.0, likely }
    })
}
