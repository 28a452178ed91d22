//! How games between bots are put and counted, for the arena and for the page alike.
//!
//! Nothing here runs a bot, or touches a clock or a file.

mod game;
mod question;
mod ranking;
mod ratings;
mod round_robin;
mod score;
mod seed;
pub mod stats;

pub use game::{Ending, Game, Repeats, Replay};
pub use question::{Posed, fleet_question, move_question};
pub use ranking::{Ranking, Standing};
pub use ratings::expected_score;
pub use round_robin::{Hangs, pairings};
pub use score::{Scoring, Tally};
pub use seed::Seed;
