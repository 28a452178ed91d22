//! The seats' dropdowns. Each looks like the words that it stands for.

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Controller, Setting, Token};

use crate::components::ui::Choice;
use crate::store::GameStore;
use crate::words::{seat_name, strength_options, t};

fn id(seat: Seat, part: &str) -> String {
    format!("player-{}{part}", seat as usize + 1)
}

/// A computer is called by its strength, so between games its name is the way to change that.
#[component]
pub fn SeatTitle(store: GameStore, seat: Seat, name: Signal<String>) -> impl IntoView {
    let player = Memo::new(move |_| store.table().players()[seat]);
    let rules = Memo::new(move |_| store.table().variant());
    let choose = move |strength| {
        store.change(Setting::Player(seat, strength));
        store.take_rung(strength);
    };
    view! {
        <Show
            when=move || player.get().has_strength() && !store.table().is_in_progress()
            fallback=move || view! { <p class="name">{name}</p> }
        >
            // A dropdown's options are fixed, so other rules get a new one.
            <For each=move || [rules.get()] key=|&rules| rules let:rules>
                <Choice
                    id=id(seat, "-strength")
                    class="name"
                    label=t!("seat-strength", seat = seat_name(seat))
                    face=name
                    options=strength_options(rules)
                    selected=move || player.get()
                    on_choose=choose
                />
            </For>
        </Show>
    }
}

/// Who plays a seat, and with which token.
#[component]
pub fn SeatChoices(store: GameStore, seat: Seat) -> impl IntoView {
    let is_locked = Memo::new(move |_| store.are_seats_locked());
    let player = Memo::new(move |_| store.table().players()[seat]);
    let token = Memo::new(move |_| store.table().token(seat));
    let kinds = [Controller::Person, Controller::HOPELESS, Controller::CLEVER];
    let kind = move || if player.get().has_strength() { Controller::CLEVER } else { player.get() };
    let kind_words = move || match player.get() {
        Controller::Computer(_) => t!("computer"),
        person @ (Controller::Person | Controller::Remote) => t!("player-kind", id = person.id()),
    };
    let offers_token = move || {
        let table = store.table();
        !table.variant().has_secrets() && (store.has_settings_in_sight || !table.has_started())
    };
    view! {
        <Show when=move || store.has_settings_in_sight || !is_locked.get()>
            <Choice
                id=id(seat, "")
                label=seat_name(seat)
                face=Signal::derive(kind_words)
                options=kinds.map(|kind| (kind, t!("player-kind", id = kind.id()))).into()
                selected=kind
                on_choose=move |player| store.change(Setting::Player(seat, player))
                disabled=is_locked
            />
            <Show when=offers_token>
                <Choice
                    id=id(seat, "-token")
                    class="token"
                    label=t!("seat-token", seat = seat_name(seat))
                    face=Signal::derive(move || token.get().to_string())
                    options=Token::BOTH.map(|token| (token, token.to_string())).into()
                    selected=move || token.get()
                    on_choose=move |token| store.change(Setting::Token(seat, token))
                    disabled=is_locked
                />
            </Show>
        </Show>
    }
}
