//! Games of getting `k` in a row on an `m` by `n` board: tic-tac-toe, misère and Gomoku.

mod game;
mod questions;
mod rules;

pub use game::{Mnk, Setup};
pub(crate) use questions::answer;
pub use rules::{BadRules, Rules};
