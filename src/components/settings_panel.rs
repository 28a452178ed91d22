//! The line above the board: both seats and the score, with the mover lit.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::Token;
use web_sys::Event;

use super::PageParts;
use super::art::GlyphPicture;
use super::seat_clock::SeatClock;
use crate::browser::dom;
use crate::store::Player;
use crate::words::{seat_name, t};

#[component]
pub fn SettingsPanel<S: PageParts>(store: S) -> impl IntoView {
    let is_choosing =
        store.at_table().map(|store| store.computer.is_player_choosing).unwrap_or_default();
    let begin_choosing = move |event: &Event| {
        if dom::target_within(event, "select:enabled").is_some() {
            is_choosing.set(true);
        }
    };
    // The panel loses the focus when it leaves the page too, after its signals are gone.
    let end_choosing = move || {
        is_choosing.try_set(false);
    };
    // An output is a live region by default, and the page has one of its own.
    let counter = move |seat, label: String, count: fn(&Player) -> usize| {
        let count = Memo::new(move |_| count(&store.standing().read().players[seat]));
        view! { <output aria-label=label aria-live="off">{count}</output> }
    };
    let score = |seat| counter(seat, t!("seat-score", seat = seat_name(seat)), |it| it.score);
    let moves = |seat| counter(seat, t!("seat-moves", seat = seat_name(seat)), |it| it.moves);
    // Only tic-tac-toe must show a counter that has yet to count. It can be heard in any game.
    let is_in_sight = store.at_table().is_some_and(|store| store.has_settings_in_sight);
    let is_idle = move |count: fn(&Player) -> usize| {
        !is_in_sight && store.standing().read().players.0.iter().all(|player| count(player) == 0)
    };
    let has_no_score = move || is_idle(|it| it.score);
    let has_no_moves = move || is_idle(|it| it.moves);
    view! {
        <section
            class="settings-panel"
            aria-label=t!("settings")
            on:focusin=move |event| begin_choosing(&event)
            on:pointerdown=move |event| begin_choosing(&event)
            on:focusout=move |_| end_choosing()
            on:pointercancel=move |_| end_choosing()
            on:change=move |_| end_choosing()
        >
            <Plate store seat=Seat::First />
            <div class="counters">
                <p class="score" class:unseen=has_no_score>
                    {score(Seat::First)} <span aria-hidden="true">"–"</span> {score(Seat::Second)}
                </p>
                <p class="moves" class:idle=has_no_moves>
                    <span aria-hidden="true">{t!("moves")}</span>
                    {moves(Seat::First)} <span aria-hidden="true">"·"</span> {moves(Seat::Second)}
                </p>
            </div>
            <Plate store seat=Seat::Second />
        </section>
    }
}

#[component]
fn Plate<S: PageParts>(store: S, seat: Seat) -> impl IntoView {
    let standing = store.standing();
    let has_tokens = !standing.read_untracked().variant.has_secrets();
    let token = Memo::new(move |_| standing.read().players[seat].token);
    let name = Memo::new(move |_| standing.read().names.label(seat));
    let picture = move || has_tokens.then(|| view! { <GlyphPicture glyph=token.get().into() /> });
    view! {
        <div
            class="plate"
            class:to-move=move || standing.read().players[seat].is_awaited
            class:plays-o=move || token.get() == Token::O
        >
            <div class="seat-title">
                <span class="seat-mark">{picture}</span>
                {store.seat_title(seat, name.into())}
            </div>
            <div class="seat-details">{store.seat_details(seat)}</div>
            <SeatClock standing seat />
        </div>
    }
}
