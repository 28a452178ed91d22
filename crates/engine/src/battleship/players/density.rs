//! The usual density shooter, which counts each ship's berths as if it were alone.

use super::any_of;
use crate::battleship::cells::AREA;
use crate::battleship::layouts::{Berth, Evidence};
use crate::chance::Chance;

/// How much more a berth counts for each hit that it would explain.
const PER_HIT: [f64; 5] = [1.0, 30.0, 900.0, 27_000.0, 810_000.0];

/// The untried cell that the most berths cover, each berth counting as `weight` says.
pub(crate) fn aim(
    evidence: &Evidence,
    weight: &dyn Fn(&Berth) -> f64,
    chance: &mut Chance,
) -> Option<usize> {
    let open = evidence.untried;
    let mut density = [0.0; AREA];
    for berth in evidence.afloat().flat_map(|ship| &evidence.berths[ship]) {
        let weight = weight(berth) * PER_HIT[(berth.body & evidence.hits).len()];
        (berth.body & open).indices().for_each(|cell| density[cell] += weight);
    }
    let most = density.into_iter().fold(0.0, f64::max);
    any_of(open.indices().filter(|&cell| density[cell] == most).collect(), chance)
}
