//! Writing a bot: an editor, a path of exercises, and a class's tournament. See docs/bots.md.

mod boards;
mod by_hand;
mod editor;
mod exercises;
mod player;
mod results;
mod run;
mod shelf;
mod store;
mod task;
#[cfg(test)]
mod tests;
mod tournament;
mod wording;
mod workbench;

use leptos::prelude::*;
use quadrille_study::bots::{Bot, Draft};
use quadrille_table::{Columns, Route};

use self::exercises::Exercises;
use self::shelf::GameAndBot;
use self::store::BotStore;
use self::tournament::TournamentPage;
use self::workbench::Workbench;
use crate::browser::address;
use crate::components::{Loader, PageError, on_demand};
use crate::words::{link_fault, t};

const EXERCISES: &str = "exercises";
const TOURNAMENT: &str = "tournament";

pub const PAGE: Loader<Option<String>> =
    on_demand!(bots, |path: Option<String>| untrack(|| arrive(path.as_deref())));

fn arrive(path: Option<&str>) -> AnyView {
    // A bot's code names the columns in Latin letters, whatever the language.
    provide_context(Columns::default());
    let store = BotStore::of_app();
    let page = match path {
        None => {
            store.open_own();
            view! { <Workbench store><GameAndBot store /></Workbench> }.into_any()
        }
        Some(EXERCISES) => {
            store.open_exercises();
            view! { <Workbench store><Exercises store /></Workbench> }.into_any()
        }
        Some(TOURNAMENT) => view! { <TournamentPage store /> }.into_any(),
        Some(code) => return follow_link(store, code),
    };
    let tab = |own: Option<&str>, words: String| {
        let href = address::href(&Route::Bots(own.map(str::to_owned)));
        view! { <a href=href aria-current={(own == path).then_some("page")}>{words}</a> }
    };
    let tabs = vec![
        tab(None, t!("bots-editor")),
        tab(Some(EXERCISES), t!("bots-exercises")),
        tab(Some(TOURNAMENT), t!("bots-tournament")),
    ];
    view! {
        <div class="bots">
            <nav class="bots-tabs" aria-label=t!("title-bots")>{tabs}</nav>
            {page}
        </div>
    }
    .into_any()
}

/// A linked bot joins the player's own, and is only shown. Its code leaves the address, so that a
/// reload keeps what has been typed since.
fn follow_link(store: BotStore, code: &str) -> AnyView {
    match Bot::from_code(code) {
        Ok(bot) => {
            store.receive(Draft::of(bot));
            address::replace_with(&Route::Bots(None));
            ().into_any()
        }
        Err(fault) => view! { <PageError reason=link_fault(fault) /> }.into_any(),
    }
}
