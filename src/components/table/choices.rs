use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Controller, Setting, Speed, Token};

use crate::components::ui::Choice;
use crate::store::{AppStore, GameStore};
use crate::words::{seat_name, strength_name, t};

/// A plate's dropdowns. Once the game has started they are lines of a scoreboard.
#[component]
pub fn SeatChoices(store: GameStore, seat: Seat) -> impl IntoView {
    let id = move |part: &str| format!("player-{}{part}", seat as usize + 1);
    let is_locked = Memo::new(move |_| store.table().has_started());
    let player = Memo::new(move |_| store.table().players()[seat]);
    let token = Memo::new(move |_| store.table().token(seat));
    let kinds = [Controller::Person, Controller::HOPELESS, Controller::CLEVER];
    let kind = move || if player.get().has_strength() { Controller::CLEVER } else { player.get() };
    let choose_strength = move |strength| {
        store.change(Setting::Player(seat, strength));
        store.take_rung(strength);
    };
    view! {
        <Choice
            id=id("")
            class="player"
            label=seat_name(seat)
            options=kinds.map(|kind| (kind, t!("player-kind", id = kind.id()))).into()
            selected=kind
            on_choose=move |player| store.change(Setting::Player(seat, player))
            disabled=is_locked
        />
        <div class="plate-extras">
            <Show when=move || !store.table().variant().has_secrets()>
                <Choice
                    id=id("-token")
                    class="token"
                    label=t!("seat-token", seat = seat_name(seat))
                    caption=t!("token")
                    options=Token::BOTH.map(|token| (token, token.to_string())).into()
                    selected=move || token.get()
                    on_choose=move |token| store.change(Setting::Token(seat, token))
                    disabled=is_locked
                />
            </Show>
            <Show when=move || player.get().has_strength()>
                <Choice
                    id=id("-strength")
                    class="strength"
                    label=t!("seat-strength", seat = seat_name(seat))
                    caption=t!("strength")
                    options=Controller::LADDER.map(|rung| (rung, strength_name(rung))).into()
                    selected=move || player.get()
                    on_choose=choose_strength
                    disabled=is_locked
                />
            </Show>
        </div>
    }
}

/// The pace of a game between two computers.
#[component]
pub fn SpeedChoice() -> impl IntoView {
    let settings = AppStore::from_context().settings;
    let options = vec![
        (Speed::Slow, t!("speed-slow")),
        (Speed::Normal, t!("speed-normal")),
        (Speed::Fast, t!("speed-fast")),
    ];
    view! {
        <Choice
            id="speed"
            label=t!("speed")
            options
            selected=move || settings.read().speed
            on_choose=move |speed| settings.update(|settings| settings.speed = speed)
        />
    }
}
