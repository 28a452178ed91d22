//! How long the fixed budget of work takes, and how closely `ms` is kept.

use quadrille_engine::protocol::{Ask, Level};

use crate::engine::{answer, question, self_play};
use crate::measure::{Mean, most, timed};

const GAMES: [&str; 7] =
    ["mnk-4-4-4", "mnk-5-5-4", "mnk-6-6-4", "mnk-7-7-5", "gomoku", "mnk-15-15-6", "ultimate"];
const POSITIONS: usize = 6;

pub fn time_answers() {
    for name in GAMES {
        let record = self_play(name.parse().unwrap(), 1, 5);
        let times = |ask, ms| {
            let time = |part| {
                let plies = 1 + part * record.moves().len().min(60) / (POSITIONS + 1);
                let mut question = question(ask, &record, ms);
                question.moves.truncate(plies);
                question.level = Some(Level::Clever);
                timed(|| answer(&question)).1
            };
            (0..POSITIONS).map(time).collect::<Vec<f64>>()
        };
        let (moves, grades) = (times(Ask::Move, None), times(Ask::Grade, None));
        println!(
            "{name}: move {:.0} ms (at most {:.0}), grade {:.0} ms (at most {:.0}), \
             move with ms=50 at most {:.1}",
            Mean(&moves),
            most(&moves),
            Mean(&grades),
            most(&grades),
            most(&times(Ask::Move, Some(50)))
        );
    }
}
