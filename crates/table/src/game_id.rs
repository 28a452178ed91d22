use quadrille_engine::{Variant, battleship, mnk, ultimate};

/// A game with a page and a table of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameId {
    TicTacToe,
    Battleship,
    Ultimate,
    Gomoku,
}

impl GameId {
    pub const ALL: [Self; 4] = [Self::TicTacToe, Self::Battleship, Self::Ultimate, Self::Gomoku];

    fn particulars(self) -> (&'static str, &'static str, Variant) {
        match self {
            Self::TicTacToe => ("tic-tac-toe", "Tic-tac-toe", Variant::Mnk(mnk::Rules::CLASSIC)),
            Self::Battleship => {
                ("battleship", "Battleship", Variant::Battleship(battleship::Rules::STANDARD))
            }
            Self::Ultimate => {
                ("ultimate", "Ultimate tic-tac-toe", Variant::Ultimate(ultimate::Rules::Standard))
            }
            Self::Gomoku => ("gomoku", "Gomoku", Variant::Mnk(mnk::Rules::GOMOKU)),
        }
    }

    /// Its name in addresses and in storage.
    pub fn slug(self) -> &'static str {
        self.particulars().0
    }

    pub fn title(self) -> &'static str {
        self.particulars().1
    }

    pub fn default_variant(self) -> Variant {
        self.particulars().2
    }

    pub(crate) fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|game| game.slug() == slug)
    }

    /// The page on which a variant is at home.
    pub fn of(variant: Variant) -> Self {
        match variant {
            Variant::Battleship(_) => Self::Battleship,
            Variant::Ultimate(_) => Self::Ultimate,
            Variant::Mnk(mnk::Rules::GOMOKU) => Self::Gomoku,
            _ => Self::TicTacToe,
        }
    }

    /// A custom tic-tac-toe board may happen to be Gomoku's.
    pub(crate) fn offers(self, variant: Variant) -> bool {
        Self::of(variant) == self || (self == Self::TicTacToe && matches!(variant, Variant::Mnk(_)))
    }
}
