use leptos::prelude::*;

use super::controls::Button;
use crate::browser::dom;
use crate::reactive::when;
use crate::store::GameStore;

/// `New Game` and `Reset Game`, and for a while after either, the way back.
#[component]
pub fn ButtonsPanel(store: GameStore) -> impl IntoView {
    let take_back = move || {
        store.take_back();
        dom::focus(dom::find(".buttons-panel button"));
    };
    view! {
        <div class="buttons-panel">
            <Button label="New Game" on_press=move || store.new_game() />
            <Button label="Reset Game" on_press=move || store.reset() />
            {when(
                move || store.table().can_take_back(),
                move || view! { <Button label="Take back" class="quiet take-back" on_press=take_back /> }.into_any(),
            )}
        </div>
    }
}
