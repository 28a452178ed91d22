//! Trains the network that picks Clever's shots, by natural policy gradient.
//!
//! `train-battleship FILE STEPS` writes the weights to FILE as it goes, and starts from those in
//! FILE if there are any.

mod critic;
mod fisher;

use std::error::Error;

use critic::{Critic, Terms, add_scaled};
use fisher::Fisher;
use quadrille_engine::battleship::bench::{
    Choice, Network, OF_POSITION, OF_SHOT, Shooter, UNITS, WEIGHTS,
};
use quadrille_engine::battleship::{Fleet, GRID, Hunt};
use quadrille_engine::{Game, Seat};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

type Weights = [f32; WEIGHTS];

const GAMES_A_STEP: usize = 2000;
/// The length of the first step. The last is a fifth of it.
const RATE: f32 = 1.5;
/// Where the weights from the units to the score start.
const OUTER: usize = (OF_SHOT + OF_POSITION) * UNITS;
/// What surprise is worth, in shots, so that the policy keeps trying things.
const CURIOSITY: f32 = 0.01;

/// One shot of a training game.
struct Step {
    choice: Choice,
    policy: Vec<f32>,
    chosen: usize,
    terms: Terms,
    missed: bool,
}

struct Trainer {
    weights: Weights,
    critic: Critic,
    fisher: Fisher,
    chance: Xoshiro256PlusPlus,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, steps] = &arguments[..] else {
        return Err("usage: train-battleship FILE STEPS".into());
    };
    let steps: u64 = steps.parse()?;
    let mut trainer = Trainer::new(steps);
    if let Ok(text) = std::fs::read_to_string(file) {
        trainer.weights = parse(&text).ok_or(format!("{file} does not hold {WEIGHTS} weights"))?;
    }
    // The critic starts from nothing, so it gets a head start.
    trainer.step(0.0);
    let mut average = trainer.weights;
    for step in 0..steps {
        let report = trainer.step(RATE * (1.0 - 0.8 * step as f32 / steps as f32));
        println!("step {step}: {report}");
        // Single steps are noisy; their running average is what is kept.
        average
            .iter_mut()
            .zip(trainer.weights)
            .for_each(|(mean, new)| *mean += 0.05 * (new - *mean));
        std::fs::write(file, print(&average))?;
    }
    Ok(())
}

fn parse(text: &str) -> Option<Weights> {
    let words = text.split(|mark: char| mark.is_whitespace() || "[,]".contains(mark));
    let weights = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    weights.collect::<Option<Vec<f32>>>()?.try_into().ok()
}

fn print(weights: &Weights) -> String {
    let line = |row: &[f32]| row.iter().map(|weight| format!("{weight:7.3},")).collect::<String>();
    format!("[\n{}\n]\n", weights.chunks(UNITS / 2).map(line).collect::<Vec<_>>().join("\n"))
}

impl Trainer {
    /// Starts with a policy that prefers likelier cells and knows nothing else.
    fn new(seed: u64) -> Self {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut weights = [0.0; WEIGHTS];
        weights[..OUTER].fill_with(|| chance.random_range(-0.4..0.4));
        weights[OUTER..][..UNITS].fill_with(|| chance.random_range(-0.5..0.5));
        weights[OUTER + UNITS] = 2.5;
        let critic = Critic::new(|| chance.random_range(-0.7..1.0));
        Self { weights, critic, fisher: Fisher::new(), chance }
    }

