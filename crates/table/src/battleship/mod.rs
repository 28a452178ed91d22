//! What is saved for Battleship alone.

mod challenges;
mod daily;
mod memory;
mod paper_game;

use crate::format::Fields;
use crate::{Controller, Part, Transcript};
use quadrille_engine::battleship::{Fleet, Lineup, Rules};
use quadrille_engine::{BySeat, Setup};

pub use challenges::Challenges;
pub use daily::Daily;
pub use memory::Memory;
pub use paper_game::PaperGame;

pub(crate) fn parts() -> [Part; 4] {
    [
        Part::of::<Memory>(Memory::NAME),
        Part::of::<Daily>(Daily::NAME),
        Part::of::<Challenges>(Challenges::NAME),
        Part::of::<PaperGame>(PaperGame::NAME),
    ]
}

/// A person's hunt for a fleet, before the first shot.
pub fn hunt(fleet: Fleet, hider: Controller) -> Transcript {
    Transcript::new(Setup::Hunt(fleet), BySeat([Controller::Person, hider]))
}

/// The fleet that a game's lone hunter is after.
pub fn hunted_fleet(game: &Transcript) -> Option<Fleet> {
    if let Setup::Hunt(fleet) = game.record.setup() { Some(*fleet) } else { None }
}

/// The field `ships`, unless it is missing or they do not fit.
fn read_ships(fields: Fields, touching: bool) -> Option<Lineup> {
    let rules = Rules { ships: fields.added("ships")?, touching, ..Rules::STANDARD };
    fields.noting(rules.checked().ok()).map(|rules| rules.ships)
}

fn is_behind(hunt: &Transcript, other: &Transcript) -> bool {
    let has_fewer_shots = hunt.record.moves().len() < other.record.moves().len();
    hunt.outcome().is_none() && (other.outcome().is_some() || has_fewer_shots)
}
