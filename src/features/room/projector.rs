//! The room on a wall. It needs no place in the room, and never shows more than an onlooker may see.

use leptos::prelude::*;
use quadrille_distant::room::{CAPACITY, Match};

use super::small_board::SmallBoard;
use super::standings::Standings;
use super::status::Status;
use super::store::RoomStore;
use super::words::{room_title, stage_words, terms};
use crate::browser::address;
use crate::components::QrCode;
use crate::components::ui::Each;
use crate::words::t;

/// Longer standings take two columns, and show as many as a room holds.
const COLUMN: usize = 14;

#[component]
pub fn Projector() -> impl IntoView {
    let store @ RoomStore { overview, tournament, .. } = RoomStore::from_context();
    let games = Memo::new(move |_| games_on_show(store));
    let rows = Memo::new(move |_| {
        tournament.read().as_ref().map_or(0, |it| it.standings.len().min(CAPACITY))
    });
    let fold = move || if rows.get() > COLUMN { rows.get().div_ceil(2) } else { rows.get() };
    let heading = move || match &*tournament.read() {
        Some(progress) => stage_words(progress),
        None if overview.read().is_door_closed => t!("room-door-closed"),
        None => t!("room-scan"),
    };
    let is_open = move || !overview.read().is_door_closed;
    let has_standings = move || rows.get() != 0;
    let code =
        move || view! { <Show when=is_open><QrCode text=address::href(&store.route()) /></Show> };
    let layout = move || {
        let count = games.read().len().max(1);
        let across = (count as f64).sqrt().ceil() as usize;
        format!("--places:{};--across:{across};--down:{}", fold(), count.div_ceil(across))
    };
    let guests = move || {
        let names = move || overview.read().people.iter().map(|it| it.name.clone()).collect();
        view! {
            <div class="wall-door">{code}</div>
            <ul class="wall-people" aria-label=t!("room-people")>
                <Each items=names let:name><li><bdi>{name}</bdi></li></Each>
            </ul>
        }
    };
    view! {
        <div class="wall" class:ranked=has_standings style=layout>
            <header>
                <div>
                    <h2>{heading}</h2>
                    <p>
                        <a href=address::href(&store.route())>{move || room_title(&store.room.read())}</a>
                        " · " {terms(store.invitation)}
                    </p>
                </div>
                <Status />
                <Show when=has_standings>{code}</Show>
            </header>
            <Show when=has_standings fallback=guests>
                <div class="wall-standings card">
                    <Standings places=Signal::derive(move || (0, fold())) />
                    <Show when=move || fold() != rows.get()>
                        <Standings places=Signal::derive(move || (fold(), rows.get())) />
                    </Show>
                </div>
            </Show>
            <Show when=move || !games.read().is_empty()>
                <ul class="wall-games">
                    <For each=move || games.get() key=|&id| id let:id><SmallBoard id /></For>
                </ul>
            </Show>
        </div>
    }
}

/// The whole of a round, so that no board moves when another ends. Or else the friendlies.
fn games_on_show(store: RoomStore) -> Vec<Match> {
    let overview = store.overview.read();
    match overview.tournament.as_ref().filter(|it| !it.is_over).and_then(|it| it.rounds.last()) {
        Some(round) => round.iter().map(|fixture| fixture.id).collect(),
        None => overview.under_way().map(|fixture| fixture.id).collect(),
    }
}
