//! How long answers take, in processor time.

use std::collections::HashSet;
use std::ops::Range;

use quadrille_engine::battleship::{Fleet, Report, ShotResult};
use quadrille_engine::protocol::{Ask, Level, PastGame};

use crate::play::{Meter, clever_fleet, mover, question};
use crate::{mean_row, row};

/// Longer games than this are hardly ever alike.
const OPENING: usize = 10;

fn time(ask: Ask, shots: &[Report], touching: bool) -> f64 {
    let (meter, mut question) = (Meter::default(), question(ask, touching));
    question.shots = shots.to_vec();
    meter.ask(&question);
    meter.total.get()
}

pub(crate) fn odds(seeds: Range<u64>) {
    for (touching, rule) in [(true, ""), (false, ", no touching")] {
        let times = (0..20).map(|_| time(Ask::Odds, &[], touching));
        mean_row(&format!("Exact odds of an empty grid{rule}, ms"), times);
    }
    let (mut slowest, mut position, mut seen) = (0.0, Vec::new(), HashSet::new());
    for seed in seeds {
        let shots =
            Meter::default().hunt(&mover(Level::Clever, seed, &[]), &Fleet::random(seed, true));
        // Many games open alike, and a position need only be timed once.
        for known in (1..shots.len())
            .filter(|&known| known > OPENING || seen.insert(shots[..known].to_vec()))
        {
            let ms = time(Ask::Odds, &shots[..known], true);
            if ms > slowest {
                (slowest, position) = (ms, shots[..known].to_vec());
            }
        }
    }
    let hits = position.iter().filter(|shot| shot.is_hit()).count();
    let what =
        format!("Slowest position in Clever's games ({} shots, {hits} hits)", position.len());
    row(&what, &format!("{slowest:.1} ms"));
    mean_row("That position again, ms", (0..20).map(|_| time(Ask::Odds, &position, true)));
}

pub(crate) fn waits(seeds: Range<u64>) {
    for (touching, rule) in [(true, ""), (false, ", no touching")] {
        let grade_game = |seed| {
            let mut mover = mover(Level::Easy, seed, &[]);
            mover.touching = touching;
            let shots = Meter::default().hunt(&mover, &Fleet::random(seed, touching));
            (1..=shots.len()).map(|count| time(Ask::Grade, &shots[..count], touching)).sum::<f64>()
        };
        let times: Vec<f64> = seeds.clone().map(grade_game).collect();
        mean_row(&format!("Grading every shot of a game by Easy{rule}, ms"), times.iter().copied());
        row("The slowest such game", &format!("{:.0} ms", times.into_iter().fold(0.0, f64::max)));
    }

    let past = |seed| PastGame { fleet: Some(clever_fleet(seed, &[]).into()), fired: Vec::new() };
    let history: Vec<_> = (seeds.start..seeds.start + 30).map(past).collect();
    let meter = Meter::default();
    for seed in seeds.clone() {
        meter.hunt(&mover(Level::Clever, seed, &history), &Fleet::random(seed, true));
    }
    let each = meter.total.get() / seeds.count() as f64;
    row("Clever's time a game with 30 games of history", &format!("{each:.0} ms"));

    // Lone hits in open water have the most explanations.
    let mut hardest = mover(Level::Clever, 0, &history);
    hardest.count = Some(5);
    for cell in ["E5", "F8", "H4", "C7", "D2"] {
        hardest.shots.push(Report { cell: cell.parse().expect("a cell"), result: ShotResult::Hit });
        meter.ask(&hardest);
    }
    row(
        "Its slowest answer, salvos after scattered hits included",
        &format!("{:.0} ms", meter.slowest.get()),
    );
}

/// Only Linux says.
pub(crate) fn memory() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory of this process: {}", peak.trim());
    }
}
