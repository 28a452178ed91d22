//! The analysis board as plain values: a tree of variations, how it is saved and linked, and the
//! records that other programs read and write.

mod code;
pub mod records;
mod saved;
mod set_up;
mod tree;

pub use saved::Analyses;
pub use tree::{Analysis, BadMove, NodeId, Run};
