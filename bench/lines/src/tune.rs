//! Fits the plain estimate of `k` in a row to how the engine's games of Gomoku turn out.

use quadrille_engine::protocol::Level;
use quadrille_engine::{Position, Variant, mnk};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::engine::{advise, choose, new_game, play};

/// How much of a position's target comes from the next position's, not from its own search.
const CARRY: f64 = 0.8;
/// The share of moves left to Easy, since the search must also judge careless positions.
const BLUNDERS: f64 = 0.06;
/// Keeps the weights of rare or duplicate features near zero.
const RIDGE: f64 = 1.0;

struct Example {
    features: Vec<f32>,
    target: f64,
}

/// Prints the weights, to be pasted into `mnk/estimate.rs`.
pub fn tune(games: u64) {
    let (game, ms) = (Variant::Mnk(mnk::Rules::GOMOKU), 6);
    let examples: Vec<Example> = (0..games).flat_map(|seed| examples(game, seed, ms)).collect();
    let mut weights = vec![0.0; examples[0].features.len()];
    for _ in 0..10 {
        newton_step(&mut weights, &examples);
    }
    let error = |example: &Example| (predict(&weights, example) - example.target).powi(2);
    let error = (examples.iter().map(error).sum::<f64>() / examples.len() as f64).sqrt();
    println!("{game}: {} positions, root mean square error {error:.4}", examples.len());
    println!("{weights:.4?}");
}

fn examples(game: Variant, seed: u64, ms: u32) -> Vec<Example> {
    let (mut record, mut rng, mut seen) = (new_game(game), SmallRng::seed_from_u64(seed), vec![]);
    while record.turn().is_some() && record.moves().len() < 90 {
        let best = advise(&record, Some(ms)).marks[0];
        let Position::Mnk(position) = record.position() else { unreachable!() };
        let features = mnk::bench::features(position);
        let cell = match record.moves().len() {
            ..4 => choose(&record, Level::Medium, seed, None),
            _ if rng.gen_bool(BLUNDERS) => choose(&record, Level::Easy, seed, None),
            _ => best.cell,
        };
        seen.push((features, f64::from(best.per_mille) / 1000.0, cell == best.cell));
        play(&mut record, cell);
    }

    let (mut examples, mut later) = (Vec::new(), None);
    for (features, searched, was_played) in seen.into_iter().rev() {
        let carried = later.filter(|_| was_played).map_or(searched, |later: f64| 1.0 - later);
        let target = CARRY * carried + (1.0 - CARRY) * searched;
        examples.extend(features.map(|features| Example { features, target }));
        later = Some(target);
    }
    examples
}

fn predict(weights: &[f64], example: &Example) -> f64 {
    let log_odds: f64 = weights.iter().zip(&example.features).map(|(w, &x)| w * f64::from(x)).sum();
    1.0 / (1.0 + (-log_odds).exp())
}

/// One step of Newton's method for logistic regression.
fn newton_step(weights: &mut [f64], examples: &[Example]) {
    let count = weights.len();
    // Each row is one equation: the curvatures, then the slope.
    let mut rows = vec![vec![0.0; count + 1]; count];
    for (index, row) in rows.iter_mut().enumerate() {
        (row[index], row[count]) = (RIDGE, RIDGE * weights[index]);
    }
    for example in examples {
        let chance = predict(weights, example);
        for (row, &x) in rows.iter_mut().zip(&example.features) {
            row[count] += (chance - example.target) * f64::from(x);
            for (cell, &y) in row.iter_mut().zip(&example.features) {
                *cell += chance * (1.0 - chance) * f64::from(x * y);
            }
        }
    }
    for pivot in 0..count {
        let unit: Vec<f64> = rows[pivot].iter().map(|cell| cell / rows[pivot][pivot]).collect();
        for row in &mut rows {
            let factor = row[pivot];
            row.iter_mut().zip(&unit).for_each(|(cell, unit)| *cell -= factor * unit);
        }
        rows[pivot] = unit;
    }
    weights.iter_mut().zip(rows).for_each(|(weight, row)| *weight -= row[count]);
}
