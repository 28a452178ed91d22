//! Which layouts of the fleet fit the reports so far, and how many there are.

mod berth;
mod estimate;
mod estimator;
mod evidence;
mod odds;
mod overlaps;
mod scenario;

pub(super) use berth::{Berth, SHIPS};
pub(super) use estimate::{BySlot, Estimate};
pub(super) use evidence::Evidence;
