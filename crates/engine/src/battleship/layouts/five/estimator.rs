//! A quick estimate of where each ship lies, under any weighting of placements.
//!
//! Scenarios are listed exactly, as for the odds. Loose ships are then taken to clash with each
//! other ship independently, which is wrong only where three ships crowd together.

use super::SHIPS;
use crate::battleship::layouts::estimate::{BySlot, Estimate, WeightedEstimate};
use crate::battleship::layouts::overlaps::Overlaps;
use crate::battleship::layouts::{Evidence, Placement};

/// Five ships' chances share one integer, as fixed-point numbers of this many bits.
const FIELD: usize = 25;
const ONE: f32 = (1 << 22) as f32;
/// Rounding must never make the possible seem impossible.
const LEAST: f32 = 1e-6;

/// What is worked out about one placement.
#[derive(Clone, Copy, Default)]
struct PlacementStats {
    /// The chance that each other ship, if loose, keeps clear of it.
    clear: [f32; SHIPS],
    /// The weight of the scenarios that use it.
    used: f64,
    /// The part of `Tally::vacant` that comes from those scenarios.
    blocks: [f64; SHIPS],
}

/// The scenarios' weights, added up.
#[derive(Default)]
struct Tally {
    scenarios: u32,
    total: f64,
    /// By the set of ships that they leave loose, which has a bit for each ship.
    by_set: [f64; 1 << SHIPS],
    /// For each ship, of those that leave it loose, as if it could lie through the placed ships.
    vacant: [f64; SHIPS],
}

impl Tally {
    /// The weight of the scenarios that leave both ships loose.
    fn loose(&self, ship: usize, other: usize) -> f64 {
        let both = 1 << ship | 1 << other;
        (0..1 << SHIPS).filter(|set| set & both == both).map(|set| self.by_set[set]).sum()
    }
}

struct Estimator<'a> {
    evidence: &'a Evidence,
    weights: &'a BySlot,
    /// The weight of each ship's placements that cover no hit.
    room: [f32; SHIPS],
    /// In the order of the evidence's placements.
    stats: [Vec<PlacementStats>; SHIPS],
    overlaps: Overlaps<u128>,
}

impl Evidence {
    pub(crate) fn weigh_five(&self, weights: &BySlot) -> WeightedEstimate {
        let mut estimator = Estimator::new(self, weights);
        let loose_sets = estimator.weigh_loose_sets();
        if !self.touching {
            estimator.allow_for_crowding();
        }
        let tally = estimator.weigh_scenarios(&loose_sets);
        let mut estimate = Estimate::NOTHING;
        if tally.total > 0.0 {
            estimator.spread_placed(&tally, &mut estimate);
            estimator.spread_loose(&tally, &mut estimate);
        }
        WeightedEstimate { estimate, total: tally.total, scenarios: tally.scenarios }
    }

    pub(crate) fn total_weight_of_five(&self, weights: &BySlot) -> f64 {
        Estimator::new(self, weights).weigh_loose_sets()[(1 << SHIPS) - 1]
    }

    /// A ship's placements that cover no hit, each with its place in the whole list.
    fn open_placements(&self, ship: usize) -> impl Iterator<Item = (usize, &Placement)> {
        self.placements[ship]
            .iter()
            .enumerate()
            .filter(|(_, placement)| !placement.body.meets(self.hits))
    }
}

fn pack(chance: f32, ship: usize) -> u128 {
    u128::from((chance * ONE) as u32) << (FIELD * ship)
}

/// What is left of certainty once a ship's packed chance is taken from it.
fn rest(packed: u128, ship: usize) -> f32 {
    let chance = (packed >> (FIELD * ship)) as i32 & ((1 << FIELD) - 1);
    (1.0 - chance as f32 / ONE).max(LEAST)
}

impl<'a> Estimator<'a> {
    fn new(evidence: &'a Evidence, weights: &'a BySlot) -> Self {
        let room = std::array::from_fn(|ship| {
            evidence
                .open_placements(ship)
                .map(|(_, placement)| weights[ship][placement.slot()])
                .sum()
        });
        let overlaps = Overlaps::new(evidence.touching);
        let mut estimator = Self { evidence, weights, room, stats: Default::default(), overlaps };
        estimator.record_clearances(|_, ship, _, placement| weights[ship][placement.slot()]);
        estimator
    }

    /// The chance that a ship, if loose and alone, takes a placement that covers no hit.
    fn share(&self, ship: usize, placement: &Placement) -> f32 {
        self.weights[ship][placement.slot()] / self.room[ship]
    }

    /// Records each ship's chance of keeping clear of each placement, given how loose ships spread.
    fn record_clearances(&mut self, weight: impl Fn(&Self, usize, usize, &Placement) -> f32) {
        let evidence = self.evidence;
        for ship in 0..SHIPS {
            let open = || evidence.open_placements(ship);
            let total: f32 =
                open().map(|(index, placement)| weight(self, ship, index, placement)).sum();
            for (index, placement) in open() {
                let chance = weight(self, ship, index, placement) / total;
                self.overlaps.add(placement.corners, pack(chance, ship));
            }
        }
        self.overlaps.sweep(|_| 0);
        for (stats, placements) in self.stats.iter_mut().zip(&evidence.placements) {
            stats.resize(placements.len(), PlacementStats::default());
            for (stats, placement) in stats.iter_mut().zip(placements) {
                let clashing = self.overlaps.over(placement.corners);
                stats.clear = std::array::from_fn(|other| rest(clashing, other));
            }
        }
    }

