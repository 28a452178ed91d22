//! Finding one of our links in whatever a player has pasted.

use quadrille_engine::GameId;

use super::{Route, tidy, unescaped, unplayed_solo, without_secrets};
use crate::{BadLink, Sections, Transcript};

/// Every code of a distant game holds a key, so it is longer than this.
const DISTANT_CODE_START: usize = 40;

/// How surely a piece of text is the link that was meant, the surest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    Code,
    BrokenCode,
    /// It may be only a hashtag.
    PageName,
}

impl Route {
    /// Where a pasted text leads. It may hold a link from any host among other words, or only the
    /// end of one. A link that cannot be opened gives [`Self::Broken`].
    pub fn find_in(pasted: &str) -> Option<Self> {
        let text = unescaped(pasted);
        // White space is a line break within a link, or else the link's end.
        let fragments = text.split('#').skip(1).flat_map(|rest| [rest, first_word(rest)]);
        let linked = fragments.map(Self::parse).filter(|route| route.evidence().is_some());
        let path = || Some(Self::parse(&text)).filter(|it| it.evidence() == Some(Evidence::Code));
        let found = linked.min_by_key(Self::evidence).or_else(path);
        found.or_else(|| real_page(&text)).or_else(|| of_code(tidy(&text)))
    }

    fn evidence(&self) -> Option<Evidence> {
        match self {
            Self::Challenge(_)
            | Self::Shared(_)
            | Self::Review(_)
            | Self::Minimax(_)
            | Self::Distant(..)
            | Self::Room(Some(_))
            | Self::Analysis(Some(_))
            | Self::Bots(Some(_))
            | Self::Puzzles(Some(_)) => Some(Evidence::Code),
            Self::Broken(_) => Some(Evidence::BrokenCode),
            Self::Play(_)
            | Self::Invite(_)
            | Self::Daily
            | Self::NewChallenge
            | Self::Room(None)
            | Self::Analysis(None)
            | Self::Bots(None)
            | Self::Puzzles(None)
            | Self::Progress
            | Self::About
            | Self::Learn
            | Self::Course(_)
            | Self::Lesson(..) => Some(Evidence::PageName),
            Self::Home | Self::Unknown => None,
        }
    }
}

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap_or_default()
}

/// The first real page whose address stands in a text, with no route after it.
fn real_page(text: &str) -> Option<Route> {
    let addresses =
        text.split_whitespace().filter(|word| word.contains('/') && !word.contains("#/"));
    addresses.filter_map(|address| address.split(['?', '#']).next()).find_map(|path| {
        Route::page_at(path.trim_matches(|mark: char| !mark.is_ascii_alphanumeric()))
    })
}

/// The page that opens a code which has come without its address.
fn of_code(code: String) -> Option<Route> {
    if is_distant(&code) {
        // The code names its own game, which its page goes by.
        return Some(Route::Distant(GameId::ALL[0], code));
    }
    match Transcript::from_start_of(&code) {
        Ok((game, _)) => {
            let challenge = unplayed_solo(game.clone()).map(Route::Challenge);
            let route = challenge.or_else(|_| without_secrets(game).map(Route::Shared));
            Some(route.unwrap_or_else(Route::Broken))
        }
        Err(BadLink::Newer) if Sections::from_start_of(&code).is_ok() => {
            Some(Route::Analysis(Some(code)))
        }
        Err(_) => None,
    }
}

/// Only its page can read such a code. No other kind starts with a 0.
fn is_distant(code: &str) -> bool {
    let is_symbol = |mark: &u8| matches!(mark, b'0'..=b'9' | b'a'..=b'v');
    let start = code.as_bytes().get(..DISTANT_CODE_START);
    code.starts_with('0') && start.is_some_and(|start| start.iter().all(is_symbol))
}
