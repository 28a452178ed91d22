//! What Clever learns from earlier games against the same opponent.

mod history;
mod opponent_model;
mod remarks;
mod style;

pub(super) use history::History;
pub(super) use opponent_model::{Belief, OpponentModel};
pub(super) use remarks::noticed;
