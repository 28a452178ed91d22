//! The analysis board, the puzzles and the courses, as plain values.
//!
//! The crate is a part of the app: its formats are supported (`docs/formats.md`), but its Rust
//! interface is not.

pub mod analysis;
pub mod courses;
pub mod overview;
pub mod puzzles;
