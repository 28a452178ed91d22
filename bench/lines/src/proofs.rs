//! What the solver proves, and how fast.

use quadrille_engine::Variant;
use quadrille_engine::protocol::{Answer, Ask, Level, Value};

use crate::engine::{advise, answer, choose, new_game, play, question};
use crate::measure::{Mean, most, timed};

const BOARDS: [(&str, Value); 9] = [
    ("tic-tac-toe", Value::Draw),
    ("misere", Value::Draw),
    ("mnk-4-3-3", Value::Win),
    ("mnk-4-4-3", Value::Win),
    ("mnk-4-4-4", Value::Draw),
    ("mnk-5-5-4", Value::Draw),
    ("mnk-6-5-4", Value::Win),
    ("mnk-6-6-4", Value::Win),
    ("mnk-6-6-5", Value::Draw),
];

pub fn prove_empty_boards() {
    for (name, known) in BOARDS {
        let question = question(Ask::Value, &new_game(name.parse().unwrap()), None);
        let times = [(); 3].map(|()| {
            let (answer, ms) = timed(|| answer(&question));
            assert_eq!(answer, Answer::Value { value: known }, "{name}");
            ms
        });
        println!("{name}: {known:?}, proved in {:.1} ms", Mean(&times));
    }
}

/// Clever cannot lose while each of its moves is proved to draw or win, so this looks for a position
/// in which the budget is too small for the proofs: after every opening of up to two moves, and
/// then throughout games against Medium.
pub fn check_five_by_five() {
    let game: Variant = "mnk-5-5-4".parse().unwrap();
    let mut records = vec![new_game(game)];
    for first in ["A1", "B1", "C1", "B2", "C2", "C3"] {
        let mut opened = new_game(game);
        play(&mut opened, first.parse().unwrap());
        for second in opened.legal_moves() {
            records.push(opened.clone());
            play(records.last_mut().unwrap(), second);
        }
        records.push(opened);
    }
    let mut times = Vec::new();
    for (seed, mut record) in (0..).zip(records) {
        let clever = record.turn();
        while record.turn().is_some() {
            let level = if record.turn() == clever { Level::Clever } else { Level::Medium };
            let (cell, ms) = timed(|| choose(&record, level, seed, None));
            if level == Level::Clever {
                let marks = advise(&record, None).marks;
                assert_eq!(marks.len(), record.legal_moves().len(), "{:?}", record.moves());
                let played = marks.iter().find(|mark| mark.cell == cell).unwrap();
                assert!(marks.iter().all(|mark| mark.value != Value::Unknown));
                assert_eq!((played.value, played.plies), (marks[0].value, marks[0].plies));
                times.push(ms);
            }
            play(&mut record, cell);
        }
    }
    println!(
        "{game}: all {} of Clever's moves proved best, in {:.1} ms (at most {:.0})",
        times.len(),
        Mean(&times),
        most(&times)
    );
}
