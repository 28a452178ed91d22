//! Counting and weighing the layouts of the standard fleet.

mod estimator;
mod odds;
mod scenario;

use super::Evidence;
use super::estimate::{Estimate, WeightedEstimate};
use crate::battleship::ShipKind;
use crate::battleship::cells::AREA;
use odds::LayoutCounts;

/// The number of ships. Arrays of this length follow [`ShipKind::ALL`].
const SHIPS: usize = ShipKind::ALL.len();

impl Evidence {
    /// The chances are exact once a ship has sunk and at most three are unhit, for counting is then quick.
    pub(super) fn weigh_five_evenly(&self) -> WeightedEstimate {
        let sizes = self.afloat().map(|ship| usize::from(ShipKind::ALL[ship].size()));
        let whole_fleet: u8 = ShipKind::ALL.map(ShipKind::size).into_iter().sum();
        let is_wounded = self.hits.len() + sizes.sum::<usize>() > usize::from(whole_fleet);
        if self.afloat().count() > 3 + usize::from(is_wounded) {
            return self.weigh_five(&std::array::from_fn(|_| [1.0; 2 * AREA]));
        }
        let (LayoutCounts { layouts, tally, scenarios }, mut estimate) =
            (self.count_layouts(), Estimate::NOTHING);
        let each = 1.0 / layouts.max(1) as f32;
        for ship in self.afloat() {
            for placement in &self.placements[ship] {
                let chance = tally[ship][placement.slot()] as f32 * each;
                if placement.body.meets(self.hits) {
                    estimate.add_wounded(placement.body - self.hits, chance);
                } else {
                    estimate.unhit[ship][placement.slot()] = chance;
                }
            }
        }
        WeightedEstimate { estimate, total: layouts as f64, scenarios }
    }
}
