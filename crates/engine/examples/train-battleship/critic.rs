//! Predicts the misses still to come, and how much each kind of luck changes them.
//!
//! Taking both out of a game's result leaves mostly the effect of the shots chosen, so the policy
//! learns from far fewer games.

use quadrille_engine::battleship::bench::OF_POSITION;

const UNITS: usize = 32;
const RATE: f32 = 2e-4;

/// What a prediction is made of: a 1, then for each thing that a shot can do, whether it did it
/// less its chance of doing so. Those average zero whichever shot is chosen.
pub(crate) type Terms = [f32; 7];

pub(crate) struct Critic {
    inner: [[f32; UNITS]; OF_POSITION],
    outer: [[f32; UNITS]; 7],
}

impl Critic {
    pub(crate) fn new(mut noise: impl FnMut() -> f32) -> Self {
        Self {
            inner: [(); OF_POSITION].map(|()| [(); UNITS].map(|()| noise())),
            outer: [[0.0; UNITS]; 7],
        }
    }

    /// Learns from what followed a position. Returns the expected misses and the shot's luck.
    pub(crate) fn learn(
        &mut self,
        position: &[f32; OF_POSITION],
        terms: &Terms,
        misses: f32,
    ) -> (f32, f32) {
        let mut units = [0.0_f32; UNITS];
        for (row, &input) in self.inner.iter().zip(position) {
            add_scaled(&mut units, row, input);
        }
        units = units.map(|unit| unit.max(0.0));
        let mut outer = [0.0; UNITS];
        for (row, &term) in self.outer.iter().zip(terms) {
            add_scaled(&mut outer, row, term);
        }
        let (expected, predicted) = (dot(&units, &self.outer[0]), dot(&units, &outer));
        let step = RATE * (misses - predicted);
        for (index, (row, term)) in self.outer.iter_mut().zip(terms).enumerate() {
            // The luck terms are small, so they need longer steps.
            add_scaled(row, &units, step * term * if index == 0 { 0.2 } else { 2.0 });
        }
        let slopes: [f32; UNITS] =
            std::array::from_fn(|unit| if units[unit] > 0.0 { outer[unit] } else { 0.0 });
        for (row, input) in self.inner.iter_mut().zip(position) {
            add_scaled(row, &slopes, 0.2 * step * input);
        }
        (expected, predicted - expected)
    }
}

pub(crate) fn add_scaled(sums: &mut [f32], terms: &[f32], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
