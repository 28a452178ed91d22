//! What follows `#/room/` in an address.

use quadrille_table::{BadLink, Route};
use serde::{Deserialize, Serialize};

use super::letter::{MOST_SCORESHEETS, VERSION};
use super::register::Register;
use super::{Match, Room};
use crate::keys::to_bytes;
use crate::link::{decode, encode};
use crate::timing::Watches;
use crate::{Correspondence, Invitation};

const MOST_BYTES: usize = 200_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomLink {
    /// The room's own link.
    Door(Invitation),
    /// It holds someone's key, games and fleet. It is also how a room is saved.
    Private(Box<Room>),
}

impl RoomLink {
    pub fn invitation(&self) -> Invitation {
        match self {
            Self::Door(invitation) => *invitation,
            Self::Private(room) => room.invitation,
        }
    }

    pub fn route(&self) -> Route {
        Route::Room(Some(self.to_code()))
    }

    pub fn to_code(&self) -> String {
        let watches = match self {
            Self::Door(_) => Vec::new(),
            Self::Private(room) => room.own_games().map(|game| game.watches).collect(),
        };
        encode(VERSION, &to_bytes(&(self, watches)))
    }

    /// Reads the code that a text starts with. Words may have stuck to its end.
    pub fn from_code(text: &str) -> Result<Self, BadLink> {
        let (_, body) = decode(text, VERSION..=VERSION, MOST_BYTES)?;
        let (link, watches): (Self, Vec<Watches>) =
            postcard::from_bytes(&body).or(Err(BadLink::Newer))?;
        let Self::Private(mut room) = link else { return Ok(link) };
        for ((_, game), watches) in room.games.iter_mut().zip(watches) {
            game.watches = watches;
        }
        if room.is_sound() { Ok(Self::Private(room)) } else { Err(BadLink::Damaged) }
    }
}

impl Room {
    /// All but its key, which is slow to check.
    fn is_sound(&self) -> bool {
        let is_own = |(id, game): &(Match, Correspondence)| {
            let blank = self.blank_game(*id, self.you().key());
            id.rival_of(self.you()).is_some()
                && (game.invitation, &game.key, game.guest)
                    == (blank.invitation, &blank.key, blank.guest)
                && game.series().earlier.is_empty()
        };
        self.register.as_ref().is_none_or(Register::is_sound)
            && self.stance.is_sound(self.you())
            && self.games.len() <= MOST_SCORESHEETS
            && self.games.iter().all(is_own)
    }
}
