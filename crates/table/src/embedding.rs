//! The address that shows one game alone, for another site's frame.

use quadrille_engine::GameId;

use crate::{Controller, Route};

const START: &str = "#/embed";

/// A game against the computer. It is no [`Route`], since nothing leads to it or from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Embedding {
    pub game: GameId,
    pub strength: Controller,
}

/// The part of such an address that names nothing of ours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadEmbedding {
    Game,
    Strength(GameId),
}

impl Embedding {
    /// Reads an address from its `#`. `None` if it asks for anything else.
    pub fn parse(fragment: &str) -> Option<Result<Self, BadEmbedding>> {
        let path = fragment.strip_prefix(START)?.split(['?', '&']).next()?.to_ascii_lowercase();
        (path.is_empty() || path.starts_with('/')).then(|| Self::from_path(path.trim_matches('/')))
    }

    fn from_path(path: &str) -> Result<Self, BadEmbedding> {
        let (slug, name) = path.split_once('/').unwrap_or((path, Controller::FIRST_RUNG.id()));
        let game = GameId::from_slug(slug).ok_or(BadEmbedding::Game)?;
        let is_named = |&it: &Controller| name == strength_name(it) || name == it.id();
        let strength = Controller::ladder(game.default_variant()).find(is_named);
        Ok(Self { game, strength: strength.ok_or(BadEmbedding::Strength(game))? })
    }

    /// The address from the site's root. The page that it starts from gives the language.
    pub fn address(self, language: &str) -> String {
        let page = Route::Play(self.game).address(language);
        format!("{page}{START}/{}/{}", self.game.slug(), strength_name(self.strength))
    }
}

impl BadEmbedding {
    /// What that part may say.
    pub fn choices(self) -> Vec<&'static str> {
        match self {
            Self::Game => GameId::ALL.iter().map(|game| game.slug()).collect(),
            Self::Strength(game) => {
                Controller::ladder(game.default_variant()).map(strength_name).collect()
            }
        }
    }
}

/// As the English page calls it.
fn strength_name(strength: Controller) -> &'static str {
    if strength == Controller::CLEVER { "full" } else { strength.id() }
}
