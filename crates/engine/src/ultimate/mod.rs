//! Ultimate tic-tac-toe: nine small boards, where each move picks the board for the next.

mod game;
mod ninth;
mod questions;

pub use game::{GRID, Rules, Setup, Ultimate};
pub use ninth::Ninth;
pub(crate) use questions::answer;