    /// Plays a batch of games, moves the weights, and says how the games went.
    fn step(&mut self, rate: f32) -> String {
        let mut gradient = [0.0; WEIGHTS];
        let (mut decisions, mut standard_games, mut standard_shots) = (0.0, 0.0, 0.0);
        let (mut squares, mut surprises) = (0.0, 0.0);
        for game in 0..GAMES_A_STEP {
            let (touching, outlines) = (game % 6 != 0, self.chance.random_bool(0.4));
            // The misses from here on, with their luck taken out.
            let mut misses = 0.0;
            for step in self.play(touching, outlines).iter().rev() {
                misses += f32::from(u8::from(step.missed));
                let (expected, luck) =
                    self.critic.learn(&step.choice.position, &step.terms, misses);
                misses -= luck;
                if step.policy.len() == 1 {
                    continue;
                }
                let entropy: f32 =
                    step.policy.iter().map(|share| -share * share.max(1e-9).ln()).sum();
                let surprise = -step.policy[step.chosen].ln() - entropy;
                let slope = self.slope(step);
                add_scaled(&mut gradient, &slope, expected - misses + CURIOSITY * surprise);
                if self.chance.random_bool(0.03) {
                    self.fisher.add(&slope);
                }
                decisions += 1.0;
                squares += (expected - misses).powi(2);
                surprises += entropy;
            }
            if touching {
                standard_games += 1.0;
                standard_shots += misses + 17.0;
            }
        }
        add_scaled(&mut self.weights, &self.fisher.solve(&gradient), rate / decisions);
        format!(
            "{:.2} shots with luck taken out, noise {:.2}, entropy {:.2}",
            standard_shots / standard_games,
            (squares / decisions).sqrt(),
            surprises / decisions
        )
    }

    fn play(&mut self, touching: bool, outlines: bool) -> Vec<Step> {
        let fleet = Fleet::random(self.chance.random(), touching);
        let (mut hunt, mut shooter) = (Hunt::start(&fleet), Shooter::new(fleet.rules()));
        let mut steps = Vec::new();
        while hunt.outcome().is_none() {
            let choice = shooter.choice();
            let policy = self.policy(&choice);
            let mut draw: f32 = self.chance.random();
            let drawn = policy.iter().position(|share| {
                draw -= share;
                draw < 0.0
            });
            let chosen = drawn.unwrap_or(0);
            let (cell, mut terms) = (GRID.cell(choice.candidates[chosen].cell), [1.0; 7]);
            terms[1..].copy_from_slice(&shooter.luck(&fleet, cell));
            hunt.play(cell).expect("candidates are untried");
            let report = *hunt.view(Seat::First).reports.last().expect("a shot was fired");
            shooter.hear(if outlines { report } else { report.without_outline() });
            steps.push(Step { choice, policy, chosen, terms, missed: !report.is_hit() });
        }
        steps
    }

    /// The chance of trying each candidate: the softmax of their scores.
    fn policy(&self, choice: &Choice) -> Vec<f32> {
        let network = Network::new(&self.weights, &choice.position);
        let mut shares: Vec<f32> =
            choice.candidates.iter().map(|it| network.score(&it.features)).collect();
        let best = shares.iter().copied().fold(f32::MIN, f32::max);
        shares.iter_mut().for_each(|share| *share = (*share - best).max(-30.0).exp());
        let total: f32 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        shares
    }

    /// The gradient of the logarithm of the chance of the shot that was chosen.
    fn slope(&self, step: &Step) -> Weights {
        let network = Network::new(&self.weights, &step.choice.position);
        let (mut slope, mut all_inner) = ([0.0; WEIGHTS], [0.0; UNITS]);
        for (index, (candidate, share)) in
            step.choice.candidates.iter().zip(&step.policy).enumerate()
        {
            let scale = f32::from(u8::from(index == step.chosen)) - share;
            if scale.abs() < 1e-3 {
                continue;
            }
            let units = network.units(&candidate.features);
            let inner: [f32; UNITS] = std::array::from_fn(|unit| {
                if units[unit] > 0.0 { scale * self.weights[OUTER + unit] } else { 0.0 }
            });
            for (row, &feature) in slope.chunks_exact_mut(UNITS).zip(&candidate.features) {
                add_scaled(row, &inner, feature);
            }
            add_scaled(&mut all_inner, &inner, 1.0);
            add_scaled(&mut slope[OUTER..], &units, scale);
            add_scaled(&mut slope[OUTER + UNITS..], &candidate.features, scale);
        }
        for (row, &feature) in
            slope[OF_SHOT * UNITS..].chunks_exact_mut(UNITS).zip(&step.choice.position)
        {
            add_scaled(row, &all_inner, feature);
        }
        slope
    }
}
