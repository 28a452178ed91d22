use quadrille_engine::battleship::{Draft, Fleet, Lineup, Rules};
use quadrille_engine::{Cell, Refusal};
use serde::Serialize;

use super::{hunt, hunted_fleet, is_behind, read_ships};
use crate::format::{Fields, Stored};
use crate::{Controller, Transcript};

/// Friends' fleets that the player has hunted, and the fleets that they hide in return.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Challenges {
    pub draft: Draft,
    pub touching: bool,
    /// `None` until the player has chosen, or has begun to hide a fleet.
    #[serde(skip_serializing_if = "Option::is_none")]
    ships: Option<Lineup>,
    hunts: Vec<Transcript>,
    /// The latest fleets that the player has made links for.
    sent: Vec<Draft>,
    /// The latest fleets whose challenges were opened here, and have had no shot yet.
    opened: Vec<Draft>,
}

impl Default for Challenges {
    fn default() -> Self {
        Self {
            draft: Draft::default(),
            touching: true,
            ships: None,
            hunts: Vec::new(),
            sent: Vec::new(),
            opened: Vec::new(),
        }
    }
}

impl Challenges {
    pub const NAME: &str = "challenges";
    const KEPT: usize = 50;

    /// The rules of the fleet being hidden: for a newcomer, the `usual` ones.
    pub fn rules(&self, usual: Rules) -> Rules {
        let is_newcomer = self.ships.is_none() && self.touching && self.draft == Draft::default();
        let own = Rules { ships: self.ships.unwrap_or_default(), touching: self.touching, ..usual };
        if is_newcomer { usual } else { own }
    }

    /// Ships that the rules lack leave the grid.
    pub fn arrange(&mut self, draft: Draft, Rules { ships, touching, .. }: Rules) {
        self.draft = draft.trimmed_to(ships);
        (self.ships, self.touching) = (Some(ships), touching);
    }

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
        self.opened.retain(|&opened| opened != fleet.into());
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
        note_latest(&mut self.sent, fleet);
    }

    pub fn note_opened(&mut self, fleet: Fleet) {
        if self.game(fleet).record.moves().is_empty() {
            note_latest(&mut self.opened, fleet);
        }
    }

    /// Whether the player hid this fleet themselves.
    pub fn is_own(&self, fleet: Fleet) -> bool {
        self.draft == fleet.into() || self.sent.contains(&fleet.into())
    }

    /// Whether a game is someone else's hunt for a fleet that the player hid.
    pub fn is_friends_reply(&self, game: &Transcript) -> bool {
        let is_reply = |fleet| self.is_own(fleet) && self.game(fleet) != *game;
        !game.is_daily() && hunted_fleet(game).is_some_and(is_reply)
    }

    /// Whether seeing a fleet would spoil a hunt that the player has yet to finish.
    pub fn would_spoil(&self, fleet: Fleet) -> bool {
        let game = self.game(fleet);
        let is_taken_up = !game.record.moves().is_empty() || self.opened.contains(&fleet.into());
        is_taken_up && game.outcome().is_none() && !self.is_own(fleet)
    }
}

/// A list that a merge has left overlong loses only one fleet for each that it gains.
fn note_latest(fleets: &mut Vec<Draft>, fleet: Fleet) {
    if !fleets.contains(&fleet.into()) && fleets.len() >= Challenges::KEPT {
        fleets.remove(0);
    }
    fleets.retain(|&noted| noted != fleet.into());
    fleets.push(fleet.into());
}

impl Stored for Challenges {
    fn read(fields: Fields) -> Option<Self> {
        let touching = fields.get("touching").unwrap_or(true);
        Some(Self {
            draft: fields.or_default("draft"),
            touching,
            ships: read_ships(fields, touching),
            hunts: fields.items("hunts", |code| code.game().filter(Transcript::is_solo)),
            sent: fields.added("sent").unwrap_or_default(),
            opened: fields.added("opened").unwrap_or_default(),
        })
    }

    /// Takes in another device's challenges. Of two hunts for one fleet the further stays, and one
    /// that was finished here is never replaced. Nor is a fleet that is being hidden here.
    fn merge(&mut self, other: Self) {
        if self.draft == Draft::default() && other.draft != Draft::default() {
            (self.draft, self.touching, self.ships) = (other.draft, other.touching, other.ships);
        }
        for theirs in other.hunts.into_iter().rev() {
            match self.hunts.iter_mut().find(|ours| hunted_fleet(ours) == hunted_fleet(&theirs)) {
                Some(ours) if is_behind(ours, &theirs) => *ours = theirs,
                Some(_) => {}
                None => self.hunts.insert(0, theirs),
            }
        }
        for (ours, theirs) in [(&mut self.sent, other.sent), (&mut self.opened, other.opened)] {
            for fleet in theirs.into_iter().rev() {
                if !ours.contains(&fleet) {
                    ours.insert(0, fleet);
                }
            }
        }
    }
}
