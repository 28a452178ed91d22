//! A small neural network that scores a shot from its features.

use super::features::{OF_POSITION, OF_SHOT};

/// How many units the one hidden layer has.
pub const UNITS: usize = 20;
/// How many weights the network has.
pub const WEIGHTS: usize = (OF_SHOT + OF_POSITION + 1) * UNITS + OF_SHOT;

/// A network, made ready for one position.
///
/// Its weights are a row of [`UNITS`] for each feature of the shot and then of the position, a row
/// from the units to the score, and one from the shot's features straight to the score.
pub struct Network<'a> {
    weights: &'a [f32; WEIGHTS],
    from_position: [f32; UNITS],
}

impl<'a> Network<'a> {
    /// Works out what all the shots of a position have in common.
    pub fn new(weights: &'a [f32; WEIGHTS], position: &[f32; OF_POSITION]) -> Self {
        Self { weights, from_position: feed([0.0; UNITS], position, &weights[OF_SHOT * UNITS..]) }
    }

    /// The hidden layer.
    pub fn units(&self, shot: &[f32; OF_SHOT]) -> [f32; UNITS] {
        feed(self.from_position, shot, self.weights).map(|unit| if unit > 0.0 { unit } else { 0.0 })
    }

    /// The higher, the fewer shots the rest of the game is expected to take.
    pub fn score(&self, shot: &[f32; OF_SHOT]) -> f32 {
        let (from_units, direct) = self.weights[(OF_SHOT + OF_POSITION) * UNITS..].split_at(UNITS);
        let dot = |inputs: &[f32], weights: &[f32]| -> f32 {
            inputs.iter().zip(weights).map(|(input, weight)| input * weight).sum()
        };
        dot(&self.units(shot), from_units) + dot(shot, direct)
    }
}

fn feed(mut units: [f32; UNITS], inputs: &[f32], weights: &[f32]) -> [f32; UNITS] {
    for (input, row) in inputs.iter().zip(weights.chunks_exact(UNITS)) {
        units.iter_mut().zip(row).for_each(|(unit, weight)| *unit += input * weight);
    }
    units
}
