//! How hard a puzzle is likely to be. `docs/puzzles.md` gives the reasons.

use quadrille_engine::protocol::{Goal, Level};
use quadrille_engine::{Cell, Record};

use super::search::{choice, solve};

/// They see little, so a move that they pass over is one that does not catch the eye.
const PANEL: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
const GUESSES_EACH: u64 = 4;

const BASE: f64 = 400.0;
const PER_DOUBLING_OF_TURNS: f64 = 280.0;
const PER_ROOT_OF_SURPRISE: f64 = 270.0;

/// On the scale of a player's rating.
pub(super) fn estimate(start: &Record, mut goal: Goal, line: &[Cell], turns: usize) -> Option<u16> {
    let (mut record, mut surprise) = (start.clone(), 0.0);
    for &cell in line {
        if record.turn() == start.turn() {
            surprise += bits_of_surprise(&record, &solve(&record, goal)?.right);
            goal = goal.after(1);
        }
        record.play(cell).ok()?;
    }
    let depth = PER_DOUBLING_OF_TURNS * (turns as f64).log2();
    Some((BASE + depth + PER_ROOT_OF_SURPRISE * surprise.sqrt()).round() as u16)
}

fn bits_of_surprise(record: &Record, right: &[Cell]) -> f64 {
    let guesses = PANEL
        .into_iter()
        .flat_map(|level| (0..GUESSES_EACH).map(move |seed| choice(record, level, seed)));
    let guesses: Vec<_> = guesses.collect();
    let hits = guesses.iter().filter(|cell| right.contains(cell)).count();
    // The half keeps a move that nobody found from being infinitely hard.
    ((guesses.len() as f64 + 0.5) / (hits as f64 + 0.5)).log2()
}
