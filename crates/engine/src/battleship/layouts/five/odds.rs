//! Counts layouts exactly.
//!
//! Every layout belongs to one scenario. Within it, up to three loose ships are counted by
//! inclusion and exclusion, and any more are tried placement by placement.

use super::SHIPS;
use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells, SIDE, images};
use crate::battleship::layouts::overlaps::{Corners, Overlaps};
use crate::battleship::layouts::{Evidence, Placement};
use crate::protocol::Odds;

const CARRIER: usize = ShipKind::Carrier as usize;
const CRUISER: usize = ShipKind::Cruiser as usize;
const SUBMARINE: usize = ShipKind::Submarine as usize;
/// Three ships' counts share one integer, with this many bits each.
const FIELD: usize = 21;

fn field(packed: u64, place: usize) -> u64 {
    (packed >> (FIELD * place)) & ((1 << FIELD) - 1)
}

fn pack([first, second, third]: [u64; 3]) -> u64 {
    first | second << FIELD | third << (2 * FIELD)
}

/// A placement that a loose ship could take in the case at hand.
#[derive(Clone, Copy)]
struct FreePlacement {
    corners: Corners,
    slot: u8,
    /// How many free placements of each loose ship clash with it, packed.
    clashes: u64,
}

/// How many layouts have each ship in each slot. Any `u8` is a valid index.
type Tally = [[u64; 256]; SHIPS];

/// The layouts that fit, counted.
pub(super) struct LayoutCounts {
    pub layouts: u64,
    /// Until something is hit, only the sum of the Cruiser's and the Submarine's is right.
    pub tally: Tally,
    pub scenarios: u32,
}

struct Counter {
    /// Each ship's placements that cover no hit.
    open: [Vec<Placement>; SHIPS],
    tally: Tally,
    free: [Vec<FreePlacement>; 3],
    overlaps: Overlaps<u64>,
}

impl Evidence {
    pub(crate) fn odds_of_five(&self) -> Odds {
        if self.untried != Cells::ALL {
            return self.count_cells();
        }
        // An empty grid is symmetric, and of a layout's eight images just one has the Carrier
        // lying across with its middle in the top left quarter.
        let mut eighth = self.clone();
        eighth.placements[CARRIER].retain(|placement| {
            let (row, middle) =
                (placement.slot() / SIDE, placement.slot() % SIDE + placement.body.len() / 2);
            placement.is_across() && row < SIDE / 2 && middle < SIDE / 2
        });
        let Odds { layouts, cells, .. } = eighth.count_cells();
        let cells = (0..AREA).map(|cell| images(cell).into_iter().map(|image| cells[image]).sum());
        Odds { layouts: 8 * layouts, cells: cells.collect(), estimated: false }
    }

    fn count_cells(&self) -> Odds {
        let LayoutCounts { layouts, tally, .. } = self.count_layouts();
        let mut cells = vec![0; AREA];
        for (placements, tally) in self.placements.iter().zip(&tally) {
            for placement in placements {
                placement.body.indices().for_each(|cell| cells[cell] += tally[placement.slot()]);
            }
        }
        Odds { layouts, cells, estimated: false }
    }

    pub(super) fn count_layouts(&self) -> LayoutCounts {
        let mut counter = Counter::new(self);
        let (mut layouts, mut scenarios) = (0, 0);
        self.each_scenario(|scenario| {
            let (mut loose, mut count) = ([0; SHIPS], 0);
            for ship in (0..SHIPS).filter(|&ship| scenario.placed[ship].is_none()) {
                loose[count] = ship;
                count += 1;
            }
            let ways = counter.count(&loose[..count], scenario.claimed);
            layouts += ways;
            scenarios += 1;
            for (ship, index) in scenario.placed.into_iter().enumerate() {
                if let Some(index) = index {
                    counter.tally[ship][self.placements[ship][usize::from(index)].slot()] += ways;
                }
            }
        });
        LayoutCounts { layouts, tally: counter.tally, scenarios }
    }
}

impl Counter {
    fn new(evidence: &Evidence) -> Self {
        let mut open: [_; SHIPS] = std::array::from_fn(|ship| evidence.placements[ship].clone());
        for placements in &mut open {
            placements.retain(|placement| !placement.body.meets(evidence.hits));
        }
        Self {
            open,
            tally: [[0; 256]; SHIPS],
            free: Default::default(),
            overlaps: Overlaps::new(evidence.touching),
        }
    }

    /// The ways to lay the loose ships clear of the claimed cells, which it also tallies.
    fn count(&mut self, loose: &[usize], claimed: Cells) -> u64 {
        match *loose {
            [] => 1,
            [ship] => self.count_one(ship, claimed),
            [first, second] => self.count_two([first, second], claimed),
            [first, second, third] => self.count_three([first, second, third], claimed),
            [carrier, battleship, CRUISER, SUBMARINE, destroyer] if self.is_quicker_by_twins() => {
                self.count_all([carrier, battleship, destroyer])
            }
            [ship, ref others @ ..] => self.try_placements(ship, 0, others, claimed),
        }
    }

