//! The ways of explaining the hits.

use std::ops::ControlFlow;

use super::SHIPS;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::{Evidence, Placement};

/// Placements for some of the ships that together cover every hit. The other ships are *loose*:
/// they lie somewhere in the untried water.
#[derive(Clone, Copy)]
pub(super) struct Scenario {
    /// For each ship that has been hit, the place of its placement in the evidence's list.
    pub placed: [Option<u8>; SHIPS],
    /// The cells that those ships deny to the loose ones.
    pub claimed: Cells,
}

type Visit<'a> = dyn FnMut(&Scenario) -> ControlFlow<()> + 'a;

/// A placement that covers a hit.
struct Candidate<'a> {
    placement: &'a Placement,
    ship: usize,
    index: u8,
}

/// The placements that cover hits, filed under the first hit that each covers.
///
/// The search explains hits in reading order, so that is the only one it could choose them for.
struct CandidatesByHit<'a>([Vec<Candidate<'a>>; AREA]);

impl<'a> CandidatesByHit<'a> {
    fn new(evidence: &'a Evidence, hits: Cells) -> Self {
        let mut by_hit = [const { Vec::new() }; AREA];
        for (ship, placements) in evidence.placements.iter().enumerate() {
            for (index, placement) in placements.iter().enumerate() {
                if let Some(hit) = (placement.body & hits).first() {
                    by_hit[hit].push(Candidate { placement, ship, index: index as u8 });
                }
            }
        }
        Self(by_hit)
    }

    fn explain(&self, hits: Cells, so_far: &Scenario, visit: &mut Visit) -> ControlFlow<()> {
        let Some(hit) = hits.first() else { return visit(so_far) };
        for &Candidate { placement, ship, index } in &self.0[hit] {
            if so_far.placed[ship].is_none() && !placement.body.meets(so_far.claimed) {
                let mut next = *so_far;
                next.placed[ship] = Some(index);
                next.claimed |= placement.claim;
                self.explain(hits - placement.body, &next, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

impl Evidence {
    /// Visits every scenario once.
    pub(super) fn each_scenario(&self, mut visit: impl FnMut(&Scenario)) {
        let _ = self.search(self.hits, &mut |scenario| {
            visit(scenario);
            ControlFlow::Continue(())
        });
    }

    fn search(&self, hits: Cells, visit: &mut Visit) -> ControlFlow<()> {
        let start = Scenario { placed: [None; SHIPS], claimed: Cells::NONE };
        CandidatesByHit::new(self, hits).explain(hits, &start, visit)
    }

    pub(crate) fn can_five_cover(&self, cells: Cells) -> bool {
        let found = self.search(cells, &mut |scenario| {
            if self.has_room(scenario, 0, scenario.claimed) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        found.is_break()
    }

    /// Whether the loose ships from `first` on can all keep off the claimed cells and each other.
    fn has_room(&self, scenario: &Scenario, first: usize, claimed: Cells) -> bool {
        let Some(ship) = (first..SHIPS).find(|&ship| scenario.placed[ship].is_none()) else {
            return true;
        };
        self.placements[ship].iter().any(|placement| {
            !placement.body.meets(claimed)
                && self.has_room(scenario, ship + 1, claimed | placement.claim)
        })
    }
}
