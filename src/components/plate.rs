use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Controller, Profile, Setting, Token};
use web_sys::HtmlInputElement;

use super::ui::Choice;
use crate::store::GameStore;
use crate::words::{seat_name, strength_name, t};

/// One seat's name, dropdowns and counters. Once the game has started it is a scoreboard.
#[component]
pub fn Plate(store: GameStore, seat: Seat, on_change: Callback<Setting>) -> impl IntoView {
    let id = move |part: &str| format!("player-{}{part}", seat as usize + 1);
    let is_locked = Memo::new(move |_| store.table().has_started());
    let player = Memo::new(move |_| store.table().players()[seat]);
    let token = Memo::new(move |_| store.table().token(seat));
    let kinds = [Controller::Person, Controller::HOPELESS, Controller::CLEVER];
    let kind = move || if player.get().has_strength() { Controller::CLEVER } else { player.get() };
    let choose_strength = move |strength| {
        on_change.run(Setting::Player(seat, strength));
        store.take_rung(strength);
    };
    let computers_name =
        move || view! { <p class="name">{move || store.names.read().of(seat)}</p> };
    view! {
        <div
            class="plate"
            class:to-move=move || store.table().turn() == Some(seat)
            class:plays-o=move || token.get() == Token::O
        >
            <Show when=move || player.get().is_person() fallback=computers_name>
                <NameField store seat />
            </Show>
            <Choice
                id=id("")
                class="player"
                label=seat_name(seat)
                options=kinds.map(|kind| (kind, t!("player-kind", id = kind.id()))).into()
                selected=kind
                on_choose=move |player| on_change.run(Setting::Player(seat, player))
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
                        on_choose=move |token| on_change.run(Setting::Token(seat, token))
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
            <Counters
                seat
                moves=move || store.table().moves_by(seat)
                score=move || store.table().score(seat) as usize
            />
        </div>
    }
}

#[component]
fn NameField(store: GameStore, seat: Seat) -> impl IntoView {
    let profile = store.app.profile;
    let is_alone = Memo::new(move |_| store.table().only_person().is_some());
    // Someone who plays alone keeps their name in either seat.
    let owner = move || if is_alone.get() { Seat::First } else { seat };
    let name = move || profile.read().name(owner()).to_owned();
    let rename = move |event| {
        let input: HtmlInputElement = event_target(&event);
        profile.update(|profile| profile.set_name(owner(), &input.value()));
    };
    view! {
        <input
            type="text"
            class="name"
            class:prompts=move || !is_alone.get()
            aria-label=t!("seat-own-name", seat = seat_name(seat))
            placeholder=move || if is_alone.get() { t!("you") } else { t!("name-prompt") }
            maxlength=Profile::LONGEST_NAME
            autocomplete="off"
            spellcheck="false"
            prop:value=name
            on:change=rename
        />
    }
}

#[component]
pub fn Counters(
    seat: Seat,
    #[prop(into)] moves: Signal<usize>,
    #[prop(into)] score: Signal<usize>,
) -> impl IntoView {
    view! {
        <div class="counters">
            <Counter
                class="moves"
                caption=t!("moves")
                label=t!("seat-moves", seat = seat_name(seat))
                count=moves
            />
            <Counter
                class="score"
                caption=t!("score")
                label=t!("seat-score", seat = seat_name(seat))
                count=score
            />
        </div>
    }
}

#[component]
fn Counter(
    class: &'static str,
    caption: String,
    label: String,
    #[prop(into)] count: Signal<usize>,
) -> impl IntoView {
    // An output is a live region by default, and the page has one of its own.
    view! {
        <p class=class>
            <span aria-hidden="true">{caption}</span>
            <output aria-label=label aria-live="off">{count}</output>
        </p>
    }
}