    fn try_placements(
        &mut self,
        ship: usize,
        from: usize,
        others: &[usize],
        claimed: Cells,
    ) -> u64 {
        let mut total = 0;
        for index in from..self.open[ship].len() {
            let placement = self.open[ship][index];
            if !placement.body.meets(claimed) {
                let ways = self.count(others, claimed | placement.claim);
                self.tally[ship][placement.slot()] += ways;
                total += ways;
            }
        }
        total
    }

    fn is_quicker_by_twins(&self) -> bool {
        self.open[SUBMARINE].len() / 2 < self.open[CARRIER].len()
    }

    /// With nothing hit, the Cruiser and the Submarine can swap places, which halves the work.
    ///
    /// There is then no other scenario, so the whole tally can be doubled.
    fn count_all(&mut self, others: [usize; 3]) -> u64 {
        let mut total = 0;
        for index in 0..self.open[CRUISER].len() {
            let placement = self.open[CRUISER][index];
            let ways = self.try_placements(SUBMARINE, index + 1, &others, placement.claim);
            self.tally[CRUISER][placement.slot()] += ways;
            total += ways;
        }
        self.tally.as_flattened_mut().iter_mut().for_each(|ways| *ways *= 2);
        2 * total
    }

    fn count_one(&mut self, ship: usize, claimed: Cells) -> u64 {
        let mut total = 0;
        for placement in &self.open[ship] {
            let ways = u64::from(!placement.body.meets(claimed));
            self.tally[ship][placement.slot()] += ways;
            total += ways;
        }
        total
    }

    /// Lists each ship's free placements, and readies the count of those that clash with any other.
    fn list_free(&mut self, ships: &[usize], claimed: Cells) {
        for (place, (&ship, free)) in ships.iter().zip(&mut self.free).enumerate() {
            free.clear();
            for placement in
                self.open[ship].iter().filter(|placement| !placement.body.meets(claimed))
            {
                self.overlaps.add(placement.corners, 1 << (FIELD * place));
                free.push(FreePlacement {
                    corners: placement.corners,
                    slot: placement.slot() as u8,
                    clashes: 0,
                });
            }
        }
        self.overlaps.sweep(|_| 0);
    }

    fn count_two(&mut self, ships: [usize; 2], claimed: Cells) -> u64 {
        self.list_free(&ships, claimed);
        let mut total = 0;
        for (own, other) in [(0, 1), (1, 0)] {
            let room = self.free[other].len() as u64;
            for placement in &self.free[own] {
                let ways = room - field(self.overlaps.over(placement.corners), other);
                self.tally[ships[own]][usize::from(placement.slot)] += ways;
                total += ways;
            }
        }
        total / 2
    }

    /// With one ship in a free placement, the other two have `(room - clashes) × (room - clashes)`
    /// ways to avoid it, less the pairs among those that clash with each other. Those are all the
    /// clashing pairs, less the ones in which either ship, or both, also clash with the placement.
    fn count_three(&mut self, ships: [usize; 3], claimed: Cells) -> u64 {
        const ROLES: [[usize; 3]; 3] = [[0, 1, 2], [1, 2, 0], [2, 0, 1]];
        self.list_free(&ships, claimed);
        // Indexed by the ship that is not in the pair.
        let mut clashing_pairs = [0; 3];
        for [own, next, last] in ROLES {
            for placement in &mut self.free[own] {
                placement.clashes = self.overlaps.over(placement.corners);
                let [with_next, with_last] =
                    [next, last].map(|ship| field(placement.clashes, ship));
                clashing_pairs[last] += with_next;
                let pairs = with_next << (FIELD * last) | with_last << (FIELD * next);
                self.overlaps.add(placement.corners, pairs);
            }
        }
        // A pair in which both ships clash with the placement would count twice. Three rectangles
        // that overlap in pairs share a point, so those pairs can be counted point by point.
        self.overlaps.sweep(|covering| {
            pack(ROLES.map(|[_, next, last]| field(covering, next) * field(covering, last)))
        });
        let mut total = 0;
        for [own, next, last] in ROLES {
            let [next_room, last_room] = [next, last].map(|ship| self.free[ship].len() as u64);
            let tally = &mut self.tally[ships[own]];
            for placement in &self.free[own] {
                let avoiding = (next_room - field(placement.clashes, next))
                    * (last_room - field(placement.clashes, last));
                let excused = field(self.overlaps.over(placement.corners), own);
                let ways = avoiding + excused - clashing_pairs[own];
                tally[usize::from(placement.slot)] += ways;
                total += ways;
            }
        }
        total / 3
    }
}
