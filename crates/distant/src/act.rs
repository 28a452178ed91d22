//! What a seat does, and its account of that. The order of variants and fields is the format.

use quadrille_engine::{Cell, Choice, Size, Variant};
use serde::{Deserialize, Serialize};

use crate::keys::to_bytes;
use crate::{Answer, Reveal, SeatKey};

/// A longer log is refused. It keeps a letter within what relays take.
pub(crate) const MOST_ACTS: usize = 3000;
/// Past this, a seat may only finish its game, which never takes as many acts as are left.
pub(crate) const NEARLY_FULL: usize = MOST_ACTS - 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    /// One move, or a whole salvo. See [`move_bytes`].
    Move(Vec<u8>),
    AskUndo,
    AllowUndo,
    DeclineUndo,
    Resign,
    /// Offers another game by the same rules, or accepts that offer.
    Rematch,
    /// Ends the series, and any game in it without a winner.
    Close,
    /// A salted hash of the seat's fleet.
    Commit([u8; 32]),
    /// What the other's latest shots did.
    Report(Vec<Answer>),
    Reveal(Reveal),
    /// The same as [`Act::Rematch`], by other rules.
    RematchOf(#[serde(with = "crate::invitation::rules_by_name")] Variant),
    WithdrawRematch,
    DeclineRematch,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// How many more of the other's acts its author had heard of than at its entry before.
    pub(crate) heard: u16,
    pub(crate) act: Act,
}

/// A seat's acts, oldest first. It only ever grows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Log {
    pub(crate) entries: Vec<Entry>,
    /// Lets the author know these entries for its own when the other seat quotes them back.
    seal: [u8; 16],
}

/// One of the few things that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Greeting {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    GoodGame,
    MustGo,
}

/// All that a seat says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Account {
    pub(crate) log: Log,
    pub(crate) name: String,
    /// With the length of the log when it was said.
    pub(crate) greeting: Option<(Greeting, u16)>,
    /// How many of the other's acts the player had seen when they last sent a receipt.
    pub(crate) receipt: u16,
}

impl Account {
    /// How many of the other's acts the player is known to have seen. A reply is as good as a receipt.
    pub(crate) fn seen(&self) -> usize {
        self.log.heard_by(self.log.len_to_last_deed()).max(self.receipt.into())
    }
}

impl Act {
    /// Of two acts made at once, the lower goes first. So a move outruns a consent to undo it.
    pub(crate) fn precedence(&self) -> u8 {
        match self {
            Self::Move(_) | Self::Commit(_) | Self::Report(_) | Self::Reveal(_) => 0,
            Self::AskUndo | Self::DeclineUndo | Self::Rematch | Self::RematchOf(_) => 1,
            Self::AllowUndo | Self::WithdrawRematch | Self::DeclineRematch => 2,
            Self::Resign => 3,
            Self::Close => 4,
        }
    }

    /// Whether a person did it. A device answers for its fleet with nobody looking.
    pub(crate) fn is_deed(&self) -> bool {
        !matches!(self, Self::Report(_) | Self::Reveal(_))
    }

    pub(crate) fn is_request(&self) -> bool {
        matches!(self, Self::AskUndo | Self::Rematch | Self::RematchOf(_))
    }
}

fn bytes_a_move(size: Size) -> usize {
    if size.area() + Choice::ALL.len() <= 256 { 1 } else { 2 }
}

/// A cell's number, as in a game's code: one byte, or on a large board two, the lowest first.
pub(crate) fn move_bytes(size: Size, cell: Cell) -> Option<Vec<u8>> {
    Some(size.move_number(cell)?.to_le_bytes()[..bytes_a_move(size)].to_vec())
}

pub(crate) fn read_move(size: Size, bytes: &[u8]) -> Option<Cell> {
    let number = || bytes.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte));
    size.numbered_move((bytes.len() == bytes_a_move(size)).then(number)?)
}

impl Log {
    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn len_to_last_deed(&self) -> usize {
        self.entries.iter().rposition(|entry| entry.act.is_deed()).map_or(0, |index| index + 1)
    }

    /// How many of the other's acts the author had heard of by its own first `count`.
    pub(crate) fn heard_by(&self, count: usize) -> usize {
        self.entries.iter().take(count).map(|entry| usize::from(entry.heard)).sum()
    }

    /// `heard` is how many of the other's acts the author knows of in all.
    pub(crate) fn push(&mut self, act: Act, heard: usize, key: &SeatKey) {
        let before = self.heard_by(self.len());
        self.entries.push(Entry { heard: heard.saturating_sub(before) as u16, act });
        self.seal = self.seal_by(key);
    }

    pub(crate) fn is_sealed_by(&self, key: &SeatKey) -> bool {
        self.seal == self.seal_by(key)
    }

    fn seal_by(&self, key: &SeatKey) -> [u8; 16] {
        key.derive("log", &to_bytes(&self.entries))
    }

    /// Whether it holds all that another does.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.entries.starts_with(&other.entries)
    }
}

impl Greeting {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::NiceMove, Self::Oops, Self::GoodGame, Self::MustGo];
}
