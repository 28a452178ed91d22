use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::Profile;
use web_sys::HtmlInputElement;

use super::PageParts;
use super::ui::Fold;
use crate::words::{seat_name, t};

/// A field for each person at this device.
#[component]
pub fn NameFields<S: PageParts>(store: S) -> impl IntoView {
    let people = Memo::new(move |_| {
        let standing = store.standing().read();
        Seat::BOTH.into_iter().filter(|&seat| standing.players[seat].is_here).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !people.read().is_empty()>
            <Fold title=t!("names")>
                <div class="side-by-side">
                    <For each=move || people.get() key=|&seat| seat as usize let:seat>
                        <NameField store seat />
                    </For>
                </div>
            </Fold>
        </Show>
    }
}

#[component]
fn NameField<S: PageParts>(store: S, seat: Seat) -> impl IntoView {
    let name = Memo::new(move |_| store.standing().read().players[seat].typed_name.clone());
    let rename = move |event| {
        let input: HtmlInputElement = event_target(&event);
        store.rename(seat, &input.value());
        // Once tidied, it may be the name that was there before.
        input.set_value(&name.get());
    };
    view! {
        <label class="field">
            {t!("seat-own-name", seat = seat_name(seat))}
            <input
                type="text"
                maxlength=Profile::LONGEST_NAME
                autocomplete="off"
                spellcheck="false"
                prop:value=name
                on:change=rename
            />
        </label>
    }
}
