//! The frame round every page, and the choice of page from the address.

mod entry;
#[cfg(test)]
mod tests;

use leptos::prelude::*;
use leptos_meta::{Meta, Title, provide_meta_context};
use quadrille_engine::GameId;
use quadrille_table::{Course, Place, Route, Transcript};
use web_sys::Event;

pub use self::entry::Entry;

use crate::browser::{address, dom, double_tap, failure};
use crate::components::ui::Keyed;
use crate::components::{BOARD_CURSOR, Bars, Footer, LiveRegion, Masthead, OnDemand, PageError};
use crate::features::guide::Guide;
use crate::features::{
    about, analysis, bots, challenge, daily, distant, home, learn, progress, puzzles, room,
};
use crate::games::{self, listing};
use crate::store::{AppStore, LanguageStore, Platform, ReviewRequest};
use crate::words::{game_title, link_fault, t};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    address::recover_route_from_query();
    let app = AppStore::provide(Platform::browser());
    address::follow_links();
    let place = follow_address(app);
    // A reload or Forward may come to the entry of a sheet that is no longer open.
    address::leave_sheet();
    dom::on_window("popstate", |_: &Event| address::leave_closed_sheet());
    let route = Memo::new(move |_| place.read().route());
    guard_input();

    let language = LanguageStore::new(app);
    Effect::watch(move || language.current.track(), |_, _, _| address::settle(), true);
    dom::on_window("popstate", |_: &Event| address::settle());
    show_panics();
    Effect::watch(move || language.current.track(), move |_, _, _| show_panics(), false);
    let worded = move |words: fn(&Route) -> String| {
        language.current.track();
        words(&route.read())
    };
    let title = Memo::new(move |_| worded(title));
    // For Gomoku's pictures, wherever they stand.
    let has_stones = move || {
        language.current.track();
        games::shows_stones(app.profile.read().gomoku)
    };
    view! {
        <Title text=move || worded(window_title) />
        <Meta name="description" content=move || worded(description) />
        <Meta property="og:title" content=move || title.get() />
        <Masthead title language route />
        <main class:with-stones=has_stones>
            <Keyed key=move || place.read().address(&language.current.read())>
                <CurrentPage route=route.get_untracked() />
            </Keyed>
            <LiveRegion />
            <Keyed key=move || language.current.get()><Bars language /></Keyed>
        </main>
        <Keyed key=move || language.current.get()><Footer /></Keyed>
        <Keyed key=move || route.read().address(&language.current.read())>
            {own_game(&route.read_untracked()).map(|game| view! { <Guide game language /> })}
        </Keyed>
    }
}

fn guard_input() {
    dom::catch_lost_focus(&[BOARD_CURSOR, "h1"]);
    double_tap::guard();
}

fn show_panics() {
    failure::show_panics(t!("crashed-title"), t!("crashed"));
}

/// The game whose own page this is.
fn own_game(route: &Route) -> Option<GameId> {
    if let Route::Play(game) = route { Some(*game) } else { None }
}

/// Each new place starts its page afresh.
fn follow_address(app: AppStore) -> RwSignal<Place> {
    let first = address::place();
    app.lay_table(&first);
    if first.is_real_page()
        && address::is_arrival()
        && let Route::Play(game) = first.route()
    {
        app.offer_game(game);
    }
    let place = RwSignal::new(first);
    address::on_change(move |next| {
        app.announcer.forget_all();
        app.lay_table(&next);
        place.set(next);
        address::enter_place();
        request_animation_frame(|| dom::focus_without_scrolling(dom::find("h1")));
    });
    place
}

