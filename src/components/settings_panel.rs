use leptos::prelude::*;
use quadrille_engine::Seat;
use web_sys::Event;

use super::PageParts;
use super::plate::Plate;
use crate::browser::dom;
use crate::words::t;

/// The two players' plates, and after them any rules.
#[component]
pub fn SettingsPanel<S: PageParts>(
    store: S,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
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
            <div class="plates">
                <Plate store seat=Seat::First />
                <Plate store seat=Seat::Second />
            </div>
            <div class="folds">{children.map(|children| children())}</div>
        </section>
    }
}
