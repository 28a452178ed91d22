use leptos::prelude::*;
use quadrille_table::Route;

use super::ui::{Icon, icons};
use crate::words::t;

/// The site's five places. On a phone it stands along the bottom of the window.
#[component]
pub fn Navigation(#[prop(into)] current: Signal<Route>) -> impl IntoView {
    let link = move |route: Route, icon, words: String, longer: Option<String>| {
        let href = route.href();
        let is_current = move || (*current.read() == route).then_some("page");
        view! {
            <a href=href aria-label=longer aria-current=is_current>
                <Icon outline=icon />
                <span>{words}</span>
            </a>
        }
    };
    view! {
        <nav aria-label=t!("site-navigation")>
            {link(Route::Home, icons::GRID, t!("title-games"), None)}
            {link(Route::Puzzles(None), icons::PUZZLE, t!("title-puzzles"), None)}
            {link(Route::Daily, icons::CALENDAR, t!("title-daily"), None)}
            {link(Route::Learn, icons::BOOK, t!("learn"), Some(t!("learn-in-full")))}
            {link(Route::Statistics, icons::BARS, t!("title-statistics"), None)}
        </nav>
    }
}