#[component]
fn CurrentPage(route: Route) -> impl IntoView {
    let review = |game: Transcript, is_judged| {
        let load = listing(GameId::of(game.variant())).review;
        view! { <OnDemand load input=ReviewRequest { game, is_judged } /> }
    };
    match route {
        Route::Home => view! { <home::Home /> }.into_any(),
        Route::Play(game) => view! { <OnDemand load=listing(game).page input=game /> }.into_any(),
        Route::Shared(game) => review(game, false).into_any(),
        Route::Review(game) => review(game, true).into_any(),
        Route::Invite(game) => {
            view! { <OnDemand load=distant::INVITE_PAGE input=game /> }.into_any()
        }
        Route::Distant(game, code) => {
            view! { <OnDemand load=distant::GAME_PAGE input=(game, code) /> }.into_any()
        }
        Route::Room(path) => view! { <OnDemand load=room::PAGE input=path /> }.into_any(),
        Route::Daily => view! { <OnDemand load=daily::PAGE input=() /> }.into_any(),
        Route::NewChallenge => {
            view! { <OnDemand load=challenge::HIDING_PAGE input=() /> }.into_any()
        }
        Route::Challenge(game) => {
            view! { <OnDemand load=challenge::HUNTING_PAGE input=game /> }.into_any()
        }
        Route::Analysis(code) => view! { <OnDemand load=analysis::PAGE input=code /> }.into_any(),
        Route::Puzzles(path) => view! { <OnDemand load=puzzles::PAGE input=path /> }.into_any(),
        Route::Progress => view! { <OnDemand load=progress::PAGE input=() /> }.into_any(),
        Route::Bots(path) => view! { <OnDemand load=bots::PAGE input=path /> }.into_any(),
        Route::About => view! { <OnDemand load=about::PAGE input=() /> }.into_any(),
        Route::Learn => view! { <OnDemand load=learn::PAGE input=() /> }.into_any(),
        Route::Course(course) => {
            view! { <OnDemand load=learn::COURSE_PAGE input=course /> }.into_any()
        }
        Route::Lesson(course, name) => {
            view! { <OnDemand load=learn::LESSON_PAGE input=(course, name, None) /> }.into_any()
        }
        Route::Minimax(game) => {
            view! { <OnDemand load=learn::LESSON_PAGE input=learn::minimax_at(game) /> }.into_any()
        }
        Route::Broken(fault) => view! { <PageError reason=link_fault(fault) /> }.into_any(),
        Route::Unknown => view! { <PageError reason=t!("no-such-page") /> }.into_any(),
    }
}

fn title(route: &Route) -> String {
    match route {
        Route::Home => t!("site-title"),
        Route::Play(game) | Route::Distant(game, _) => game_title(*game),
        Route::Invite(game) => t!("title-invite", game = game_title(*game)),
        Route::Shared(game) => games::title(game.variant()),
        Route::Review(game) => t!("title-review", game = games::title(game.variant())),
        Route::Room(_) => t!("title-room"),
        Route::Daily => t!("title-daily"),
        Route::NewChallenge | Route::Challenge(_) => t!("title-challenge"),
        Route::Analysis(_) => t!("title-analysis"),
        Route::Puzzles(_) => t!("title-puzzles"),
        Route::Progress => t!("title-progress"),
        Route::Bots(_) => t!("title-bots"),
        Route::About => t!("title-about"),
        Route::Learn => t!("title-learn"),
        Route::Course(Course::Game(game)) | Route::Lesson(Course::Game(game), _) => {
            t!("title-course", game = game_title(*game))
        }
        Route::Course(_) | Route::Lesson(..) | Route::Minimax(_) => t!("course-computer"),
        Route::Broken(_) => t!("title-broken-link"),
        Route::Unknown => t!("title-not-found"),
    }
}

/// A search engine runs the app, so a real page keeps the words that the build gave it.
fn window_title(route: &Route) -> String {
    let own = route.page_name().map(|name| t!(&format!("page-title-{name}")));
    t!("page-title", title = own.unwrap_or_else(|| title(route)))
}

fn description(route: &Route) -> String {
    let own = route.page_name().map(|name| t!(&format!("page-description-{name}")));
    own.unwrap_or_else(|| t!("site-description"))
}
