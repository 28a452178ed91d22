//! Gomoku positions with a forced win, and how many of them the engine finds.

use quadrille_engine::protocol::Value;
use quadrille_engine::{Variant, mnk};

use crate::engine::{advise, new_game, play, self_play};
use crate::measure::{Mean, most, timed};
use crate::slow_search::SlowSearch;

const GOMOKU: Variant = Variant::Mnk(mnk::Rules::GOMOKU);
/// One position a line: the plies that the win takes, then the moves so far.
const POSITIONS: &str = include_str!("../forced-wins.txt");
const OF_EACH_LENGTH: usize = 5;
const MOST_VISITS: u32 = 6_000_000;

pub fn solve() {
    let (mut found, mut times) = (0, Vec::new());
    for line in POSITIONS.lines() {
        let mut record = new_game(GOMOKU);
        line.split(' ').skip(1).for_each(|cell| play(&mut record, cell.parse().unwrap()));
        let (advice, ms) = timed(|| advise(&record, Some(1000)));
        if advice.marks[0].value == Value::Win {
            found += 1;
        } else {
            println!("Missed: {line}");
        }
        times.push(ms);
    }
    println!(
        "Gomoku, forced wins of 5 to 15 plies: {found} of {} found by a hint, \
         which took {:.0} ms (at most {:.0})",
        times.len(),
        Mean(&times),
        most(&times)
    );
}

/// Prints a new set. Each position is from a different game, and only the slow search selects it.
pub fn collect() {
    let mut wanted: Vec<u32> = (5..=15).step_by(2).flat_map(|n| [n; OF_EACH_LENGTH]).collect();
    for seed in 1_000_000.. {
        let Some(&longest) = wanted.last() else { break };
        let record = self_play(GOMOKU, seed, 10);
        let moves = record.moves();
        // Back from the end, for as long as the last mover already had a win.
        let wins = (0..moves.len()).rev().step_by(2).map_while(|ply| {
            let plies =
                SlowSearch::new(&moves[..ply], MOST_VISITS).shortest_win(longest).ok()??;
            Some((plies, ply))
        });
        let mut best = None;
        for (plies, ply) in wins.filter(|(plies, _)| wanted.contains(plies)) {
            best = best.max(Some((plies, ply)));
            if plies == longest {
                break;
            }
        }
        if let Some((plies, ply)) = best {
            wanted.remove(wanted.partition_point(|&length| length < plies));
            let cells: Vec<String> = moves[..ply].iter().map(ToString::to_string).collect();
            println!("{plies} {}", cells.join(" "));
        }
    }
}
