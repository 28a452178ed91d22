//! Ultimate tic-tac-toe: nine small boards, where each move picks the board for the next.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod board;
mod casual;
mod clever;
mod endgame;
mod estimate;
mod game;
mod insight;
mod network;
mod ninth;
mod playout;
mod puzzle;
mod questions;
mod registration;

pub use game::{GRID, Rules, Setup, Ultimate};
pub use ninth::Ninth;
pub use registration::ULTIMATE;
