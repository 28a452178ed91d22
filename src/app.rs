//! The frame round every page, and the choice of page from the address.

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};
use quadrille_table::{Route, Ruleset};

use crate::browser::{address, dom};
use crate::catalog::listing;
use crate::components::masthead::{Footer, Masthead};
use crate::components::messages::{Bars, LiveRegion};
use crate::components::turn_line::BOARD_CURSOR;
use crate::opening::step;
use crate::pages;
use crate::reactive::{afresh, memo, text};
use crate::store::{Suite, Surroundings};

const DESCRIPTION: &str = "Tic-tac-toe, Battleship, Ultimate tic-tac-toe and Gomoku, against a friend or \
    a computer that shows how it thinks. Free, and works offline.";

#[component]
pub(crate) fn App() -> impl IntoView {
    provide_meta_context();
    let suite = Suite::provide(Surroundings::of_browser());
    let route = RwSignal::new(address::current());
    dom::on_window("hashchange", move |_| {
        suite.voice.hush();
        route.set(address::current());
        window().scroll_to_with_x_and_y(0.0, 0.0);
        dom::focus_soon("h1");
    });
    dom::catch_lost_focus(&[BOARD_CURSOR, "h1"]);
    let title = text(move || title(&route.read()));
    let is_home = memo(move || *route.read() == Route::Home);
    let description = move || match *route.read() {
        Route::Play(game) => listing(game).blurb,
        _ => DESCRIPTION,
    };
    let page = move || step(move || page(route.get()));
    let page = afresh(Signal::derive(move || route.read().href()), page);
    view! {
        {step(move || view! {
            <Title text=move || if is_home.get() { title.get() } else { title.get() + " · Quadrille" } />
            <Meta name="description" content=description />
            <Meta property="og:title" content=move || title.get() />
        }.into_any())}
        {step(move || view! { <Masthead title is_home /> }.into_any())}
        <main>{page} <LiveRegion /> <Bars /></main>
        <Footer />
    }
}

fn title(route: &Route) -> String {
    match route {
        Route::Home => "Quadrille: pencil-and-paper games",
        Route::Play(game) => game.title(),
        Route::Daily => "Daily fleet",
        Route::NewChallenge | Route::Challenge(_) => "Battleship challenge",
        Route::Shared(game) => return Ruleset(game.record.setup().variant()).title(),
        Route::Review(game) => {
            return format!("Review: {}", Ruleset(game.record.setup().variant()).title());
        }
        Route::Statistics => "Statistics",
        Route::Learn => "How the computer thinks",
        Route::Broken(_) => "Broken link",
        Route::Unknown => "Page not found",
    }
    .to_owned()
}

fn page(route: Route) -> AnyView {
    match route {
        Route::Home => pages::home::page(),
        Route::Play(game) => (listing(game).page)(),
        Route::Broken(fault) => pages::lost::page(fault.to_string()),
        Route::Unknown => pages::lost::page("There is no page at this address.".into()),
        other => pages::deferred::page(other),
    }
}
