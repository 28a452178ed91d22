use quadrille_engine::battleship::{Draft, Fleet};
use quadrille_engine::{Cell, Refusal};
use quadrille_table::format::{Fields, Stored};
use quadrille_table::{Controller, Transcript};
use serde::Serialize;

use crate::{hunt, hunted_fleet};

/// Friends' fleets that the player has hunted, and the fleets that they hide in return.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Challenges {
    pub draft: Draft,
    pub touching: bool,
    hunts: Vec<Transcript>,
    /// The latest fleets that the player has made links for.
    sent: Vec<Draft>,
}

impl Default for Challenges {
    fn default() -> Self {
        Self { draft: Draft::default(), touching: true, hunts: Vec::new(), sent: Vec::new() }
    }
}

impl Challenges {
    pub const NAME: &str = "challenges";
    const KEPT: usize = 50;

    /// The hunt for a fleet, with no shot in it if it has not begun.
    pub fn game(&self, fleet: Fleet) -> Transcript {
        let begun = self.hunts.iter().find(|hunt| hunted_fleet(hunt) == Some(fleet));
        begun.cloned().unwrap_or_else(|| hunt(fleet, Controller::Person))
    }

    pub fn fire(&mut self, fleet: Fleet, cell: Cell) -> Result<(), Refusal> {
        let mut game = self.game(fleet);
        game.record.play(cell)?;
        self.hunts.retain(|hunt| hunted_fleet(hunt) != Some(fleet));
        self.hunts.push(game);
        if self.hunts.len() > Self::KEPT {
            let oldest_finished =
                self.hunts[..Self::KEPT].iter().position(|hunt| hunt.outcome().is_some());
            self.hunts.remove(oldest_finished.unwrap_or(0));
        }
        Ok(())
    }

    pub fn hunts(&self) -> usize {
        self.hunts.len()
    }

    /// The hunts that were left unfinished, latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Transcript> {
        self.hunts.iter().rev().filter(|hunt| hunt.outcome().is_none())
    }

    pub fn note_sent(&mut self, fleet: Fleet) {
        self.sent.retain(|&sent| sent != fleet.into());
        self.sent.push(fleet.into());
        self.sent.drain(..self.sent.len().saturating_sub(Self::KEPT));
    }

    /// Whether the player hid this fleet themselves.
    pub fn is_own(&self, fleet: Fleet) -> bool {
        self.draft == fleet.into() || self.sent.contains(&fleet.into())
    }
}

impl Stored for Challenges {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            draft: fields.or_default("draft"),
            touching: fields.get("touching").unwrap_or(true),
            hunts: fields.items("hunts", |code| code.game().filter(Transcript::is_solo)),
            sent: fields.added("sent").unwrap_or_default(),
        })
    }
}
