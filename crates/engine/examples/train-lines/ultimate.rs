//! Ultimate's network in floats, forwards and backwards. It mirrors `ultimate/network.rs`.

use std::sync::LazyLock;

use quadrille_engine::training::{COARSE, FINE, Opinion};
use quadrille_engine::ultimate::bench::{self, INPUTS, MOST_ACTIVE, Network, OUTPUTS, View, WIDTH};
use quadrille_engine::ultimate::{self, Rules};
use quadrille_engine::{Position, Record, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Rng;
use crate::adam::Part;
use crate::pupil::{Losses, Pupil, sigmoid};
use crate::rows::{add_scaled, dot};
use crate::self_play::{Lesson, new_game};

const CEILING: f32 = MOST_ACTIVE as f32 / COARSE as f32;
const BOTH: usize = 2 * WIDTH;
/// An output's weights, then its bias.
const OUTPUT_ROW: usize = BOTH + 1;

/// Each lesson is studied turned or mirrored at random.
static SYMMETRIES: LazyLock<Vec<bench::Symmetry>> = LazyLock::new(bench::symmetries);

pub(crate) struct Ultimate;

pub(crate) struct Example {
    view: View,
    best: usize,
    target: f32,
}

fn position(record: &Record) -> &ultimate::Ultimate {
    let Position::Ultimate(game) = record.position() else {
        panic!("the lesson is of another game")
    };
    game
}

/// The mover's numbers and the waiter's, before they are squared.
fn activations(view: &View, symmetry: &bench::Symmetry, weights: &[f32]) -> [f32; BOTH] {
    let (rows, _) = weights.as_chunks::<WIDTH>();
    let halves = view.inputs.each_ref().map(|inputs| {
        let mut sums = [0.0; WIDTH];
        inputs
            .iter()
            .for_each(|&row| add_scaled(&mut sums, 1.0, &rows[symmetry.inputs[usize::from(row)]]));
        sums
    });
    std::array::from_fn(|at| halves.as_flattened()[at].clamp(0.0, CEILING))
}

fn output_start(row: usize) -> usize {
    INPUTS * WIDTH + row * OUTPUT_ROW
}

fn output(overview: &[f32; BOTH], row: usize, weights: &[f32]) -> f32 {
    let row = &weights[output_start(row)..];
    dot(overview, &row.as_chunks().0[0]) + row[BOTH]
}

impl Pupil for Ultimate {
    type Teacher = &'static Network;
    type Example = Example;
    const RATE: f32 = 0.002;

    fn parts() -> Vec<Part> {
        vec![
            Part { count: INPUTS * WIDTH, scale: COARSE, spread: 0.1 },
            Part { count: OUTPUTS * OUTPUT_ROW, scale: FINE, spread: 0.05 },
        ]
    }

    fn teacher(bytes: &[u8], _: bool) -> Self::Teacher {
        Box::leak(Box::new(Network::from_bytes(bytes)))
    }

    fn opening(rng: &mut Rng) -> Record {
        let rules = if rng.random() { Rules::Majority } else { Rules::Standard };
        let mut record = new_game(Variant::Ultimate(rules));
        for _ in 0..rng.random_range(0..10) {
            record
                .play(*record.legal_moves().choose(rng).expect("no game is so short"))
                .expect("it is legal");
        }
        record
    }

    fn opinion(record: &Record, teacher: Self::Teacher, micros: u32) -> Option<Opinion> {
        bench::opinion(position(record), teacher, micros)
    }

    fn example(lesson: &Lesson) -> Option<Example> {
        let view = bench::view(position(&lesson.record()))?;
        let best = view.moves.iter().position(|&(cell, _)| cell == lesson.best)?;
        Some(Example { view, best, target: lesson.target })
    }

    fn learn(
        Example { view, best, target }: &Example,
        weights: &[f32],
        slopes: &mut [f32],
        rng: &mut Rng,
    ) -> Losses {
        let symmetry = SYMMETRIES.choose(rng).expect("there are eight");
        let active = activations(view, symmetry, weights);
        let overview = active.map(|number| number * number);
        let moves = view.moves.iter().map(|&(_, row)| symmetry.outputs[usize::from(row)]);
        let mut logits: Vec<f32> =
            moves.clone().map(|row| output(&overview, row, weights)).collect();
        let mut value = output(&overview, view.value.into(), weights);
        let losses = Losses::judge(&mut value, *target, &mut logits, *best);

        let mut by_sums = [0.0; BOTH];
        for (row, slope) in moves.zip(logits).chain([(view.value.into(), value)]) {
            let start = output_start(row);
            add_scaled(&mut by_sums, slope, &weights[start..].as_chunks().0[0]);
            add_scaled(&mut slopes[start..].as_chunks_mut().0[0], slope, &overview);
            slopes[start + BOTH] += slope;
        }
        for (slope, number) in by_sums.iter_mut().zip(active) {
            *slope *= if number < CEILING { 2.0 * number } else { 0.0 };
        }
        let (rows, _) = slopes.as_chunks_mut::<WIDTH>();
        for (inputs, by_sums) in view.inputs.iter().zip(by_sums.as_chunks().0) {
            inputs.iter().for_each(|&row| {
                add_scaled(&mut rows[symmetry.inputs[usize::from(row)]], 1.0, by_sums)
            });
        }
        losses
    }

    fn both_values(lesson: &Lesson, weights: &[f32], teacher: Self::Teacher) -> Option<[f32; 2]> {
        let record = lesson.record();
        let view = bench::view(position(&record))?;
        let overview = activations(&view, &SYMMETRIES[0], weights).map(|number| number * number);
        Some([
            sigmoid(output(&overview, view.value.into(), weights)),
            bench::estimate(position(&record), teacher),
        ])
    }
}
