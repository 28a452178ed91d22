//! How well the players shoot, learn and hide.

use std::ops::Range;

use quadrille_engine::battleship::bench::clever_shots;
use quadrille_engine::battleship::{BATTLESHIP, Fleet};
use quadrille_engine::protocol::{Level, PastGame};

use crate::play::{Meter, clever_fleet, density_hunt, mover};
use crate::{mean_row, row};

const MATCH: u64 = 10;
/// How many games of a match go by before learning is measured.
const WARM_UP: usize = 3;

/// The seeds of a match's games.
fn games(seed: u64) -> Range<u64> {
    seed * MATCH..(seed + 1) * MATCH
}

pub(crate) fn shooting(seeds: Range<u64>) {
    let meter = Meter::default();
    let play = |seed| {
        let fleet = Fleet::random(seed, true);
        let shots = meter.hunt(&mover(Level::Clever, seed, &[]), &fleet).len();
        (shots as f64, density_hunt(&fleet, false, seed).len() as f64)
    };
    let shots: Vec<_> = seeds.map(play).collect();
    mean_row(
        "Clever's shots, uniform fleets, no outlines, no history",
        shots.iter().map(|it| it.0),
    );
    mean_row("The density shooter's, on the same fleets", shots.iter().map(|it| it.1));
    mean_row("Clever's lead", shots.iter().map(|it| it.1 - it.0));
    row("Clever's time a game", &format!("{:.1} ms", meter.total.get() / shots.len() as f64));
    row("Clever's slowest shot", &format!("{:.1} ms", meter.slowest.get()));
}

pub(crate) fn levels(seeds: Range<u64>) {
    let rules =
        [("", true, None), (", no touching", false, None), (", salvos of five", true, Some(5))];
    for (name, touching, count) in rules {
        for level in BATTLESHIP.default_variant().levels() {
            let shots = seeds.clone().map(|seed| {
                let mut mover = mover(level, seed, &[]);
                (mover.touching, mover.count) = (touching, count);
                Meter::default().hunt(&mover, &Fleet::random(seed, touching)).len() as f64
            });
            mean_row(&format!("{level:?}'s shots{name}"), shots);
        }
    }
}

/// The shots that history saves in each game of a match, on the same fleets with the same seeds.
fn savings(seed: u64, hide: fn(u64) -> Fleet) -> Vec<f64> {
    let mut history = Vec::new();
    let saved = games(seed).map(|seed| {
        let fleet = hide(seed);
        let saved =
            clever_shots(&fleet, seed, &[]) as f64 - clever_shots(&fleet, seed, &history) as f64;
        history.push(PastGame { fleet: Some(fleet.into()), fired: Vec::new() });
        saved
    });
    saved.collect()
}

fn mean(samples: &[f64]) -> f64 {
    samples.iter().sum::<f64>() / samples.len() as f64
}

fn on_the_rim(seed: u64) -> Fleet {
    let is_rim = |place| place == 0 || place == 9;
    let mut fleets = (seed << 16..).map(|seed| Fleet::random(seed, true));
    let suits = |fleet: &Fleet| {
        let mut ships = fleet.ships().iter();
        ships.all(|ship| ship.cells().any(|cell| is_rim(cell.row()) || is_rim(cell.column())))
    };
    fleets.find(suits).expect("some fleet suits")
}

pub(crate) fn learning(seeds: Range<u64>) {
    let measure = |fleets: &str, hide: fn(u64) -> Fleet| {
        let saved = seeds.clone().map(|seed| mean(&savings(seed, hide)[WARM_UP..]));
        mean_row(&format!("Shots saved in games 4-10, fleets that {fleets}"), saved);
    };
    measure("never touch", |seed| Fleet::random(seed, false));
    measure("are all on the rim", on_the_rim);
    measure("are always the same", |seed| Fleet::random(seed / MATCH, true));
    measure("Clever would hide first", |seed| clever_fleet(seed, &[]));
}

pub(crate) fn overlearning(seeds: Range<u64>) {
    let uniform = |seed| Fleet::random(seed, true);
    let lost = seeds.map(|seed| -mean(&savings(seed, uniform)[1..]));
    mean_row("Shots lost by learning in games 2-10, uniform fleets", lost);
}

pub(crate) fn hiding(seeds: Range<u64>) {
    for (told, how) in [(false, ""), (true, ", told how it is drawn")] {
        let shots = seeds
            .clone()
            .map(|seed| density_hunt(&clever_fleet(seed, &[]), told, seed).len() as f64);
        mean_row(&format!("Density's shots against Clever's first fleet{how}"), shots);
    }
}

/// Seats alternate. Clever learns the loser's fleet, and only the shots fired before the end.
pub(crate) fn duel(seeds: Range<u64>) {
    let play_match = |seed| {
        let (mut history, mut wins, mut all_needed) = (Vec::new(), 0.0, 0.0);
        for seed in games(seed) {
            let theirs = Fleet::random(!seed, true);
            let mut fired = density_hunt(&clever_fleet(seed, &history), false, !seed);
            let own_shots = clever_shots(&theirs, seed, &history);
            let allowed = own_shots - usize::from(seed % 2 == 0);
            wins += f64::from(fired.len() > allowed);
            all_needed += fired.len() as f64;
            fired.truncate(allowed);
            history.push(PastGame { fleet: Some(theirs.into()), fired });
        }
        (100.0 * wins / MATCH as f64, all_needed / MATCH as f64)
    };
    let matches: Vec<_> = seeds.map(play_match).collect();
    mean_row(
        "Games won against the density shooter in matches of ten, %",
        matches.iter().map(|it| it.0),
    );
    mean_row("Shots that it would have needed", matches.iter().map(|it| it.1));
}
