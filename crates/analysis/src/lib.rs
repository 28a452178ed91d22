//! The analysis board as plain values: a tree of variations, how it is saved and linked, and the
//! records that other programs read and write.
//!
//! The crate is a part of the app: its formats are supported (`docs/formats.md`), but its Rust
//! interface is not.

mod code;
pub mod records;
mod saved;
mod tree;

pub use saved::Analyses;
pub use tree::{Analysis, BadMove, NodeId, Run};
