//! The usual density shooter, which counts each ship's placements as if it were alone.

use super::any_of;
use crate::battleship::cells::AREA;
use crate::battleship::layouts::{Evidence, Placement};
use crate::chance::Chance;

/// How much more a placement counts for each hit that it would explain.
const PER_HIT: [f64; 5] = [1.0, 30.0, 900.0, 27_000.0, 810_000.0];

/// The untried cell that the most placements cover, each placement counting as `weight` says.
pub(crate) fn aim(
    evidence: &Evidence,
    weight: &dyn Fn(&Placement) -> f64,
    chance: &mut Chance,
) -> Option<usize> {
    let open = evidence.untried;
    let mut density = [0.0; AREA];
    for placement in evidence.afloat().flat_map(|ship| &evidence.placements[ship]) {
        let weight = weight(placement) * PER_HIT[(placement.body & evidence.hits).len()];
        (placement.body & open).indices().for_each(|cell| density[cell] += weight);
    }
    let most = density.into_iter().fold(0.0, f64::max);
    any_of(open.indices().filter(|&cell| density[cell] == most).collect(), chance)
}
