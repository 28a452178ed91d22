//! Other fleets than the standard one.

use std::ops::Range;

use quadrille_engine::Variant;
use quadrille_engine::battleship::bench::clever_shots;
use quadrille_engine::battleship::{Fleet, Lineup, Rules};
use quadrille_engine::protocol::{Answer, Ask, Level, PastGame, Question};

use crate::play::{Meter, density_hunt, hidden_fleet};
use crate::{mean_row, row};

fn mover(level: Level, seed: u64, rules: Rules) -> Question {
    let mut question = Question::new(Ask::Move, Variant::Battleship(rules));
    (question.level, question.seed) = (Some(level), seed);
    question
}

fn uniform(seed: u64, rules: Rules) -> Fleet {
    Fleet::random_under(seed, rules).expect("the ships fit")
}

fn hidden(level: Level, seed: u64, rules: Rules) -> Fleet {
    hidden_fleet(mover(level, seed, rules), rules)
}

fn side_by_side(seeds: Range<u64>, fleets: &str, hide: impl Fn(u64) -> Fleet) {
    let meter = Meter::default();
    let play = |seed| {
        let fleet = hide(seed);
        let shots = meter.hunt(&mover(Level::Clever, seed, fleet.rules()), &fleet).len();
        (shots as f64, density_hunt(&fleet, false, seed).len() as f64)
    };
    let shots: Vec<_> = seeds.map(play).collect();
    mean_row(&format!("Clever's shots, {fleets}"), shots.iter().map(|it| it.0));
    mean_row("The density shooter's, on the same fleets", shots.iter().map(|it| it.1));
    mean_row("Clever's lead", shots.iter().map(|it| it.1 - it.0));
    row("Clever's time a game", &format!("{:.1} ms", meter.total.get() / shots.len() as f64));
    row("Clever's slowest shot", &format!("{:.1} ms", meter.slowest.get()));
}

pub(crate) fn russian(seeds: Range<u64>) {
    side_by_side(seeds, "uniform fleets of 4 to 1", |seed| uniform(seed, Rules::RUSSIAN));
}

pub(crate) fn german(seeds: Range<u64>) {
    side_by_side(seeds, "uniform fleets of 5 to 2", |seed| uniform(seed, Rules::GERMAN));
}

pub(crate) fn levels(seeds: Range<u64>) {
    for rules in [Rules::RUSSIAN, Rules::GERMAN] {
        let fleets: Vec<_> = seeds.clone().map(|seed| (seed, uniform(seed, rules))).collect();
        for level in Level::ALL.into_iter().filter(|&level| level <= Level::Expert) {
            let shots = fleets.iter().map(|(seed, fleet)| {
                Meter::default().hunt(&mover(level, *seed, rules), fleet).len() as f64
            });
            mean_row(&format!("{level:?}'s shots, ships {}", rules.ships), shots);
        }
    }
}

pub(crate) fn hiding(seeds: Range<u64>) {
    for rules in [Rules::RUSSIAN, Rules::GERMAN] {
        let fleets = format!("its own first fleets of {}", rules.ships);
        side_by_side(seeds.clone(), &fleets, |seed| hidden(Level::Clever, seed, rules));
    }
}

/// What six earlier games save in the next four.
pub(crate) fn learning(seeds: Range<u64>) {
    let measure = |fleets: &str, hide: &dyn Fn(u64) -> Fleet| {
        let saved = seeds.clone().map(|seed| {
            let past = |seed| PastGame { fleet: Some(hide(seed).into()), fired: Vec::new() };
            let history: Vec<_> = (10 * seed..10 * seed + 6).map(past).collect();
            let saved = (10 * seed + 6..10 * seed + 10).map(|seed| {
                let shots = |history| clever_shots(&hide(seed), seed, history) as f64;
                shots(&[]) - shots(&history)
            });
            saved.sum::<f64>() / 4.0
        });
        mean_row(&format!("Shots saved, {fleets}"), saved);
    };
    for rules in [Rules::RUSSIAN, Rules::GERMAN] {
        row("Ships", &rules.ships.to_string());
        measure("always the same fleet", &|seed| uniform(seed / 10, rules));
        measure("Beginner's fleets, which shun the rim", &|it| hidden(Level::Beginner, it, rules));
        measure("Clever's first fleets", &|seed| hidden(Level::Clever, seed, rules));
        measure("uniform fleets", &|seed| uniform(seed, rules));
    }
}

/// Fleets of nine to twelve ships that may not touch, of which many only just fit.
pub(crate) fn crowded(seeds: Range<u64>) {
    let [drawing, moving, counting] = [(); 3].map(|()| Meter::default());
    let (mut leads, mut exact, mut asked) = (Vec::new(), 0, 0);
    for seed in seeds {
        let rules = (seed << 8..).find_map(crowded_rules).expect("some fleet fits");
        let mut question = mover(Level::Hopeless, seed, rules);
        question.ask = Ask::Fleet;
        drawing.ask(&question);
        let fleet = uniform(seed, rules);
        let shots = moving.hunt(&mover(Level::Clever, seed, rules), &fleet);
        leads.push(density_hunt(&fleet, false, seed).len() as f64 - shots.len() as f64);
        for known in (0..shots.len()).step_by(15) {
            (question.ask, question.shots) = (Ask::Odds, shots[..known].to_vec());
            let is_exact = matches!(counting.ask(&question), Answer::Odds(it) if !it.estimated);
            (exact, asked) = (exact + usize::from(is_exact), asked + 1);
        }
    }
    mean_row("Clever's lead over the density shooter", leads);
    for (what, meter) in [("random fleet", drawing), ("shot", moving), ("odds", counting)] {
        row(&format!("Slowest {what}"), &format!("{:.1} ms", meter.slowest.get()));
    }
    row("Odds that were exact", &format!("{exact} of {asked}"));
}

fn crowded_rules(seed: u64) -> Option<Rules> {
    let digits = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 16;
    let size = |place| [1, 2, 3, 3, 4, 4, 5, 5][(digits >> (3 * place)) as usize % 8];
    let sizes: Vec<u8> = (0..9 + (digits >> 40) % 4).map(size).collect();
    Rules { ships: Lineup::new(&sizes).ok()?, ..Rules::GERMAN }.checked().ok()
}
