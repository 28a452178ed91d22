use serde::{Deserialize, Serialize};

use crate::Size;

/// Each side's waters.
pub const GRID: Size = Size::square(10);

/// The house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rules {
    /// Whether ships may touch. If not, they may not meet even at a corner.
    pub touching: bool,
    /// How many shots make a turn.
    pub turns: Turns,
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
    /// Ships may touch, and players fire one shot in turn.
    pub const STANDARD: Self = Self { touching: true, turns: Turns::OneShot };
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}
