//! A room: one link for up to 40 people, who play each other freely or in a tournament.
//!
//! Each device writes one letter, and hears everyone's. A member's holds its logs of its latest
//! games, each of which is an ordinary [`Correspondence`]. The organiser's also holds the register:
//! who is in, and the rounds so far. From those, every device works out the same [`Overview`].
//!
//! A [`Room`] is what a device saves. What it has [`Heard`] of the others is only kept in memory.

mod csv;
mod games;
mod heard;
mod letter;
mod link;
mod matches;
mod overview;
mod pairing;
mod register;
mod requests;
mod saved;
#[cfg(test)]
mod simulation;
mod standings;
mod tournament;

use quadrille_engine::{Seat, Variant};
use quadrille_table::TimeControl;
use serde::{Deserialize, Serialize};

pub use self::csv::Headings;
pub use self::heard::Heard;
pub use self::link::RoomLink;
pub use self::matches::{Cause, Match, Occasion, Person, Score, Verdict};
pub use self::overview::{Admission, Attendee, Fixture, Overview, Progress};
pub use self::requests::{Denial, Request};
pub use self::saved::{Rooms, SomeoneElse};
pub use self::standings::{Meeting, Row};
pub use self::tournament::System;

use self::letter::Stance;
use self::register::Register;
use crate::{Correspondence, Invitation, SeatKey};

/// How many people a room holds, with its organiser.
pub const CAPACITY: usize = 40;

/// One device's part in a room. The order of its fields is the saved format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    /// The terms of every game. Its inviter is the organiser.
    invitation: Invitation,
    key: SeatKey,
    stance: Stance,
    /// `None` until the organiser has been heard.
    register: Option<Register>,
    /// This player's latest games, oldest first.
    games: Vec<(Match, Correspondence)>,
    /// That of this device's latest letter, and of the latest that a relay served back. 0 is none.
    stamp: u32,
    sent_stamp: u32,
    /// There is something to say that no letter holds yet.
    has_news: bool,
}

impl Room {
    pub fn organise(
        key: SeatKey,
        rules: Variant,
        clock: Option<TimeControl>,
        name: &str,
    ) -> Result<Self, Denial> {
        let invitation = Invitation::new(&key, rules, Seat::First).with_clock(clock, true);
        let mut room = Self::visit(invitation, key);
        room.run(Request::Join(name.to_owned()), &Heard::default())?;
        let mut register = Register::default();
        register.admit(room.you(), &room.stance.name);
        Ok(Self { register: Some(register), ..room })
    }

    /// Looks on. The key is the visitor's, should they join.
    pub fn visit(invitation: Invitation, key: SeatKey) -> Self {
        Self {
            invitation,
            key,
            stance: Stance::default(),
            register: None,
            games: Vec::new(),
            stamp: 0,
            sent_stamp: 0,
            has_news: false,
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.invitation
    }

    pub fn you(&self) -> Person {
        Person::of(&self.key.public)
    }

    pub fn is_organiser(&self) -> bool {
        self.key.public == self.invitation.inviter
    }

    /// Their name, once they have been heard.
    pub fn organiser(&self) -> Option<String> {
        Some(self.register.as_ref()?.members.first()?.name.clone())
    }

    /// As the room knows it, or else as it was typed.
    pub fn own_name(&self) -> String {
        let member = self.register.as_ref().and_then(|register| register.member(self.you()));
        member.map_or(&self.stance.name, |member| &member.name).clone()
    }

    /// Whether this device's player is in the room, or has asked to be.
    pub fn takes_part(&self) -> bool {
        matches!(self.admission(), Admission::In | Admission::Waiting)
    }

    /// When this device last wrote a letter, in seconds since 1970.
    pub fn last_written(&self) -> Option<u32> {
        Some(self.stamp).filter(|&stamp| stamp > 0)
    }

    /// Whether a relay has served back all that this device has to say.
    pub fn is_sent(&self) -> bool {
        !self.has_news && self.sent_stamp >= self.stamp
    }

    fn restate(&mut self, change: impl FnOnce(&mut Stance)) {
        change(&mut self.stance);
        self.stance.edition = self.stance.edition.saturating_add(1);
        self.has_news = true;
    }
}
