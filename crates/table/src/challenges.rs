use quadrille_engine::battleship::{Draft, Fleet};
use quadrille_engine::{Cell, Refusal, Setup};
use serde::Serialize;

use crate::format::{Fields, Stored};
use crate::{Player, Transcript};

/// Friends' fleets that the player has hunted, and the fleet that they are hiding in return.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Challenges {
    pub draft: Draft,
    pub touching: bool,
    hunts: Vec<Transcript>,
}

impl Default for Challenges {
    fn default() -> Self {
        Self { draft: Draft::default(), touching: true, hunts: Vec::new() }
    }
}

impl Challenges {
    const KEPT: usize = 50;

    /// The hunt for a fleet, with no shot in it if it has not begun.
    pub fn game(&self, fleet: Fleet) -> Transcript {
        let begun = self.hunts.iter().find(|hunt| *hunt.record.setup() == Setup::Hunt(fleet));
        begun.cloned().unwrap_or_else(|| Transcript::hunt(fleet, Player::Human))
    }

    pub fn fire(&mut self, fleet: Fleet, cell: Cell) -> Result<(), Refusal> {
        let mut game = self.game(fleet);
        game.record.play(cell)?;
        self.hunts.retain(|hunt| hunt.record.setup() != game.record.setup());
        self.hunts.push(game);
        if self.hunts.len() > Self::KEPT {
            let oldest_finished =
                self.hunts[..Self::KEPT].iter().position(|hunt| hunt.record.outcome().is_some());
            self.hunts.remove(oldest_finished.unwrap_or(0));
        }
        Ok(())
    }

    pub fn hunts(&self) -> usize {
        self.hunts.len()
    }

    /// The fleet whose hunt was most lately left unfinished.
    pub fn unfinished(&self) -> Option<Fleet> {
        self.hunts.iter().rev().find_map(|hunt| match hunt.record.setup() {
            Setup::Hunt(fleet) if hunt.record.outcome().is_none() => Some(*fleet),
            _ => None,
        })
    }
}

impl Stored for Challenges {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            draft: fields.or_default("draft"),
            touching: fields.get("touching").unwrap_or(true),
            hunts: fields.list("hunts", |code| code.parsed(Transcript::parse)),
        })
    }
}
