//! Puzzles as plain values: one in a link, a game's set, and what is saved of a player's tries.

mod attempt;
mod daily;
mod history;
mod missed;
mod progress;
mod puzzle;
mod reviews;
mod set;
mod standing;
mod topic;

use quadrille_engine::GameId;
use quadrille_engine::dots::DOTS_AND_BOXES;
use quadrille_engine::four_in_a_row::FOUR_IN_A_ROW;
use quadrille_engine::mnk::{GOMOKU, TIC_TAC_TOE};
use quadrille_engine::ultimate::ULTIMATE;
use quadrille_table::Part;

pub use attempt::{Attempt, Ending, Event};
pub use daily::{DailyLevel, DailyPuzzles, PuzzleOfDay};
pub use history::{RatingHistory, RatingPoint};
pub use missed::MissedPuzzles;
pub use progress::Progress;
pub use puzzle::Puzzle;
pub use reviews::ReviewMisses;
pub use set::{Listed, PuzzleSet};
pub use standing::Standing;
pub use topic::{Topic, ideas};

/// The games that have recipes, as their page lists them. The first has a short set, for children.
pub const GAMES: [GameId; 5] = [TIC_TAC_TOE, FOUR_IN_A_ROW, GOMOKU, ULTIMATE, DOTS_AND_BOXES];

pub fn parts() -> [Part; 3] {
    [
        Part::of::<Progress>(Progress::NAME),
        Part::of::<DailyPuzzles>(DailyPuzzles::NAME),
        Part::of::<ReviewMisses>(ReviewMisses::NAME),
    ]
}
