use quadrille_engine::Seat;
use quadrille_engine::protocol::Level;
use serde::{Deserialize, Serialize};

/// Who is in a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    #[default]
    Human,
    Hopeless,
    Easy,
    Medium,
    Clever,
}

impl Player {
    /// Links hold a player's place in this list, so it may only grow at its end.
    pub const ALL: [Self; 5] =
        [Self::Human, Self::Hopeless, Self::Easy, Self::Medium, Self::Clever];

    /// The level at which a computer plays; `None` for a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Hopeless => Some(Level::Hopeless),
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Clever => Some(Level::Clever),
        }
    }

    pub fn is_human(self) -> bool {
        self == Self::Human
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "Human",
            Self::Hopeless => "Hopeless",
            Self::Easy => "Clever (Easy)",
            Self::Medium => "Clever (Medium)",
            Self::Clever => "Clever",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Token {
    #[default]
    X,
    O,
}

impl Token {
    /// A seat's token, where `self` is Player 1's. Also Player 1's, where `self` is that seat's.
    #[must_use]
    pub fn for_seat(self, seat: Seat) -> Self {
        match (self, seat) {
            (token, Seat::First) => token,
            (Self::X, Seat::Second) => Self::O,
            (Self::O, Seat::Second) => Self::X,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}
