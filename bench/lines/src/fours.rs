//! Whether Gomoku's long wins by fours are found, and defended against.

#[path = "../../../crates/engine/tests/suite/fours_support.rs"]
mod support;

use std::ops::RangeInclusive;

use quadrille_engine::protocol::{Level, Value};
use quadrille_engine::{Cell, Record, Variant, mnk};
use support::{SlowSearch, TooMany};

use crate::engine::{advise, choose, new_game, play};
use crate::measure::{Mean, most, timed};

const FOURS: RangeInclusive<u32> = 6..=20;
const PUZZLES_A_LENGTH: usize = 3;

pub fn solve() {
    let slow = SlowSearch::new(mnk::Rules::GOMOKU);
    let puzzles = |fours: u32| {
        let (slow, seeds) = (&slow, 1000 * u64::from(fours)..);
        seeds.filter_map(move |seed| Some((seed, slow.puzzle(seed, fours)?))).take(PUZZLES_A_LENGTH)
    };
    let mut times = Vec::new();
    let (mut found, mut defended, mut indefensible, mut unchecked) = (0, 0, 0, 0);
    for (seed, puzzle) in FOURS.flat_map(puzzles) {
        let (advice, ms) = timed(|| advise(&record_of(&puzzle.won), None));
        if advice.marks[0].value == Value::Win {
            found += 1;
        } else {
            println!("Seed {seed}: missed a win of {} fours", puzzle.fours);
        }
        times.push(ms);

        let defence = choose(&record_of(&puzzle.threatened), Level::Clever, seed, None);
        match slow.is_safe(&puzzle.threatened, defence) {
            Ok(true) => defended += 1,
            Ok(false) if slow.has_defence(&puzzle.threatened) => {
                println!("Seed {seed}: walked into a win of {} fours", puzzle.fours);
            }
            Ok(false) => indefensible += 1,
            Err(TooMany) => unchecked += 1,
        }
    }
    println!(
        "Gomoku, wins of {FOURS:?} fours: {found} of {} found by a hint, \
         which took {:.0} ms (at most {:.0}). Clever stopped {defended}; {indefensible} had no \
         defence, and the slow search could not check {unchecked}",
        times.len(),
        Mean(&times),
        most(&times)
    );
}

fn record_of(moves: &[Cell]) -> Record {
    let mut record = new_game(Variant::Mnk(mnk::Rules::GOMOKU));
    moves.iter().for_each(|&cell| play(&mut record, cell));
    record
}
