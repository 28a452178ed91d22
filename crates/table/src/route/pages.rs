//! The site's real pages, each a folder on the host, and where every route stands among them.

use quadrille_engine::GameId;
use quadrille_engine::battleship::BATTLESHIP;

use super::Route;

/// The pages of this language stand in the site's root. Each other language has a folder.
pub const ROOT_LANGUAGE: &str = "en";

impl Route {
    /// The routes for which the build writes a page in each language.
    pub fn real_pages() -> impl Iterator<Item = Self> {
        let games = GameId::ALL.iter().map(|&game| Self::Play(game));
        [Self::Home].into_iter().chain(games).chain([Self::Puzzles(None), Self::Learn])
    }

    /// What a real page's title and description are called in the catalogue.
    pub fn page_name(&self) -> Option<String> {
        let name = if *self == Self::Home { "home".to_owned() } else { self.path() };
        Self::real_pages().any(|page| page == *self).then_some(name)
    }

    /// The address from the site's root, such as `ru/battleship/`. A route with no page of its own
    /// follows a `#` on the nearest, whose card a chat then shows.
    pub fn address(&self, language: &str) -> String {
        let page = self.nearest_page();
        let fragment = if page == *self { String::new() } else { self.fragment() };
        page.folder(language) + &fragment
    }

    /// The way back from that address to the site's root: `./`, `../` or `../../`.
    pub fn way_to_root(&self, language: &str) -> String {
        match self.nearest_page().folder(language).matches('/').count() {
            0 => "./".to_owned(),
            depth => "../".repeat(depth),
        }
    }

    fn folder(&self, language: &str) -> String {
        let names = [if language == ROOT_LANGUAGE { "" } else { language }, &self.path()];
        names.iter().filter(|name| !name.is_empty()).flat_map(|name| [name, "/"]).collect()
    }

    pub(super) fn nearest_page(&self) -> Self {
        match self {
            Self::Play(game) | Self::Invite(game) | Self::Distant(game, _) => Self::Play(*game),
            Self::Challenge(game) | Self::Shared(game) | Self::Review(game) => {
                Self::Play(GameId::of(game.variant()))
            }
            Self::Daily | Self::NewChallenge => Self::Play(BATTLESHIP),
            Self::Puzzles(_) => Self::Puzzles(None),
            Self::Learn | Self::Course(_) | Self::Lesson(..) | Self::Minimax(_) => Self::Learn,
            Self::Home
            | Self::Room(_)
            | Self::Analysis(_)
            | Self::Bots(_)
            | Self::Progress
            | Self::About
            | Self::Broken(_)
            | Self::Unknown => Self::Home,
        }
    }
}
