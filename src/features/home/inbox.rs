//! The games with friends that are under way or have news. Distant ones are fetched only for a
//! player who has some.

use leptos::prelude::*;
use leptos_meta::Title;
use quadrille_distant::{Listed, Status};
use quadrille_engine::GameId;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_table::battleship::Challenges;
use quadrille_table::{DISTANT_GAMES, ROOMS, Route};

use crate::browser::address;
use crate::components::ui::{Icon, icons};
use crate::components::{Loader, OnDemand, on_demand};
use crate::features::room;
use crate::games::listing;
use crate::store::AppStore;
use crate::store::distant::{PostOffice, status_words, title_with};
use crate::words::t;

const DISTANT_ROWS: Loader<bool> =
    on_demand!(friend_list, |needs_you: bool| view! { <DistantRows needs_you /> });

/// What awaits the player.
#[component]
pub fn Inbox() -> impl IntoView {
    let app = AppStore::from_context();
    let challenges = app.open::<Challenges>(Challenges::NAME);
    let hunt = move || {
        let hunt = challenges.read().unfinished().next()?.clone();
        let href = address::href(&Route::Challenge(hunt.after(0)));
        let state = t!("today-begun", shots = hunt.record.moves().len());
        Some(
            view! { <Row class="unfinished-hunt" href game=BATTLESHIP title=t!("title-challenge") state /> },
        )
    };
    view! {
        <section class="inbox" aria-label=t!("home-inbox")>
            <Show when=move || app.saved_data.holds(ROOMS)>
                <OnDemand load=room::TODAYS_ROOMS input=() />
            </Show>
            <DistantGames needs_you=true />
            {hunt}
        </section>
    }
}

/// The games in which there is nothing to do but wait.
#[component]
pub fn AwaitedFriends() -> impl IntoView {
    view! {
        <section class="awaited" aria-labelledby="awaited">
            <h2 id="awaited">{t!("home-awaited")}</h2>
            <DistantGames needs_you=false />
        </section>
    }
}

#[component]
fn DistantGames(needs_you: bool) -> impl IntoView {
    let saved_data = AppStore::from_context().saved_data;
    view! {
        <Show when=move || saved_data.holds(DISTANT_GAMES)>
            <OnDemand load=DISTANT_ROWS input=needs_you />
        </Show>
    }
}

#[component]
fn DistantRows(needs_you: bool) -> impl IntoView {
    let games = PostOffice::of(AppStore::from_context()).games;
    let rows = Memo::new(move |_| {
        let mut rows = games.read().inbox();
        rows.retain(|row| row.status.needs_you() == needs_you);
        rows
    });
    let row = move |Listed { fragment, game, friend, status, moves }| {
        let href = address::href(&Route::parse(&fragment));
        let (title, words) = (title_with(game, &friend), status_words(status, &friend));
        let is_alike =
            move |row: &&Listed| (row.game, &row.friend, row.status) == (game, &friend, status);
        let state = Signal::derive(move || match rows.read().iter().filter(&is_alike).count() {
            0 | 1 => words.clone(),
            _ => format!("{words} · {}", t!("move-count", moves = moves)),
        });
        view! { <Row class="distant-game" href game title state /> }
    };
    view! {
        <Show when=move || rows.read().iter().any(|row| row.status == Status::YourTurn)>
            <Title formatter=|title: String| t!("title-your-turn", title = title) />
        </Show>
        <For each=move || rows.get() key=Listed::clone children=row />
    }
}

#[component]
pub fn Row(
    class: &'static str,
    href: String,
    game: GameId,
    title: String,
    #[prop(into)] state: Signal<String>,
) -> impl IntoView {
    view! {
        <a class=format!("game-row {class}") href=href>
            <span class="picture" aria-hidden="true" inner_html=listing(game).picture />
            <span><strong>{title}</strong> " " <span>{state}</span></span>
            <Icon outline=icons::NEXT />
        </a>
    }
}
