use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Setting, Speed};
use web_sys::Event;

use super::invite_button::{InviteButton, offers_invitation};
use super::plate::Plate;
use super::ui::Choice;
use crate::browser::dom;
use crate::store::{AppStore, GameStore};
use crate::words::t;

/// The two players' plates, and after them any rules.
#[component]
pub fn SettingsPanel(
    store: GameStore,
    /// Takes changes in the store's stead.
    #[prop(optional, into)]
    on_change: Option<Callback<Setting>>,
    #[prop(optional, into)] shows_view: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let on_change = on_change.unwrap_or(Callback::new(move |setting| store.change(setting)));
    let is_choosing = store.computer.is_player_choosing;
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
                <Plate store seat=Seat::First on_change />
                <Plate store seat=Seat::Second on_change />
            </div>
            <div class="folds">
                {children.map(|children| children())}
                <Show when=move || !offers_invitation(store, shows_view)>
                    <InviteButton game=store.game class="quiet" />
                </Show>
                <Show when=move || store.table().people() == 0>
                    <SpeedChoice />
                </Show>
            </div>
        </section>
    }
}

/// The pace of a game between two computers.
#[component]
fn SpeedChoice() -> impl IntoView {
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
