//! Proved puzzles: the choice of a game, the daily one, and any one by its link.

mod choice;
mod page;
mod share;
mod store;
#[cfg(test)]
mod tests;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::puzzles::{DailyPuzzles, GAMES, Progress, Puzzle, PuzzleSet};
use quadrille_table::{BadLink, Date, OnceADay};

use self::choice::ChoicePage;
use self::page::PuzzlePage;
use crate::browser::address;
use crate::components::lines::Look;
use crate::components::ui::Keyed;
use crate::components::{Loader, OnDemand, PageError, on_demand};
use crate::games::{PuzzleUser, listing};
use crate::store::{AppStore, DailyDate};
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

    fn game(&self, date: Date) -> GameId {
        match self {
            Self::Daily => DailyPuzzles::game(date),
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
        Some(Ok(request)) => EitherOf3::C(view! { <Fetching request /> }),
    }
}

/// Fetches the set that has the puzzle, and again when the daily one's date changes.
#[component]
fn Fetching(request: Request) -> impl IntoView {
    let day = DailyDate::new(AppStore::from_context().open::<Progress>(Progress::NAME));
    let (is_daily, request) = (matches!(request, Request::Daily), StoredValue::new(request));
    let key = move || is_daily.then(|| day.shown.get());
    let load = move || {
        let game = request.read_value().game(day.shown.get_untracked());
        listing(game).puzzles.expect("the game has puzzles")
    };
    provide_context((request.get_value(), day));
    let input: PuzzleUser = |look, set| view! { <Opening look set /> }.into_any();
    view! { <Keyed key><OnDemand load=load() input /></Keyed> }
}

/// Picks the puzzle, now that its game's set has arrived.
#[component]
fn Opening(look: &'static dyn Look, set: PuzzleSet<'static>) -> impl IntoView {
    let (request, day): (Request, DailyDate) = expect_context();
    let progress = AppStore::from_context().open::<Progress>(Progress::NAME);
    match request {
        Request::Daily => {
            let date = day.shown.get_untracked();
            EitherOf3::A(
                view! { <PuzzlePage look set puzzle=set.daily(date) daily=Some(date) day /> },
            )
        }
        Request::Linked(puzzle) => {
            // A link to a daily puzzle is a way into that same try, while its date is within reach.
            let linked = puzzle.clone();
            let is_its_date = move |&date: &Date| {
                DailyPuzzles::game(date) == linked.game_id() && set.daily(date) == *linked
            };
            let daily = Memo::new(move |_| {
                progress.read().open_dates(day.today.get()).into_iter().find(&is_its_date)
            });
            EitherOf3::B(view! {
                <Keyed key=move || daily.get()>
                    <PuzzlePage look set puzzle=*puzzle.clone() daily=daily.get_untracked() />
                </Keyed>
            })
        }
        Request::Next(game) => {
            // The puzzle's own address takes this one's place, so that a reload stays with it.
            address::replace_with(&progress.read_untracked().next_puzzle(game, set).route());
            EitherOf3::C(())
        }
    }
}
