use leptos::prelude::*;

use crate::components::ui::{Button, icons};
use crate::store::{Coach, GameStore};
use crate::words::t;

/// Undo, hints, the computer's view and sharing.
#[component]
pub fn CoachTools(store: GameStore, coach: Coach) -> impl IntoView {
    let (undo, redo) = (move || store.undo(), move || store.redo());
    let cannot_undo = move || !store.table().can_undo();
    let cannot_redo = move || !store.table().can_redo();
    let cannot_hint = move || !coach.can_hint();
    view! {
        <div class="coach-tools">
            <Show when=move || !store.table().variant().has_secrets()>
                <Button class="tool" icon=icons::UNDO disabled=cannot_undo on_press=undo>
                    {t!("undo")}
                </Button>
                <Button class="tool" icon=icons::REDO disabled=cannot_redo on_press=redo>
                    {t!("redo")}
                </Button>
            </Show>
            <Button
                class="tool"
                icon=icons::HINT
                disabled=cannot_hint
                on_press=move || coach.hint()
            >
                {t!("hint")}
            </Button>
            <Button
                class="tool"
                icon=icons::EYE
                label=t!("show-view")
                pressed=store.shows_view
                on_press=move || store.shows_view.update(|shows| *shows = !*shows)
            >
                {t!("view")}
            </Button>
            <Show when=move || store.shareable().is_some()>
                <Button class="tool" icon=icons::SHARE on_press=move || store.share()>
                    {t!("share")}
                </Button>
            </Show>
        </div>
    }
}
