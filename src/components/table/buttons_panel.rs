use leptos::prelude::*;

use crate::components::is_embedded;
use crate::components::ui::{Button, OpenSheet, icons};
use crate::store::{Coach, GameStore};
use crate::words::t;

#[component]
pub fn ButtonsPanel(
    store: GameStore,
    /// The game's own buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let has_undo = !store.table_untracked().variant().has_secrets();
    let (undo, cannot_undo) = (move || store.undo(), move || !store.table().can_undo());
    view! {
        <Show when=move || has_undo>
            <Button class="tool" icon=icons::UNDO disabled=cannot_undo on_press=undo>
                {t!("undo")}
            </Button>
        </Show>
        {children.map(|children| children())}
        <Button class="tool" icon=icons::PLUS on_press=move || store.new_game()>
            {t!("new-game")}
        </Button>
        <Show when=move || store.has_settings_in_sight>
            <ResetButton store class="quiet reset" />
        </Show>
    }
}

/// A frame has none, since it would unseat the opponent that the host chose.
#[component]
pub fn ResetButton(store: GameStore, class: &'static str) -> impl IntoView {
    let sheet = OpenSheet::from_context();
    let reset = move || {
        store.reset();
        sheet.close();
    };
    (!is_embedded()).then(|| {
        view! { <Button class icon=icons::RESET on_press=reset>{t!("reset-game")}</Button> }
    })
}

#[component]
pub fn HintButton(coach: Coach) -> impl IntoView {
    view! {
        <Button
            class="tool"
            icon=icons::HINT
            disabled=move || !coach.can_hint()
            on_press=move || coach.hint()
        >
            {t!("hint")}
        </Button>
    }
}
