//! The analysis board, the puzzles, the courses and the bots, as plain values.
//!
//! The crate is a part of the app: its formats are supported (`docs/formats.md`), but its Rust
//! interface is not.

pub mod analysis;
pub mod bots;
pub mod contest;
pub mod courses;
pub mod overview;
pub mod puzzles;
