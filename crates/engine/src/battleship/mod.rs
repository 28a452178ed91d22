//! Battleship on a 10×10 grid, with its house rules.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod cells;
mod coach;
mod drawing;
mod fleet;
mod fleet_json;
mod game;
mod hiding;
mod hunt;
mod insight;
mod layouts;
mod learning;
mod lineup;
mod packing;
mod players;
mod questions;
mod registration;
mod report;
mod rules;
mod ship;
mod waters;

pub use fleet::{Draft, Fleet, Misplaced};
pub use game::{Battleship, Setup};
pub use hunt::Hunt;
pub use lineup::{BadLineup, Lineup};
pub use registration::BATTLESHIP;
pub use report::{Report, ShotResult};
pub use rules::{GRID, Rules, Turns, house_rules};
pub use ship::{Heading, Ship, ShipKind};
pub use waters::Chart;
