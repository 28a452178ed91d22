//! Playing a position to its goal against the best defence, as puzzles and lessons do.

mod board;
mod playback;
mod solver;

pub use self::board::SolvingBoard;
pub use self::playback::Playback;
pub use self::solver::{Help, Solver};
