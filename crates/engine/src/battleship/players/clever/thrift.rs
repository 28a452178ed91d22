//! Scores shots at a fleet that the network was not trained on.
//!
//! Where ships may not touch, a sinking clears the water round it for free. Nearly all other water
//! has to be searched sooner or later, so the misses to avoid are those beside a ship.

use super::features;
use super::search::{ByCell, peak};
use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::Placement;
use crate::battleship::learning::Belief;

/// How much a cell's chance of lying beside an unhit ship counts against its chance of a hit.
const WASTE: f32 = 1.65;
/// The best score. Chance may add a hundredth of it.
const BEST: f32 = 100.0;

/// Each open cell that has any chance, with its score.
pub(super) fn scores(Belief { estimate, apart }: &Belief, open: Cells) -> Vec<(f32, usize)> {
    let mut beside = [0.0; AREA];
    for (kind, unhit) in ShipKind::EVERY.into_iter().zip(&estimate.unhit) {
        for (slot, chance) in unhit.iter().enumerate().filter(|&(_, &chance)| chance > 0.0) {
            let body = Placement::body_in(kind, slot);
            (body.with_margin() - body).indices().for_each(|cell| beside[cell] += chance);
        }
    }
    let heat = features::heat(estimate);
    let worth: ByCell = std::array::from_fn(|cell| {
        f32::from(open.has(cell)) * heat[cell] / (1.0 + WASTE * apart * beside[cell])
    });
    let scale = BEST / peak(&worth);
    (0..AREA).filter(|&cell| worth[cell] > 0.0).map(|cell| (worth[cell] * scale, cell)).collect()
}
