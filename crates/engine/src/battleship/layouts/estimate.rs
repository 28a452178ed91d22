//! The chances that a shooter acts on.

use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells, SIDE};
use crate::battleship::ship::KINDS;

/// A number for each kind of ship in each [slot](super::Placement::slot).
pub(crate) type BySlot<T = f32> = [[T; 2 * AREA]; KINDS];

/// What hitting a new ship twice in one salvo is worth, against finding another.
const SECOND_HIT: f32 = 0.3;

/// The chances of what lies where.
#[derive(Clone)]
pub(crate) struct Estimate {
    /// That a ship of a kind lies in a slot and has not been hit.
    pub unhit: BySlot,
    /// That an untried cell holds a ship that has been hit.
    pub wounded: [f32; AREA],
    /// That a shot at a cell sinks a ship.
    pub sinking: [f32; AREA],
}

impl Estimate {
    pub(super) const NOTHING: Self =
        Self { unhit: [[0.0; 2 * AREA]; KINDS], wounded: [0.0; AREA], sinking: [0.0; AREA] };

    /// Adds the chance of a placement that has been hit, and whose `whole` cells have not.
    pub(super) fn add_wounded(&mut self, whole: Cells, chance: f32) {
        let sinking = if whole.len() == 1 { chance } else { 0.0 };
        for cell in whole.indices() {
            self.wounded[cell] += chance;
            self.sinking[cell] += sinking;
        }
    }

    /// Moves a share of the way to another estimate.
    pub(crate) fn shift_towards(&mut self, other: &Self, share: f32) {
        let parts = [
            (self.unhit.as_flattened_mut(), other.unhit.as_flattened()),
            (&mut self.wounded, &other.wounded),
            (&mut self.sinking, &other.sinking),
        ];
        for (own, other) in parts {
            own.iter_mut().zip(other).for_each(|(own, other)| *own += share * (other - *own));
        }
    }

    /// Plays down what a shot that is aimed, but not yet reported, will find anyway.
    pub(crate) fn discount(&mut self, cell: usize) {
        self.wounded[cell] = 0.0;
        for (kind, unhit) in ShipKind::EVERY.into_iter().zip(&mut self.unhit) {
            for back in 0..usize::from(kind.size()) {
                if back <= cell % SIDE {
                    unhit[cell - back] *= SECOND_HIT;
                }
                if back <= cell / SIDE {
                    unhit[AREA + cell - back * SIDE] *= SECOND_HIT;
                }
            }
        }
    }
}

/// An estimate, and what went into it.
pub(crate) struct WeightedEstimate {
    pub estimate: Estimate,
    /// About what the layouts that fit weigh in all.
    pub total: f64,
    /// How many scenarios or trials there were, which is a measure of the work.
    pub scenarios: u32,
}
