//! Four in a row: discs fall down seven columns of six cells.
//!
//! ```
//! use quadrille_engine::four_in_a_row::{FourInARow, Rules};
//! use quadrille_engine::{Game, Seat};
//!
//! let mut game = FourInARow::new(Rules::Standard);
//! for column in [3, 3, 4, 4, 5] {
//!     game.play(game.landing(column).expect("the column has room"))?;
//! }
//! assert_eq!(game.threats(Seat::First), ["C6".parse()?, "G6".parse()?]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod bits;
mod board;
mod book;
mod bounds;
mod casual;
mod choice;
mod clever;
mod estimate;
mod follow_up;
mod game;
mod insight;
mod motive;
mod ordering;
mod puzzle;
mod questions;
mod registration;
mod solver;
mod survey;
mod table;

pub use game::{FourInARow, GRID, Rules, Setup};
pub use registration::FOUR_IN_A_ROW;
