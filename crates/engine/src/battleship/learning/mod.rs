//! What Clever learns from earlier games against the same opponent.

mod history;
mod opinion;
mod remarks;
mod style;

pub(super) use history::History;
pub(super) use opinion::{Belief, Opinion};
pub(super) use remarks::noticed;
