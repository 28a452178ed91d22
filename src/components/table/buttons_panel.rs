use leptos::prelude::*;

use crate::browser::dom;
use crate::components::ui::{Button, icons};
use crate::store::GameStore;
use crate::words::t;

/// `New Game` and `Reset Game`, and for a while after either, the way back.
#[component]
pub fn ButtonsPanel(store: GameStore) -> impl IntoView {
    let take_back = move || {
        store.take_back();
        dom::focus(dom::find(".new-game"));
    };
    view! {
        <div class="buttons-panel">
            <Button class="new-game" icon=icons::PLUS on_press=move || store.new_game()>
                {t!("new-game")}
            </Button>
            <Button class="tool faint" icon=icons::RESET on_press=move || store.reset()>
                {t!("reset-game")}
            </Button>
            <Show when=move || store.table().can_take_back()>
                <Button class="quiet take-back" on_press=take_back>{t!("take-back")}</Button>
            </Show>
        </div>
    }
}
