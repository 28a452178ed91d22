//! A folder for each game, and the one list of them. No game imports another.

pub mod battleship;
mod dots_and_boxes;
mod four_in_a_row;
mod gomoku;
mod line_game;
#[cfg(test)]
mod tests;
mod tic_tac_toe;
mod ultimate;

use leptos::prelude::{AnyView, Callback};
use quadrille_distant::Invitation;
use quadrille_engine::{GameId, Variant};
use quadrille_study::puzzles::PuzzleSet;

pub use self::gomoku::shows_stones;
pub use self::line_game::with_look;

use crate::components::Loader;
use crate::components::lines::Look;
use crate::store::{ReviewRequest, RuleChoice};
use crate::words::{game_title, t};

/// Its length makes the build fail while one of the engine's games has no listing.
const LISTINGS: &[Listing; GameId::ALL.len()] = &[
    tic_tac_toe::LISTING,
    battleship::LISTING,
    ultimate::LISTING,
    gomoku::LISTING,
    four_in_a_row::LISTING,
    dots_and_boxes::LISTING,
];

/// All that the rest of the app knows of a game. Its name, blurb and rules are in the catalogue,
/// under its slug.
pub struct Listing {
    pub id: GameId,
    /// The markup of an SVG image, styled by the page's own stylesheets.
    pub picture: &'static str,
    /// The same, for each of the first lines of its rules.
    pub rule_pictures: &'static [&'static str],
    /// Words for how some rules differ from the game's usual ones, if they do.
    pub differences: fn(Variant) -> Option<String>,
    /// Its own controls for choosing rules.
    pub rule_choices: Option<Loader<RuleChoice>>,
    /// The title of their fold at the table.
    pub rules_title: fn() -> String,
    /// Its table keeps the seats' dropdowns, the choice of token and `Reset Game` in sight.
    pub has_settings_in_sight: bool,
    pub page: Loader<GameId>,
    /// The page for playing a distant friend.
    pub distant: Loader<Invitation>,
    pub review: Loader<ReviewRequest>,
    /// Hands its look to a feature that draws its board, if it hides nothing.
    pub look: Option<Loader<LookUser>>,
    /// Hands over its look and its set of puzzles, if it has one.
    pub puzzles: Option<Loader<PuzzleUser>>,
}

pub type LookUser = Callback<&'static dyn Look, AnyView>;
pub type PuzzleUser = fn(&'static dyn Look, PuzzleSet<'static>) -> AnyView;

impl Listing {
    pub fn blurb(&self) -> String {
        t!(&format!("blurb-{}", self.id.slug()))
    }
}

pub fn listing(game: GameId) -> &'static Listing {
    LISTINGS.iter().find(|listing| listing.id == game).expect("every game of the engine is listed")
}

/// A game's name, with any unusual rules.
pub fn title(variant: Variant) -> String {
    let game = GameId::of(variant);
    match (listing(game).differences)(variant) {
        Some(rules) => t!("title-with-rules", game = game_title(game), rules = rules),
        None => game_title(game),
    }
}
