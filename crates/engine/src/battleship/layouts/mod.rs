//! Which layouts of the fleet fit the reports so far, and how many there are.
//!
//! `any` answers for every fleet. The standard one has the quicker ways of `five`, which are always
//! exact, but count on there being five ships.

mod any;
mod estimate;
mod evidence;
mod five;
mod overlaps;
mod placement;
mod slots;

use any::Effort;
use estimate::WeightedEstimate;
pub(super) use estimate::{BySlot, Estimate};
pub(super) use evidence::Evidence;
pub(super) use placement::{Placement, ship_in_slot};
pub(super) use slots::Slots;

use super::cells::Cells;
use super::{GRID, Report, ShotResult};
use crate::protocol::Odds;

impl Evidence {
    /// How many layouts fit, and how many of them cover each cell.
    pub(crate) fn odds(&self) -> Odds {
        if self.ships.is_standard() { self.odds_of_five() } else { any::odds(self) }
    }

    /// The chances when all layouts are equally likely.
    pub(crate) fn weigh_evenly(&self) -> WeightedEstimate {
        if self.ships.is_standard() { self.weigh_five_evenly() } else { any::weigh_evenly(self) }
    }

    /// Estimates the chances when a layout weighs the product of its placements' weights.
    pub(crate) fn weigh(&self, weights: &BySlot) -> WeightedEstimate {
        if self.ships.is_standard() { self.weigh_five(weights) } else { any::weigh(self, weights) }
    }

    /// About the `total` that weighing would give, sooner, provided that nothing has been hit.
    pub(crate) fn total_weight(&self, weights: &BySlot) -> f64 {
        if self.ships.is_standard() {
            self.total_weight_of_five(weights)
        } else {
            any::total_weight(self, weights)
        }
    }

    /// Whether any layout fits.
    pub(crate) fn is_possible(&self) -> bool {
        self.can_cover(self.hits, Effort::Thorough)
    }

    #[cfg(test)]
    pub(crate) fn is_possible_however_slow(&self) -> bool {
        self.can_cover(self.hits, Effort::Endless)
    }

    /// Whether any layout that fits has a ship in a cell.
    pub(crate) fn could_hold_ship(&self, cell: usize) -> bool {
        self.reach().has(cell) && self.can_cover(self.hits | Cells::one(cell), Effort::Brief)
    }

    /// Whether every layout that fits has a ship in an untried cell.
    pub(crate) fn must_hold_ship(&self, cell: usize) -> bool {
        let mut missed = self.clone();
        missed.add_report(Report { cell: GRID.cell(cell), result: ShotResult::Miss });
        !missed.can_cover(self.hits, Effort::Brief)
    }

    /// A crowded fleet gets the benefit of any doubt that the effort leaves.
    fn can_cover(&self, cells: Cells, effort: Effort) -> bool {
        if self.ships.is_standard() {
            self.can_five_cover(cells)
        } else {
            any::can_cover(self, cells, effort)
        }
    }
}
