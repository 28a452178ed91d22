use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::ShipKind;
use crate::protocol::{Why, why};

/// Which ships make a fleet: how many it has of each size.
///
/// In JSON it is a list of their sizes. Ships of one size are alike, but for the standard fleet's
/// Cruiser and Submarine.
///
/// ```
/// use quadrille_engine::battleship::{Lineup, ShipKind};
///
/// let ships = Lineup::new(&[1, 4, 1])?;
/// assert_eq!(ships.to_string(), "4 1 1");
/// assert_eq!(ships.count(ShipKind::PatrolBoat), 2);
/// # Ok::<(), quadrille_engine::battleship::BadLineup>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lineup([u8; Self::LONGEST as usize]);

/// Why some ships make no fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum BadLineup {
    /// There are none, or too many.
    Count,
    /// No ship has one of the sizes.
    Size,
    /// They cannot all lie on the grid without touching.
    NoRoom,
}

impl BadLineup {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match self {
            Self::Count => why!("fleet-count", most = Lineup::MOST_SHIPS),
            Self::Size => why!("fleet-size", most = u32::from(Lineup::LONGEST)),
            Self::NoRoom => why!("fleet-no-room"),
        }
    }
}

impl Lineup {
    /// The most ships in a fleet.
    pub const MOST_SHIPS: usize = 12;
    /// The most cells in a ship.
    pub const LONGEST: u8 = 5;
    /// 5 4 3 3 2.
    pub const STANDARD: Self = Self([0, 1, 2, 1, 1]);
    /// 4 3 3 2 2 2 1 1 1 1.
    pub const RUSSIAN: Self = Self([4, 3, 2, 1, 0]);
    /// 5 4 4 3 3 3 2 2 2 2.
    pub const GERMAN: Self = Self([0, 4, 3, 2, 1]);

    /// Ships of these sizes, in any order.
    pub fn new(sizes: &[u8]) -> Result<Self, BadLineup> {
        if !(1..=Self::MOST_SHIPS).contains(&sizes.len()) {
            return Err(BadLineup::Count);
        }
        let mut counts = [0; Self::LONGEST as usize];
        for &size in sizes {
            *counts.get_mut(usize::from(size).wrapping_sub(1)).ok_or(BadLineup::Size)? += 1;
        }
        Ok(Self(counts))
    }

    /// The same, with another number of ships of one size.
    pub fn with(self, size: u8, count: usize) -> Result<Self, BadLineup> {
        let others = self.sizes().filter(|&other| other != size);
        let sizes = others.chain(std::iter::repeat_n(size, count)).take(Self::MOST_SHIPS + 1);
        Self::new(&sizes.collect::<Vec<_>>())
    }

    /// Whether it is the five ships that the game has unless told otherwise.
    pub fn is_standard(&self) -> bool {
        *self == Self::STANDARD
    }

    /// How many ships it has in all.
    pub fn total(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// How many ships it has of a kind.
    pub fn count(self, kind: ShipKind) -> usize {
        let submarines = usize::from(self.is_standard());
        let of_size = usize::from(self.0[usize::from(kind.size()) - 1]);
        if kind == ShipKind::Submarine {
            submarines
        } else if kind == ShipKind::Cruiser {
            of_size - submarines
        } else {
            of_size
        }
    }

    /// Each ship's kind, longest first.
    pub fn kinds(self) -> impl Iterator<Item = ShipKind> + Clone {
        let each = move |kind| std::iter::repeat_n(kind, self.count(kind));
        ShipKind::EVERY.into_iter().flat_map(each)
    }

    /// The kinds that it has, once each.
    pub fn distinct_kinds(self) -> impl Iterator<Item = ShipKind> + Clone {
        ShipKind::EVERY.into_iter().filter(move |&kind| self.count(kind) > 0)
    }

    /// Each ship's size, longest first.
    pub fn sizes(self) -> impl Iterator<Item = u8> + Clone {
        self.kinds().map(ShipKind::size)
    }
}

impl Default for Lineup {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sizes().map(|size| size.to_string()).collect::<Vec<_>>().join(" "))
    }
}

/// Takes sizes with spaces, commas or hyphens between them.
impl FromStr for Lineup {
    type Err = BadLineup;

    fn from_str(text: &str) -> Result<Self, BadLineup> {
        let words = text.split([' ', ',', '-']).filter(|word| !word.is_empty());
        let sizes: Result<Vec<u8>, _> = words.map(str::parse).collect();
        Self::new(&sizes.map_err(|_| BadLineup::Size)?)
    }
}

impl Serialize for Lineup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sizes().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Lineup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sizes = Vec::<u32>::deserialize(deserializer)?.into_iter();
        let sizes: Vec<_> = sizes.map(|size| size.try_into().unwrap_or(u8::MAX)).collect();
        Self::new(&sizes).map_err(D::Error::custom)
    }
}
