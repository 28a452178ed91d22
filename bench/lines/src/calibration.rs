//! Whether the coach's percentages come true, in games that nothing was trained on.

use quadrille_engine::Seat;
use quadrille_engine::protocol::{Level, Value};

use crate::engine::{advise, choose, new_game, play};
use crate::measure::Mean;

const GAMES: [(&str, u64); 3] = [("gomoku", 800), ("ultimate", 200), ("ultimate-majority", 200)];
const MS: u32 = 10;
/// Ultimate's confidence was fitted on lower ones.
const FIRST_SEED: u64 = 1000;
/// The leading side's marks, in tenths from a half.
const BANDS: usize = 5;

pub fn measure() {
    for (name, games) in GAMES {
        // A game's positions share its result, so each game gives one sample to a band.
        let mut bands = vec![(Vec::new(), Vec::new()); BANDS];
        for seed in FIRST_SEED..FIRST_SEED + games {
            let (marks, first_score) = marked_game(name, seed);
            for (band, (marked, scored)) in bands.iter_mut().enumerate() {
                let band_of = |mark: f64| ((mark - 50.0).abs() + 5.0) as usize / 10;
                if let Some(&mark) = marks.iter().find(|&&mark| band_of(mark) == band) {
                    let for_leader = |share: f64| if mark >= 50.0 { share } else { 100.0 - share };
                    marked.push(for_leader(mark));
                    scored.push(for_leader(first_score));
                }
            }
        }
        for (marked, scored) in bands {
            println!(
                "{name}: marked {}%, scored {}% in {} games",
                Mean(&marked),
                Mean(&scored),
                marked.len()
            );
        }
    }
}

/// The first seat's marks through a game in which both follow the hint, and its score, in per cent.
fn marked_game(name: &str, seed: u64) -> (Vec<f64>, f64) {
    let (mut record, mut marks) = (new_game(name.parse().unwrap()), Vec::new());
    while let Some(seat) = record.turn() {
        if record.moves().len() < 4 + seed as usize % 4 {
            let cell = choose(&record, Level::Easy, seed, None);
            play(&mut record, cell);
            continue;
        }
        let best = advise(&record, Some(MS)).marks[0];
        let mark = f64::from(best.per_mille) / 10.0;
        if best.value == Value::Unknown {
            marks.push(if seat == Seat::First { mark } else { 100.0 - mark });
        }
        play(&mut record, best.cell);
    }
    let winner = record.outcome().and_then(|outcome| outcome.winner());
    (marks, winner.map_or(50.0, |seat| if seat == Seat::First { 100.0 } else { 0.0 }))
}
