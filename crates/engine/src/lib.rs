//! The rules, computer players and analysis of Quadrille's games.
//!
//! Nothing here touches a browser, a clock or a file. Games implement [`Game`], a [`Record`]
//! holds any of them, and [`protocol`] is the one way to reach a computer player.
//!
//! ```
//! use quadrille_engine::mnk::{Mnk, Rules};
//! use quadrille_engine::{Game, Outcome, Seat};
//!
//! let mut game = Mnk::new(Rules::CLASSIC);
//! for cell in ["A1", "A2", "B1", "B2", "C1"] {
//!     game.play(cell.parse()?)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Won(Seat::First)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod arrangement;
pub mod battleship;
mod cell;
mod chance;
mod choice;
mod deadline;
pub mod dots;
pub mod four_in_a_row;
mod game;
mod game_id;
mod games;
#[doc(hidden)]
pub mod hosting;
mod lines;
pub mod mnk;
#[doc(hidden)]
pub mod notation;
pub mod protocol;
mod record;
mod refusal;
mod registration;
mod seat;
pub mod ultimate;
mod variant;
mod weights;

pub use arrangement::{Arrangement, BadArrangement};
pub use cell::{BadCell, Cell, Size};
pub use choice::Choice;
pub use game::Game;
pub use game_id::GameId;
pub use games::{Position, Setup, Variant};
#[cfg(feature = "bench")]
#[doc(hidden)]
pub use lines::training;
pub use record::Record;
pub use refusal::Refusal;
pub use seat::{BySeat, Outcome, Seat};
pub use variant::UnknownGame;
#[doc(hidden)]
pub use weights::WeightsFile;

/// A stranger's text, cut short enough to quote in a message.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 32;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