    /// Ships that may not touch push each other outwards, and so clash less than they would alone.
    /// Going only half way allows for their pushing back.
    fn allow_for_crowding(&mut self) {
        self.record_clearances(|this, ship, index, placement| {
            let clear = this.stats[ship][index].clear;
            let others = (0..SHIPS).filter(|&other| other != ship).map(|other| clear[other]);
            this.share(ship, placement) * others.product::<f32>().sqrt()
        });
    }

    /// The weight of the ways to lay each set of loose ships in otherwise empty water.
    fn weigh_loose_sets(&self) -> [f64; 1 << SHIPS] {
        let (evidence, mut sets) = (self.evidence, [1.0; 1 << SHIPS]);
        for ship in 0..SHIPS {
            let mut apart = [0.0; SHIPS];
            for (index, placement) in evidence.open_placements(ship) {
                let (share, clear) = (self.share(ship, placement), self.stats[ship][index].clear);
                apart.iter_mut().zip(clear).for_each(|(apart, clear)| *apart += share * clear);
            }
            for others in 0..1 << ship {
                let pairs = (0..ship).filter(|other| others >> other & 1 == 1);
                let all_apart: f32 = pairs.map(|other| apart[other]).product();
                sets[others | 1 << ship] = sets[others] * f64::from(self.room[ship] * all_apart);
            }
        }
        sets
    }

    fn weigh_scenarios(&mut self, loose_sets: &[f64; 1 << SHIPS]) -> Tally {
        let (evidence, mut tally) = (self.evidence, Tally::default());
        evidence.each_scenario(|scenario| {
            let placed =
                || (0..SHIPS).filter_map(|ship| Some((ship, usize::from(scenario.placed[ship]?))));
            let loose = || (0..SHIPS).filter(|&ship| scenario.placed[ship].is_none());
            let set = loose().fold(0, |set, ship| set | 1 << ship);
            // `left` is the share of each ship's room that the placed ships leave it.
            let (mut weight, mut left) = (loose_sets[set], [1.0; SHIPS]);
            for (ship, index) in placed() {
                weight *= f64::from(self.weights[ship][evidence.placements[ship][index].slot()]);
                left.iter_mut()
                    .zip(self.stats[ship][index].clear)
                    .for_each(|(left, clear)| *left *= clear);
            }
            loose().for_each(|ship| weight *= f64::from(left[ship]));
            tally.scenarios += 1;
            tally.total += weight;
            tally.by_set[set] += weight;
            placed().for_each(|(ship, index)| self.stats[ship][index].used += weight);
            for other in loose() {
                let vacant = weight / f64::from(left[other]);
                tally.vacant[other] += vacant;
                placed().for_each(|(ship, index)| self.stats[ship][index].blocks[other] += vacant);
            }
        });
        tally
    }

    /// Adds up the placements that scenarios use, and readies the chance that they block any other.
    fn spread_placed(&mut self, tally: &Tally, estimate: &mut Estimate) {
        let placements = self.evidence.placements.iter().flatten().zip(self.stats.iter().flatten());
        for (placement, stats) in placements.filter(|(_, stats)| stats.used > 0.0) {
            estimate.add_wounded(
                placement.body - self.evidence.hits,
                (stats.used / tally.total) as f32,
            );
            let blocked = (0..SHIPS).filter(|&ship| stats.blocks[ship] > 0.0);
            let blocks =
                blocked.map(|ship| pack((stats.blocks[ship] / tally.vacant[ship]) as f32, ship));
            self.overlaps.add(placement.corners, blocks.sum());
        }
        self.overlaps.sweep(|_| 0);
    }

    /// Shares out each ship's chance of being loose among the placements that others leave clear.
    fn spread_loose(&self, tally: &Tally, estimate: &mut Estimate) {
        for ship in self.evidence.afloat() {
            let (loose, unhit) = (tally.loose(ship, ship), &mut estimate.unhit[ship]);
            if loose == 0.0 {
                continue;
            }
            let mut also_loose: [f32; SHIPS] =
                std::array::from_fn(|other| (tally.loose(ship, other) / loose) as f32);
            also_loose[ship] = 0.0;
            let mut total = f32::MIN_POSITIVE;
            for (index, placement) in self.evidence.open_placements(ship) {
                let others = self.stats[ship][index].clear.into_iter().zip(also_loose);
                let clear: f32 = others.map(|(clear, loose)| 1.0 - loose * (1.0 - clear)).product();
                let unblocked = rest(self.overlaps.over(placement.corners), ship);
                unhit[placement.slot()] = self.share(ship, placement) * clear * unblocked;
                total += unhit[placement.slot()];
            }
            let scale = (loose / tally.total) as f32 / total;
            unhit.iter_mut().for_each(|chance| *chance *= scale);
        }
    }
}
