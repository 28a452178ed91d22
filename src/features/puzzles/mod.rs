//! Proved puzzles: the choice of a game or an idea, the daily ones, and any one by its link.

mod choice;
mod levels;
mod page;
mod share;
mod store;
#[cfg(test)]
mod tests;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::puzzles::{
    DailyLevel, DailyPuzzles, GAMES, Progress, Puzzle, PuzzleOfDay, PuzzleSet, Topic,
};
use quadrille_table::{BadLink, Date, OnceADay};

use self::choice::ChoicePage;
use self::page::PuzzlePage;
use crate::browser::{address, clock};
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
    Daily(DailyLevel),
    /// Whichever of a game's puzzles fits the player.
    Next(GameId, Topic),
    /// The topic is that of the puzzles to follow.
    Linked(Box<Puzzle>, Topic),
}

impl Request {
    fn parse(path: &str) -> Result<Self, BadLink> {
        let (path, topic) = Topic::split(path);
        if let Some(game) = GAMES.into_iter().find(|game| path.starts_with(game.slug())) {
            Ok(Self::Next(game, topic))
        } else if let Some(level) = DailyLevel::from_path(path) {
            Ok(Self::Daily(level))
        } else {
            Ok(Self::Linked(Box::new(Puzzle::from_code(path)?), topic))
        }
    }

    fn game(&self, date: Date) -> GameId {
        match self {
            Self::Daily(_) => DailyPuzzles::game(date),
            Self::Next(game, _) => *game,
            Self::Linked(puzzle, _) => puzzle.game_id(),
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
    let progress = AppStore::from_context().open::<Progress>(Progress::NAME);
    let level = if let Request::Daily(level) = request { Some(level) } else { None };
    let day = DailyDate::new(move || progress.read().at(level.unwrap_or_default()));
    let request = StoredValue::new(request);
    let key = move || level.map(|_| day.shown.get());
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
        Request::Daily(level) => {
            let daily = level.on(day.shown.get_untracked());
            EitherOf3::A(
                view! { <PuzzlePage look set puzzle=set.daily(daily) daily=Some(daily) day /> },
            )
        }
        Request::Linked(puzzle, topic) => {
            // A link to a daily puzzle is a way into that same try, while its date is within reach.
            let linked = puzzle.clone();
            let is_its_day = move |&day: &PuzzleOfDay| {
                DailyPuzzles::game(day.date) == linked.game_id() && set.daily(day) == *linked
            };
            let daily = Memo::new(move |_| {
                DailyLevel::ALL.into_iter().find_map(|level| {
                    let dates = progress.read().at(level).open_dates(day.today.get());
                    dates.into_iter().map(|date| level.on(date)).find(&is_its_day)
                })
            });
            EitherOf3::B(view! {
                <Keyed key=move || daily.get()>
                    <PuzzlePage look set puzzle=*puzzle.clone() daily=daily.get_untracked() topic />
                </Keyed>
            })
        }
        Request::Next(game, topic) => {
            let puzzle = progress.update(|it| it.deal(game, set, topic, clock::today()));
            // The puzzle's own address takes this one's place, so that a reload stays with it.
            address::replace_with(&topic.route_of(&puzzle));
            EitherOf3::C(())
        }
    }
}
