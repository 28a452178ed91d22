//! Games of getting `k` in a row on an `m` by `n` board: tic-tac-toe, misère and Gomoku.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod board;
mod casual;
mod classic;
mod clever;
mod estimate;
mod exact;
mod forcing;
mod fours;
mod game;
mod glance;
mod insight;
mod learned;
mod line_kinds;
mod live_lines;
mod network;
mod opening;
mod pruning;
mod puzzle;
mod questions;
mod quick_fours;
mod registration;
mod renju;
mod rules;
mod shape;
mod solver;
mod spots;
mod swap2;
mod threats;
mod tree;
mod windows;

pub use game::{Mnk, Setup};
pub use registration::{GOMOKU, TIC_TAC_TOE};
pub use renju::Ban;
pub use rules::{BadRules, Overline, Rules};
pub use swap2::Swap2;
