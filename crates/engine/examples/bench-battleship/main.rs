//! Measures the strength and cost of the Battleship players. Run it with `scripts/bench battleship`.

mod cost;
mod fleets;
mod play;
mod strength;

use std::ops::Range;
use std::process::ExitCode;

/// Nothing was tuned on seeds from here on.
const FIRST_SEED: u64 = 1_000_000_000;

/// A part's name, how many games or matches it plays by default, and what it does.
type Part = (&'static str, u64, fn(Range<u64>));

const PARTS: [Part; 14] = [
    ("shooting", 40_000, strength::shooting),
    ("levels", 3000, strength::levels),
    ("learning", 100, strength::learning),
    ("overlearning", 10_000, strength::overlearning),
    ("hiding", 40_000, strength::hiding),
    ("duel", 500, strength::duel),
    ("odds", 1000, cost::odds),
    ("waits", 20, cost::waits),
    ("russian", 5000, fleets::russian),
    ("german", 1000, fleets::german),
    ("ten-levels", 300, fleets::levels),
    ("ten-hiding", 500, fleets::hiding),
    ("ten-learning", 10, fleets::learning),
    ("crowded", 60, fleets::crowded),
];

fn main() -> ExitCode {
    let mut wanted = Vec::new();
    for argument in std::env::args().skip(1) {
        let Some(part) = read_part(&argument) else {
            let names = PARTS.map(|(name, ..)| name).join(", ");
            eprintln!(
                "usage: bench-battleship [PART[=GAMES]]...\nThe parts are {names}; GAMES is at least 2."
            );
            return if argument == "--help" { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        };
        wanted.push(part);
    }
    for (name, games, run) in if wanted.is_empty() { PARTS.to_vec() } else { wanted } {
        println!("{name}={games}");
        run(FIRST_SEED..FIRST_SEED + games);
    }
    cost::memory();
    ExitCode::SUCCESS
}

fn read_part(argument: &str) -> Option<Part> {
    let (name, games) = argument.split_once('=').map_or((argument, None), |(a, b)| (a, Some(b)));
    let (name, usual, run) = PARTS.into_iter().find(|part| part.0 == name)?;
    let games = games.map_or(Some(usual), |games| games.parse::<u32>().ok().map(u64::from))?;
    (games > 1).then_some((name, games, run))
}

fn row(what: &str, figure: &str) {
    println!("  {what:<68} {figure}");
}

/// Prints a mean with its standard error.
fn mean_row(what: &str, samples: impl IntoIterator<Item = f64>) {
    let samples: Vec<f64> = samples.into_iter().collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    row(what, &format!("{mean:.2} ± {:.2}", (squares / (count - 1.0) / count).sqrt()));
}
