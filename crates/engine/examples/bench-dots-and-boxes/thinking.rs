//! How long the fixed budget of work takes, and how early in a game it finds a proof.

use quadrille_engine::Game;
use quadrille_engine::protocol::{self, Answer, Ask, Level, Value};

use crate::cpu_ms;
use crate::support::Played;

const SEEDS: std::ops::Range<u64> = 1000..1004;

#[derive(Default)]
struct Samples {
    captures: Vec<f64>,
    other_moves: Vec<f64>,
    /// For each game, how many lines were drawn by the time that every hint had a proof.
    first_proofs: Vec<f64>,
}

pub(crate) fn time_answers() {
    for side in 3..=6 {
        let mut samples = Samples::default();
        SEEDS.for_each(|seed| samples.add_game(&Played::new(side, side), seed));
        println!("{side}x{side}");
        row("ms for a capture", &samples.captures);
        row("ms for any other move", &samples.other_moves);
        row("lines drawn once every hint is proved", &samples.first_proofs);
    }
}

impl Samples {
    /// Clever plays both sides.
    fn add_game(&mut self, start: &Played, seed: u64) {
        let mut played = start.clone();
        while played.game.turn().is_some() {
            let before = cpu_ms();
            let line = played.choose(Level::Clever, seed);
            let is_capture = !played.game.completed_by(line).is_empty();
            let times = if is_capture { &mut self.captures } else { &mut self.other_moves };
            times.push(cpu_ms() - before);
            played.play(line);
        }
        let is_unproved = |&drawn: &usize| !is_hint_proved(&start.with(&played.moves[..drawn]));
        let last_unproved = (0..played.moves.len()).rfind(is_unproved);
        self.first_proofs.push(last_unproved.map_or(0, |drawn| drawn + 1) as f64);
    }
}

fn is_hint_proved(played: &Played) -> bool {
    let answer = protocol::answer(&played.question(Ask::Advise), &cpu_ms);
    matches!(answer, Ok(Answer::Advice(advice)) if advice.marks[0].value != Value::Unknown)
}

/// Prints a mean, its standard error and the largest sample.
fn row(what: &str, samples: &[f64]) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    let most = samples.iter().copied().fold(0.0, f64::max);
    println!("  {what:<40} {mean:.1} ± {error:.1}, at most {most:.1}");
}
