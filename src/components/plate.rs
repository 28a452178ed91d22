use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Profile, Token};
use web_sys::HtmlInputElement;

use super::PageParts;
use crate::words::{seat_name, t};

/// One seat's name, details and counters.
#[component]
pub fn Plate<S: PageParts>(store: S, seat: Seat) -> impl IntoView {
    let standing = store.standing();
    let player = Memo::new(move |_| standing.read().players[seat].clone());
    let name = move || view! { <p class="name">{move || standing.read().names.of(seat)}</p> };
    view! {
        <div
            class="plate"
            class:to-move=move || player.read().is_awaited
            class:plays-o=move || player.read().token == Token::O
        >
            <Show when=move || player.read().is_here fallback=name>
                <NameField store seat />
            </Show>
            {store.seat_details(seat)}
            <div class="counters">
                <Counter
                    class="moves"
                    caption=t!("moves")
                    label=t!("seat-moves", seat = seat_name(seat))
                    count=move || player.read().moves
                />
                <Counter
                    class="score"
                    caption=t!("score")
                    label=t!("seat-score", seat = seat_name(seat))
                    count=move || player.read().score
                />
            </div>
        </div>
    }
}

#[component]
fn NameField<S: PageParts>(store: S, seat: Seat) -> impl IntoView {
    let standing = store.standing();
    let is_you = move || standing.read().names.you.is_some();
    let name = Memo::new(move |_| standing.read().players[seat].typed_name.clone());
    let rename = move |event| {
        let input: HtmlInputElement = event_target(&event);
        store.rename(seat, &input.value());
        // Once tidied, it may be the name that was there before.
        input.set_value(&name.get());
    };
    view! {
        <input
            type="text"
            class="name"
            class:prompts=move || !is_you()
            aria-label=t!("seat-own-name", seat = seat_name(seat))
            placeholder=move || if is_you() { t!("you") } else { t!("name-prompt") }
            maxlength=Profile::LONGEST_NAME
            autocomplete="off"
            spellcheck="false"
            prop:value=name
            on:change=rename
        />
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
