use crate::Variant;
use crate::protocol::Idea;

/// A game as the site lists it, with a page of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    slug: &'static str,
    default_variant: Variant,
}

impl GameId {
    pub(crate) const fn new(slug: &'static str, default_variant: Variant) -> Self {
        Self { slug, default_variant }
    }

    /// The game whose page a variant is at home on.
    pub fn of(variant: Variant) -> Self {
        variant.rules().page()
    }

    /// The game with this name in addresses.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|game| game.slug == slug)
    }

    /// Its name in addresses and in storage.
    pub const fn slug(self) -> &'static str {
        self.slug
    }

    /// The rules that its page starts with.
    pub const fn default_variant(self) -> Variant {
        self.default_variant
    }

    /// The ideas that its puzzles and reviews name, the simplest first.
    pub fn ideas(self) -> &'static [Idea] {
        self.default_variant.rules().ideas()
    }

    /// Whether its page lets players choose a variant.
    pub fn offers(self, variant: Variant) -> bool {
        variant.rules().is_offered_on(self)
    }
}
