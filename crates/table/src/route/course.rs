use quadrille_engine::GameId;

/// What a course is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    Game(GameId),
    /// How the computer thinks.
    Computer,
}

impl Course {
    /// In the order in which they are offered.
    pub fn all() -> impl Iterator<Item = Self> {
        GameId::ALL.iter().copied().map(Self::Game).chain([Self::Computer])
    }

    /// Its name in addresses, in storage and in the catalogue.
    pub const fn slug(self) -> &'static str {
        match self {
            Self::Game(game) => game.slug(),
            Self::Computer => "computer",
        }
    }
}
