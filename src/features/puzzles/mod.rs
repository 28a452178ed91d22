//! Proved puzzles: the choice of a game, the daily one, and any one by its link.

mod board;
mod choice;
mod page;
mod playback;
mod share;
mod store;
#[cfg(test)]
mod tests;

use leptos::either::{Either, EitherOf3};
use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_puzzles::{DailyPuzzles, GAMES, Progress, Puzzle, PuzzleSet};
use quadrille_table::{BadLink, Date};

use self::choice::ChoicePage;
use self::page::PuzzlePage;
use crate::browser::{address, clock};
use crate::components::lines::Look;
use crate::components::{Loader, OnDemand, PageError, on_demand};
use crate::games::{PuzzleUser, listing};
use crate::store::AppStore;
use crate::words::link_fault;

pub const PAGE: Loader<Option<String>> =
    on_demand!(puzzles, |path: Option<String>| view! { <Arrival path /> });

/// What follows `#/puzzles/` in an address.
#[derive(Clone)]
enum Request {
    Daily,
    /// Whichever of a game's puzzles fits the player.
    Next(GameId),
    Linked(Box<Puzzle>),
}

impl Request {
    fn parse(path: &str) -> Result<Self, BadLink> {
        match GAMES.into_iter().find(|game| path.starts_with(game.slug())) {
            Some(game) => Ok(Self::Next(game)),
            None if path.starts_with(DailyPuzzles::PATH) => Ok(Self::Daily),
            None => Puzzle::from_code(path).map(Box::new).map(Self::Linked),
        }
    }

    fn game(&self, today: Date) -> GameId {
        match self {
            Self::Daily => DailyPuzzles::game(today),
            Self::Next(game) => *game,
            Self::Linked(puzzle) => puzzle.game_id(),
        }
    }
}

#[component]
fn Arrival(path: Option<String>) -> impl IntoView {
    match path.as_deref().map(Request::parse) {
        None => EitherOf3::A(view! { <ChoicePage /> }),
        Some(Err(fault)) => EitherOf3::B(view! { <PageError reason=link_fault(fault) /> }),
        Some(Ok(request)) => {
            let today = clock::today();
            let load = listing(request.game(today)).puzzles.expect("the game has puzzles");
            provide_context((request, today));
            let input: PuzzleUser = |look, set| view! { <Opening look set /> }.into_any();
            EitherOf3::C(view! { <OnDemand load input /> })
        }
    }
}

/// Picks the puzzle, now that its game's set has arrived.
#[component]
fn Opening(look: &'static dyn Look, set: PuzzleSet<'static>) -> impl IntoView {
    let (request, today): (Request, Date) = expect_context();
    let puzzle = match request {
        Request::Daily => set.daily(today),
        Request::Linked(puzzle) => *puzzle,
        Request::Next(game) => {
            let progress = AppStore::from_context().open::<Progress>(Progress::NAME);
            // The puzzle's own address takes this one's place, so that a reload stays with it.
            address::replace_with(&progress.read_untracked().next_puzzle(game, set).route());
            return Either::Left(());
        }
    };
    let is_daily = DailyPuzzles::game(today) == puzzle.game_id() && set.daily(today) == puzzle;
    Either::Right(view! { <PuzzlePage look set puzzle daily=is_daily.then_some(today) /> })
}
