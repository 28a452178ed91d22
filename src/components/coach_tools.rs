use leptos::prelude::*;

use super::ui::Button;
use crate::store::{Coach, GameStore};
use crate::words::t;

/// The quiet row under the buttons: undo, hints, the computer's view, review and sharing.
#[component]
pub fn CoachTools(store: GameStore, coach: Coach) -> impl IntoView {
    let is_over = move || store.table().outcome().is_some();
    view! {
        <div class="coach-tools">
            <Show when=move || !store.table().variant().has_secrets()>
                <Button class="quiet" disabled=move || !store.table().can_undo() on_press=move || store.undo()>
                    {t!("undo")}
                </Button>
                <Button class="quiet" disabled=move || !store.table().can_redo() on_press=move || store.redo()>
                    {t!("redo")}
                </Button>
            </Show>
            <Show when=move || !is_over()>
                <Button class="quiet" disabled=move || !coach.can_hint() on_press=move || coach.hint()>
                    {t!("hint")}
                </Button>
            </Show>
            <Show when=is_over>
                <Button class="quiet" on_press=move || store.review()>{t!("review")}</Button>
            </Show>
            <Show when=move || store.shareable().is_some()>
                <Button class="quiet" on_press=move || store.share()>{t!("share")}</Button>
            </Show>
            <Button
                class="quiet switch"
                pressed=coach.shows_view
                on_press=move || coach.shows_view.update(|shows| *shows = !*shows)
            >
                {t!("show-view")}
            </Button>
        </div>
    }
}
