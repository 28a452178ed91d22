use serde::{Deserialize, Serialize};

use super::{BadLineup, Lineup, packing};
use crate::{Size, Variant};

/// Each side's waters.
pub const GRID: Size = Size::square(10);

/// The house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// Whether ships may touch. If not, they may not meet even at a corner.
    pub touching: bool,
    /// How many shots make a turn.
    pub turns: Turns,
    /// The ships of each fleet.
    #[serde(default, skip_serializing_if = "Lineup::is_standard")]
    pub ships: Lineup,
}

/// How many shots make a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Turns {
    /// One shot each.
    OneShot,
    /// A hit earns another shot.
    HitAgain,
    /// One shot for each of the player's ships afloat, all aimed before any is reported.
    Salvo,
}

impl Rules {
    /// Five ships that may touch, and one shot in turn.
    pub const STANDARD: Self =
        Self { touching: true, turns: Turns::OneShot, ships: Lineup::STANDARD };
    /// Ten ships of 4 to 1 that may not touch, and another shot after a hit.
    pub const RUSSIAN: Self =
        Self { touching: false, turns: Turns::HitAgain, ships: Lineup::RUSSIAN };
    /// Ten ships of 5 to 2 that may not touch, and one shot in turn.
    pub const GERMAN: Self = Self { touching: false, turns: Turns::OneShot, ships: Lineup::GERMAN };
    /// The sets that have names, each with ships of its own.
    pub const NAMED: [Self; 3] = [Self::STANDARD, Self::RUSSIAN, Self::GERMAN];

    /// Whether their ships are those of a named set.
    pub fn has_named_ships(self) -> bool {
        Self::NAMED.iter().any(|named| named.ships == self.ships)
    }

    /// The same rules, if a fleet can obey them.
    pub fn checked(self) -> Result<Self, BadLineup> {
        packing::packed(self).map(|_| self).ok_or(BadLineup::NoRoom)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

/// A variant's house rules: the standard ones, if it is another game's.
pub fn house_rules(variant: Variant) -> Rules {
    if let Variant::Battleship(rules) = variant { rules } else { Rules::STANDARD }
}
