//! Fits the estimate and the solver's order of moves. Each prints weights to paste into the engine.

use std::ops::Range;

use quadrille_engine::Game;
use quadrille_engine::four_in_a_row::bench::{self, WEIGHTS};
use quadrille_engine::protocol::{Level, Value};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::Fallible;
use crate::games::Line;

/// A quiet position from a game of mixed skill.
fn position(discs: Range<usize>, rng: &mut StdRng) -> Line {
    let levels = [Level::Hopeless, Level::Medium, Level::Medium, Level::Hard, Level::Hard];
    loop {
        let (mut line, discs) = (Line::new(), rng.random_range(discs.clone()));
        while line.moves.len() < discs && line.game.outcome().is_none() {
            line = line.after_move_of(*levels.choose(rng).expect("there are levels"), rng.random());
        }
        if line.game.outcome().is_none() && bench::features(&line.game).is_some() {
            return line;
        }
    }
}

/// Logistic regression on solved positions, by gradient descent with momentum.
pub fn estimate(positions: usize) -> Fallible {
    let mut rng = StdRng::seed_from_u64(1);
    let solved = std::iter::repeat_with(|| {
        let game = position(10..30, &mut rng).game;
        let target = match bench::value(&game, &WEIGHTS, 100).0 {
            Value::Win => 1.0,
            Value::Draw => 0.5,
            Value::Loss => 0.0,
            Value::Unknown => return None,
        };
        Some((bench::features(&game)?, target))
    });
    let examples: Vec<(Vec<f32>, f32)> = solved.flatten().take(positions).collect();
    let count = examples.first().ok_or("tune-estimate needs 1 position or more")?.0.len();
    let (mut weights, mut speeds, mut error) = (vec![0.0_f32; count], vec![0.0; count], 0.0);
    for _ in 0..3000 {
        error = 0.0;
        for (features, target) in &examples {
            let log_odds: f32 = weights.iter().zip(features).map(|(w, x)| w * x).sum();
            let miss = target - 1.0 / (1.0 + (-log_odds).exp());
            error += miss * miss / positions as f32;
            speeds.iter_mut().zip(features).for_each(|(v, x)| *v += miss * x / positions as f32);
        }
        for (weight, speed) in weights.iter_mut().zip(&mut speeds) {
            *weight += 0.01 * *speed;
            *speed *= 0.97;
        }
    }
    println!("root mean square error {:.4}\n{weights:.3?}", error.sqrt());
    Ok(())
}

/// Solves a position with all the weights nudged one way and then the other, and moves them toward
/// whichever took fewer visits (simultaneous perturbation). It starts from the present weights.
pub fn order(steps: u32) -> Fallible {
    const NUDGE: f64 = 3.0;
    const RATE: f64 = 0.04;
    /// Added to each count of visits, so that tiny searches have little say.
    const FEW_VISITS: f64 = 1200.0;
    let mut rng = StdRng::seed_from_u64(1);
    let mut weights = WEIGHTS.map(|weights| weights.map(f64::from));
    for step in 0..steps {
        let game = position(13..19, &mut rng).game;
        let nudges = weights.map(|row| row.map(|_| if rng.random() { NUDGE } else { -NUDGE }));
        let visits = |sign: f64| {
            let nudged =
                |row: usize, at: usize| (weights[row][at] + sign * nudges[row][at]).round();
            let nudged = [0, 1].map(|row| std::array::from_fn(|at| nudged(row, at) as i32));
            bench::value(&game, &nudged, 10).1 as f64 + FEW_VISITS
        };
        let gain = (visits(-1.0) / visits(1.0)).ln().clamp(-1.0, 1.0);
        let rate = RATE * (1.0 - 0.8 * f64::from(step) / f64::from(steps));
        for (weight, nudge) in weights.as_flattened_mut().iter_mut().zip(nudges.as_flattened()) {
            *weight += rate * gain * nudge;
        }
    }
    println!("{weights:.0?}");
    Ok(())
}
