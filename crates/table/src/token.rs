use std::fmt;

use quadrille_engine::Seat;
use serde::{Deserialize, Serialize};

/// The mark that a seat plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    #[default]
    X,
    O,
}

impl Token {
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// A seat's token, where `self` is Player 1's. Also Player 1's, where `self` is that seat's.
    #[must_use]
    pub fn for_seat(self, seat: Seat) -> Self {
        match seat {
            Seat::First => self,
            Seat::Second => self.other(),
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}
