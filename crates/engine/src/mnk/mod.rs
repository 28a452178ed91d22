//! Games of getting `k` in a row on an `m` by `n` board: tic-tac-toe, misère and Gomoku.

mod board;
mod casual;
mod classic;
mod clever;
mod estimate;
mod game;
mod questions;
mod rules;
mod shape;
mod spots;
mod tree;

pub use game::{Mnk, Setup};
pub(crate) use questions::answer;
pub use rules::{BadRules, Rules};
