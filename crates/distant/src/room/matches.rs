//! Who plays whom, and how that ends. The order of variants and fields is the format.

use quadrille_engine::{Outcome, Seat};
use serde::{Deserialize, Serialize};

use crate::Series;
use crate::keys::PublicKey;

/// The start of someone's public key, which is as hard to match as anyone in a room could need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Person([u8; 8]);

/// Names one game of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Match {
    /// The first is Player 1, and starts.
    pub players: [Person; 2],
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Occasion {
    /// Both count from 0.
    Round { tournament: u16, round: u16 },
    /// Two people agreed on it. The number tells it from their others.
    Friendly(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Score {
    Won(Seat),
    Draw,
    /// Neither gets a point.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Verdict {
    pub score: Score,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Cause {
    Played,
    /// A player left, or was removed.
    Forfeit,
    /// By the organiser.
    Settled,
}

impl Person {
    pub(super) fn of(key: &PublicKey) -> Self {
        Self(std::array::from_fn(|index| key[index]))
    }

    /// What a game knows them by.
    pub(super) fn key(self) -> PublicKey {
        std::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0))
    }
}

impl Match {
    pub fn seat_of(self, person: Person) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat as usize] == person)
    }

    /// `None` unless it is between this person and another.
    pub fn rival_of(self, person: Person) -> Option<Person> {
        Some(self.players[self.seat_of(person)?.other() as usize]).filter(|&rival| rival != person)
    }

    pub fn is_friendly(self) -> bool {
        matches!(self.occasion, Occasion::Friendly(_))
    }

    /// Tells it from the room's other games, in an address.
    pub fn tag(self) -> String {
        let [first, second] = self.players.map(|Person(bytes)| u64::from_be_bytes(bytes) >> 40);
        match self.occasion {
            Occasion::Round { tournament, round } => {
                format!("{first:06x}{second:06x}t{tournament}r{round}")
            }
            Occasion::Friendly(number) => format!("{first:06x}{second:06x}f{number}"),
        }
    }
}

impl Score {
    /// What a replay comes to. A point is given only for a fair win, so a fleet must be shown first.
    /// A friendly does not wait for that: nobody could settle it, and its loser would never be free.
    pub(super) fn of(id: Match, series: &Series) -> Option<Self> {
        let Outcome::Won(winner) = series.round.outcome()? else { return Some(Self::Draw) };
        let has_shown = series.round.battle().is_none_or(|battle| battle.has_settled_up(winner));
        let is_fair = has_shown && !series.broke_rules[winner];
        (is_fair || id.is_friendly()).then_some(Self::Won(winner))
    }

    pub fn half_points(self, seat: Seat) -> u32 {
        match self {
            Self::Won(winner) if winner == seat => 2,
            Self::Draw => 1,
            Self::Won(_) | Self::Void => 0,
        }
    }
}
