use leptos::prelude::*;
use quadrille_table::Route;

use super::ui::{Icon, icons};
use crate::browser::address;
use crate::words::t;

/// The site's four tabs. On a phone they stand along the bottom of the window.
#[component]
pub fn Navigation(#[prop(into)] current: Signal<Route>) -> impl IntoView {
    let tab = move |route: Route, icon, words: String| {
        let href = address::href(&route);
        let standing = move || match &*current.read() {
            page if *page == route => Some("page"),
            page => (tab_of(page).as_ref() == Some(&route)).then_some("true"),
        };
        view! {
            <a href=href aria-current=standing>
                <Icon outline=icon />
                <span>{words}</span>
            </a>
        }
    };
    view! {
        <nav aria-label=t!("site-navigation")>
            {tab(Route::Home, icons::GRID, t!("title-play"))}
            {tab(Route::Puzzles(None), icons::PUZZLE, t!("title-puzzles"))}
            {tab(Route::Learn, icons::BOOK, t!("learn"))}
            {tab(Route::Progress, icons::BARS, t!("title-progress"))}
        </nav>
    }
}

/// The first page of the tab that a page belongs to.
fn tab_of(page: &Route) -> Option<Route> {
    match page {
        Route::Home
        | Route::Play(_)
        | Route::Invite(_)
        | Route::Distant(..)
        | Route::Room(_)
        | Route::NewChallenge
        | Route::Challenge(_)
        | Route::Shared(_)
        | Route::Review(_) => Some(Route::Home),
        Route::Puzzles(_) | Route::Daily => Some(Route::Puzzles(None)),
        Route::Learn
        | Route::Course(_)
        | Route::Lesson(..)
        | Route::Minimax(_)
        | Route::Bots(_)
        | Route::Analysis(_) => Some(Route::Learn),
        Route::Progress => Some(Route::Progress),
        Route::About | Route::Broken(_) | Route::Unknown => None,
    }
}
