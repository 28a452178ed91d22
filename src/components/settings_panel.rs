use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Controller, Setting, Speed, Token};
use web_sys::Event;

use super::ui::Choice;
use crate::browser::dom;
use crate::store::{AppStore, GameStore};
use crate::words::{seat_name, t};

/// The two seats, each with its player, token and counters, and after them any rules.
#[component]
pub fn SettingsPanel(
    store: GameStore,
    /// Takes changes in the store's stead.
    #[prop(optional, into)]
    on_change: Option<Callback<Setting>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let on_change = on_change.unwrap_or(Callback::new(move |setting| store.change(setting)));
    let is_busy = store.computer.is_player_busy;
    let begin_choosing = move |event: &Event| {
        if dom::target_within(event, "select:enabled").is_some() {
            is_busy.set(true);
        }
    };
    // The panel loses the focus when it leaves the page too, after its signals are gone.
    let end_choosing = move || {
        is_busy.try_set(false);
    };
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
            <div class="seats">
                <SeatCard store seat=Seat::First on_change />
                <SeatCard store seat=Seat::Second on_change />
            </div>
            <div class="folds">
                <Show when=move || store.table().people() == 0>
                    <SpeedChoice />
                </Show>
                {children.map(|children| children())}
            </div>
        </section>
    }
}

#[component]
fn SeatCard(store: GameStore, seat: Seat, on_change: Callback<Setting>) -> impl IntoView {
    let id = move |part: &str| format!("player-{}{part}", seat as usize + 1);
    let is_locked = Signal::derive(move || store.table().has_started());
    let player = move || store.table().players()[seat];
    let seat_player = move |player| on_change.run(Setting::Player(seat, player));
    let kinds = [Controller::Person, Controller::HOPELESS, Controller::CLEVER];
    let strengths = || Controller::all().filter(|player| player.has_strength());
    view! {
        <div class="seat" class:to-move=move || store.table().turn() == Some(seat)>
            <Choice
                id=id("")
                label=seat_name(seat)
                options=kinds.map(|kind| (kind, t!("player-kind", id = kind.id()))).into()
                selected=move || if player().has_strength() { Controller::CLEVER } else { player() }
                on_choose=seat_player
                disabled=is_locked
            />
            <div class="seat-extras">
                <Show when=move || !store.table().variant().has_secrets()>
                    <Choice
                        id=id("-token")
                        label=t!("seat-token", seat = seat_name(seat))
                        caption=t!("token")
                        options=Token::BOTH.map(|token| (token, token.to_string())).into()
                        selected=move || store.table().token(seat)
                        on_choose=move |token| on_change.run(Setting::Token(seat, token))
                        disabled=is_locked
                    />
                </Show>
                <Show when=move || player().has_strength()>
                    <Choice
                        id=id("-strength")
                        label=t!("seat-strength", seat = seat_name(seat))
                        caption=t!("strength")
                        options=strengths().map(|player| (player, t!("strength-name", id = player.id()))).collect()
                        selected=player
                        on_choose=seat_player
                        disabled=is_locked
                    />
                </Show>
            </div>
            <div class="counters">
                <Counter
                    caption=t!("moves")
                    label=t!("seat-moves", seat = seat_name(seat))
                    count=move || store.table().moves_by(seat)
                />
                <Counter
                    caption=t!("score")
                    label=t!("seat-score", seat = seat_name(seat))
                    count=move || store.table().score(seat) as usize
                />
            </div>
        </div>
    }
}

#[component]
fn Counter(caption: String, label: String, #[prop(into)] count: Signal<usize>) -> impl IntoView {
    // An output is a live region by default, and the page has one of its own.
    view! {
        <p>
            <span aria-hidden="true">{caption}</span>
            <output aria-label=label aria-live="off">{count}</output>
        </p>
    }
}

/// The pace of a game between two computers.
#[component]
fn SpeedChoice() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    view! {
        <Choice
            id="speed"
            label=t!("speed")
            options=vec![(Speed::Slow, t!("speed-slow")), (Speed::Normal, t!("speed-normal")), (Speed::Fast, t!("speed-fast"))]
            selected=move || settings.read().speed
            on_choose=move |speed| settings.update(|settings| settings.speed = speed)
        />
    }
}
