//! Has the crate connect-four-ai, with its own book, referee Clever's play from the empty board.

use connect_four_ai::{Position, Solver};
use quadrille_engine::Game;
use quadrille_engine::four_in_a_row::bench;
use quadrille_engine::protocol::Level;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::Fallible;
use crate::data::value_of;
use crate::games::Line;
use crate::measure::{Mean, most, timed};

/// Strong opponents keep the game close, and odd moves take it where nobody has looked.
const OPPONENTS: [Level; 5] =
    [Level::Hopeless, Level::Medium, Level::Hard, Level::Expert, Level::Expert];

#[derive(Default)]
struct Tally {
    /// The milliseconds of each move.
    times: Vec<f64>,
    /// How many positions the proof of each move outside the book took.
    visits: Vec<f64>,
    /// How many moves were made in lost positions.
    lost: u32,
    faults: Vec<String>,
}

/// The score for the side to move, who has lost if the game is won.
fn score(referee: &mut Solver, line: &Line) -> Fallible<i8> {
    Ok(match line.game.outcome() {
        Some(outcome) => -i8::from(outcome.winner().is_some()),
        None => referee.solve(&Position::from_moves(&line.digits())?),
    })
}

impl Tally {
    /// Clever's move must keep the value, and in a lost position the exact score.
    fn judge_move(&mut self, line: &Line, seed: u64, referee: &mut Solver) -> Fallible<Line> {
        let (next, ms) = timed(|| line.after_move_of(Level::Clever, seed));
        let (before, after) = (score(referee, line)?, -score(referee, &next)?);
        if value_of(before) != value_of(after) || before < 0 && after < before {
            self.faults.push(format!("{} turns {before} into {after}", next.digits()));
        }
        self.times.push(ms);
        if !bench::is_in_book(&line.game) {
            let visits = bench::visits_to_decide(&line.game, u32::MAX);
            self.visits.extend(visits.map(|visits| visits as f64));
        }
        self.lost += u32::from(before < 0);
        Ok(next)
    }
}

/// Clever opens one game in four, since the second seat meets many more kinds of position.
pub fn check_games(games: u64) -> Fallible {
    let (mut referee, mut tally) = (Solver::new(), Tally::default());
    for seed in 0..games {
        let (mut line, mut rng) = (Line::new(), StdRng::seed_from_u64(seed));
        while line.game.outcome().is_none() {
            line = if line.moves.len() % 2 == usize::from(seed % 4 != 0) {
                tally.judge_move(&line, seed, &mut referee)?
            } else {
                let level = *OPPONENTS.choose(&mut rng).expect("there are opponents");
                line.after_move_of(level, rng.random())
            };
        }
    }
    let Tally { times, visits, lost, faults } = tally;
    let from_book = times.len() - visits.len();
    println!("{} moves, {from_book} from the book and {lost} in lost positions", times.len());
    println!("A move takes {:.1} ms, and at most {:.0}", Mean(&times), most(&times));
    println!("A proof visits {:.0} positions, and at most {}", Mean(&visits), most(&visits));
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}
