//! What the trainer needs of a game, and the losses that it lowers.

use std::fmt;
use std::ops::AddAssign;

use quadrille_engine::Record;
use quadrille_engine::training::Opinion;

use crate::Rng;
use crate::adam::Part;
use crate::self_play::Lesson;

/// How much the move order counts in the loss, beside the value.
const POLICY_WEIGHT: f32 = 0.15;

pub(crate) trait Pupil {
    /// The engine's own form of the network.
    type Teacher: Copy;
    type Example;
    /// The length of the longest steps.
    const RATE: f32;

    /// The weights, in the order of the file.
    fn parts() -> Vec<Part>;
    fn teacher(bytes: &[u8], is_untrained: bool) -> Self::Teacher;
    /// A game with a few random moves made.
    fn opening(rng: &mut Rng) -> Record;
    fn opinion(record: &Record, teacher: Self::Teacher, micros: u32) -> Option<Opinion>;
    fn example(lesson: &Lesson) -> Option<Self::Example>;
    /// Runs the network on an example, and adds the loss's slopes.
    fn learn(example: &Self::Example, weights: &[f32], slopes: &mut [f32], rng: &mut Rng)
    -> Losses;
    /// A position's expected score, by the trainer and by the engine.
    fn both_values(lesson: &Lesson, weights: &[f32], teacher: Self::Teacher) -> Option<[f32; 2]>;
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Losses {
    count: f64,
    squared_error: f64,
    surprise: f64,
    first_choices: f64,
}

pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl Losses {
    /// Measures the outputs by cross-entropy, and replaces each with the loss's slope by it.
    pub(crate) fn judge(value: &mut f32, target: f32, logits: &mut [f32], best: usize) -> Self {
        *value = sigmoid(*value) - target;
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let first_choices = f64::from(logits[best] == top);
        logits.iter_mut().for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let total: f32 = logits.iter().sum();
        let surprise = f64::from(-(logits[best] / total).log2());
        logits.iter_mut().for_each(|odds| *odds *= POLICY_WEIGHT / total);
        logits[best] -= POLICY_WEIGHT;
        Self { count: 1.0, squared_error: f64::from(*value * *value), surprise, first_choices }
    }
}

impl AddAssign for Losses {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        self.squared_error += other.squared_error;
        self.surprise += other.surprise;
        self.first_choices += other.first_choices;
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [error, surprise, first] =
            [self.squared_error, self.surprise, self.first_choices].map(|sum| sum / self.count);
        write!(
            f,
            "value error {:.4}, surprise {surprise:.3} bits, first choice {:.1}%",
            error.sqrt(),
            100.0 * first
        )
    }
}
