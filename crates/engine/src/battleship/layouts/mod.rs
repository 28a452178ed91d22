//! Which layouts of the fleet fit the reports so far, and how many there are.

mod estimate;
mod estimator;
mod evidence;
mod odds;
mod overlaps;
mod placement;
mod scenario;

pub(super) use estimate::{BySlot, Estimate};
pub(super) use evidence::Evidence;
pub(super) use placement::{Placement, SHIPS};
