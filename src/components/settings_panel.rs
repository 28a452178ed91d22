use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Player, Setting, Token};
use web_sys::Event;

use super::art;
use super::controls::{Choice, aria, options, place_of};
use crate::browser::dom;
use crate::opening;
use crate::reactive::{each, memo, text, when};
use crate::store::GameStore;
use crate::store::commentary::seat_name;

const KINDS: [Player; 3] = [Player::Human, Player::Hopeless, Player::Clever];
const STRENGTHS: [Player; 3] = [Player::Easy, Player::Medium, Player::Clever];
const TOKENS: [Token; 2] = [Token::X, Token::O];

/// The two seats, each with its player, token and counters, and after them any rules.
#[component]
pub fn SettingsPanel(
    store: GameStore,
    /// Takes changes in the store's stead.
    #[prop(optional)]
    on_change: Option<Callback<Setting>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let on_change =
        on_change.unwrap_or_else(|| Callback::new(move |setting| store.change(setting)));
    let interrupt = move |event: &Event, is_choosing: bool| {
        if dom::target_within(event, "select:enabled").is_some() {
            store.pacer.is_interrupted.set(is_choosing);
        }
    };
    opening::step(move || {
        view! {
            <section
                class="settings-panel"
                aria-label="Settings"
                on:focusin=move |event| interrupt(&event, true)
                on:pointerdown=move |event| interrupt(&event, true)
                on:focusout=move |_| _ = store.pacer.is_interrupted.try_set(false)
                on:pointercancel=move |_| store.pacer.is_interrupted.set(false)
                on:change=move |_| store.pacer.is_interrupted.set(false)
            >
                <div class="seats">{each(Seat::BOTH.map(|seat| seat_card(store, seat, on_change)))}</div>
                <div class="folds">{children.map(|children| children())}</div>
            </section>
        }
        .into_any()
    })
}

fn seat_card(store: GameStore, seat: Seat, on_change: Callback<Setting>) -> AnyView {
    let name = seat_name(seat);
    let locked = memo(move || store.table().has_started());
    let player = move || store.table().players()[seat];
    let is_clever = move || STRENGTHS.contains(&player());
    let seating = |choices: [Player; 3]| {
        Callback::new(move |index: usize| on_change.run(Setting::Player(seat, choices[index])))
    };
    let (seat_kind, seat_strength) = (seating(KINDS), seating(STRENGTHS));
    let strength = when(is_clever, move || {
        view! {
            <Choice
                label=format!("{name} strength")
                caption="Strength"
                options=options(&["Easy", "Medium", "Full"])
                selected=memo(move || place_of(&STRENGTHS, player()))
                on_choose=seat_strength
                locked
            />
        }
        .into_any()
    });
    let token = store.peek().house_rules().is_none().then(|| {
        view! {
            <Choice
                label=format!("{name} token")
                caption="Token"
                options=options(&TOKENS.map(Token::name))
                selected=memo(move || place_of(&TOKENS, store.table().token(seat)))
                on_choose=Callback::new(move |index: usize| on_change.run(Setting::Token(seat, TOKENS[index])))
                locked
            />
        }
    });
    let class = text(move || {
        if store.table().turn() == Some(seat) { "seat to-move" } else { "seat" }.to_owned()
    });
    view! {
        <div class=class>
            <Choice
                label=name
                options=options(&["Human", "Computer - Hopeless", "Computer - Clever"])
                selected=memo(move || place_of(&KINDS, player()).min(KINDS.len() - 1))
                on_choose=seat_kind
                locked
            />
            <div class="seat-extras">{token} {strength}</div>
            <div class="counters">
                {counter(name, "Moves", text(move || store.table().moves_by(seat).to_string()))}
                {counter(name, "Score", text(move || store.table().score(seat).to_string()))}
            </div>
        </div>
    }
    .into_any()
}

fn counter(seat: &str, caption: &'static str, count: Signal<String>) -> AnyView {
    let label = format!("{seat} {}", caption.to_ascii_lowercase());
    // An output is a live region by default, and the page has one of its own.
    view! {
        <p>
            <span aria-hidden="true">{caption}</span>
            <output aria-label=label aria-live="off">{count}</output>
        </p>
    }
    .into_any()
}

/// The X and the O beside the board: a click gives that token to Player 1.
#[component]
pub(crate) fn TokenChooser(store: GameStore) -> impl IntoView {
    let button = move |token: Token| {
        view! {
            <button
                type="button"
                aria-label=format!("Play as {}", token.name())
                aria-pressed=move || aria(store.table().token(Seat::First) == token)
                disabled=move || store.table().has_started()
                on:click=move |_| store.change(Setting::Token(Seat::First, token))
            >
                {art::glyph(token.into())}
            </button>
        }
        .into_any()
    };
    view! { <div class="token-chooser"><span aria-hidden="true">"Play as"</span> {each(TOKENS.map(button))}</div> }
}
