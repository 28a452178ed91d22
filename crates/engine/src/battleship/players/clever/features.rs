//! Describes the shots worth considering, in numbers that the network can weigh.

use super::search::{ByCell, Diagonals, UnhitShips, peak, sum};
use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::Estimate;
use crate::battleship::learning::Belief;

/// How many numbers describe a shot.
pub const OF_SHOT: usize = 26;
/// How many numbers describe the position as a whole.
pub const OF_POSITION: usize = 12;

/// A shot is considered if it has at least this share of the best chance to hit.
const WORTH_CONSIDERING: f32 = 0.55;
/// A shot that is sure to hit has to be fired some time, and the sooner the more it tells.
const SURE: f32 = 0.9995;
/// How many rounds of voting follow the first.
const REVOTES: usize = 3;

/// A shot worth considering.
#[derive(Clone, Debug)]
pub struct Candidate {
    /// The cell's place in reading order.
    pub cell: usize,
    /// What the network is told of it.
    pub features: [f32; OF_SHOT],
}

/// A decision to be made.
#[derive(Clone, Debug)]
pub struct Choice {
    /// What the network is told of the position.
    pub position: [f32; OF_POSITION],
    /// The shots worth considering, of which there are none if no ship is left to aim at.
    pub candidates: Vec<Candidate>,
}

fn unhit_by_length(estimate: &Estimate) -> [UnhitShips; 4] {
    [(2, 4..5), (3, 2..4), (4, 1..2), (5, 0..1)]
        .map(|(length, ships)| UnhitShips::new(length, &estimate.unhit[ships]))
}

fn hit_chances(estimate: &Estimate, by_length: &[UnhitShips; 4]) -> ByCell {
    std::array::from_fn(|cell| {
        by_length.iter().fold(estimate.wounded[cell], |sum, it| sum + it.heat[cell])
    })
}

/// The chance that each cell holds a ship.
pub(crate) fn heat(estimate: &Estimate) -> ByCell {
    let longer = hit_chances(estimate, &unhit_by_length(estimate));
    std::array::from_fn(|cell| longer[cell] + estimate.unhit[ShipKind::PatrolBoat as usize][cell])
}

/// Adds up the numbers for each length of ship, favouring the ships that will take longest to find,
/// since the game lasts until the last is found. The result peaks at 1.
fn by_urgency(by_length: &[UnhitShips; 4], values_of: &dyn Fn(&UnhitShips) -> ByCell) -> ByCell {
    let mut total = [0.0; AREA];
    for unhit in by_length.iter().filter(|unhit| unhit.count > 1e-3) {
        let slowness = unhit.count / unhit.peak;
        let urgency = slowness * slowness / unhit.count.max(1.0);
        total.iter_mut().zip(values_of(unhit)).for_each(|(sum, term)| *sum += urgency * term);
    }
    let scale = 1.0 / peak(&total);
    total.map(|sum| sum * scale)
}

impl Choice {
    pub(crate) fn new(Belief { estimate, apart }: &Belief, open: Cells) -> Self {
        let by_length = unhit_by_length(estimate);
        let mut chance = hit_chances(estimate, &by_length);
        (Cells::ALL - open).indices().for_each(|cell| chance[cell] = 0.0);
        let best = peak(&chance);
        let least = if best > SURE { SURE } else { WORTH_CONSIDERING * best };

        let [twos, threes, ..] = &by_length;
        let first_votes = [twos, threes].map(|unhit| unhit.vote(&unhit.heat));
        let last_votes = [(twos, first_votes[0]), (threes, first_votes[1])]
            .map(|(unhit, first)| (0..REVOTES).fold(first, |votes, _| unhit.vote(&votes)));
        let joint_vote = |standing: ByCell| by_urgency(&by_length, &|unhit| unhit.vote(&standing));
        let urgent = by_urgency(&by_length, &|unhit| unhit.heat);
        let first_joint = joint_vote(urgent);
        let last_joint = (1..REVOTES).fold(first_joint, |votes, _| joint_vote(votes));
        let chequers = Diagonals::<2>::new(twos, &first_votes[0]);
        let stripes = Diagonals::<3>::new(threes, &first_votes[1]);
        // Scales the heat so that it peaks at about the chance that such a ship is still unhit.
        let scales = by_length.each_ref().map(|unhit| unhit.count.min(1.0) / unhit.peak);

        let describe = |cell: usize| {
            let heat = by_length.each_ref().map(|unhit| unhit.heat[cell]);
            let (wounded, sinking) = (estimate.wounded[cell], estimate.sinking[cell]);
            let chequer = chequers.merits(cell).map(|merit| merit * twos.count);
            let stripe = stripes.merits(cell).map(|merit| merit * threes.count.min(1.0));
            let wounded_nearby: f32 =
                Cells::one(cell).neighbours().indices().map(|cell| estimate.wounded[cell]).sum();
            #[rustfmt::skip]
            let features = [
                4.0 * (chance[cell] / best - 1.0), 8.0 * (chance[cell] - best),
                wounded / best, 2.0 * sinking, 2.0 * wounded_nearby,
                heat[0] * scales[0], heat[1] * scales[1], heat[2] * scales[2], heat[3] * scales[3],
                heat[0] / best, heat[1] / best, heat[2] / best, heat[3] / best,
                first_votes[0][cell] * scales[0], first_votes[1][cell] * scales[1],
                last_votes[0][cell] * scales[0], last_votes[1][cell] * scales[1],
                urgent[cell], first_joint[cell], last_joint[cell],
                chequer[0], chequer[1], 0.5 * chequer[2], stripe[0], stripe[1], 0.5 * stripe[2],
            ];
            Candidate { cell, features }
        };
        let candidates = (0..AREA).filter(|&cell| chance[cell] >= least).map(describe).collect();

        let areas = by_length.each_ref().map(UnhitShips::area);
        let counts = by_length.each_ref().map(|unhit| unhit.count);
        #[rustfmt::skip]
        let position = [
            1.0, *apart, peak(&estimate.wounded), sum(&estimate.wounded) / 3.0,
            counts[0], counts[1] / 2.0, counts[2], counts[3], areas[0], areas[1], areas[2], areas[3],
        ];
        Self { position, candidates }
    }
}
