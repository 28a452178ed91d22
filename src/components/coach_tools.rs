use leptos::prelude::*;

use super::controls::Button;
use crate::reactive::{memo, when};
use crate::store::{Coach, GameStore};

/// The quiet row under the buttons: undo, hints, the computer's view, review and sharing.
#[component]
pub(crate) fn CoachTools(store: GameStore, coach: Coach) -> impl IntoView {
    let tool = |label: &'static str, enabled, on_press: Callback<()>| {
        view! { <Button label class="quiet" enabled on_press /> }.into_any()
    };
    let undoing = store.peek().house_rules().is_none().then(|| {
        vec![
            tool(
                "Undo",
                memo(move || store.table().can_undo()),
                Callback::new(move |()| store.undo()),
            ),
            tool(
                "Redo",
                memo(move || store.table().can_redo()),
                Callback::new(move |()| store.redo()),
            ),
        ]
    });
    let is_over = memo(move || store.table().outcome().is_some());
    let always = Signal::stored(true);
    let (can_hint, hint) = (memo(move || coach.can_hint()), Callback::new(move |()| coach.hint()));
    let (review, share) =
        (Callback::new(move |()| store.review()), Callback::new(move |()| store.share()));
    view! {
        <div class="coach-tools">
            {undoing}
            {when(move || !is_over.get(), move || tool("Hint", can_hint, hint))}
            {when(move || is_over.get(), move || tool("Review", always, review))}
            {when(move || store.shareable().is_some(), move || tool("Share", always, share))}
            <Button
                label="Show the computer's view"
                class="quiet switch"
                pressed=coach.shows_view.into()
                on_press=move || coach.shows_view.set(!coach.shows_view.get())
            />
        </div>
    }
}
