//! Dots and Boxes: draw a line between two dots, and move again if it completes a box.
//!
//! Cells name a lattice with a dot at `A1`: `B1` is the first line across, `A2` the first line
//! down, and `B2` the first box.
//!
//! ```
//! use quadrille_engine::dots::{Dots, Rules};
//! use quadrille_engine::{Game, Seat};
//!
//! let mut game = Dots::new(Rules::new(3, 2)?);
//! for line in ["B1", "A2", "C2", "B3"] {
//!     game.play(line.parse()?)?;
//! }
//! assert_eq!(game.owner("B2".parse()?), Some(Seat::Second));
//! assert_eq!(game.turn(), Some(Seat::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod casual;
mod chains;
mod choices;
mod clever;
mod game;
mod insight;
mod motive;
mod offer;
mod puzzle;
mod questions;
mod registration;
mod rules;
mod sampling;
mod sheet;
mod solver;
mod stage;
mod study;
mod web;

pub use chains::Chain;
pub use game::{Dots, Setup};
pub use registration::DOTS_AND_BOXES;
pub use rules::{BadRules, Part, Rules};
