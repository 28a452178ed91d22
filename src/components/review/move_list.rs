use leptos::prelude::*;

use super::verdict::fault;
use crate::store::Review;
use crate::words::{move_name, percent, t};

#[component]
pub fn MoveList(
    review: Review,
    /// Whether each move shows its chance of success.
    #[prop(optional)]
    shows_chances: bool,
) -> impl IntoView {
    let items =
        (1..=review.step_count()).map(|step| view! { <MoveItem review step shows_chances /> });
    view! {
        <ol class="move-list" class:with-chances=shows_chances aria-label=t!("moves")>
            {items.collect_view()}
        </ol>
    }
}

#[component]
fn MoveItem(review: Review, step: usize, shows_chances: bool) -> impl IntoView {
    let cell = review.move_at(step).map(|(_, cell)| move_name(cell));
    let grade = Memo::new(move |_| {
        review.grade_at(step).map(|grade| (grade.verdict, grade.played.per_mille))
    });
    let fault = Memo::new(move |_| fault(grade.get()?.0));
    let chance = move || {
        let (_, per_mille) = grade.get().filter(|_| shows_chances)?;
        Some(format!(" {}", t!("percent", percent = percent(per_mille))))
    };
    view! {
        <li>
            <button
                type="button"
                class:faulted=move || fault.read().is_some()
                aria-current=move || (review.step.get() == step).then_some("step")
                tabindex=move || if review.step.get().max(1) == step { "0" } else { "-1" }
                on:click=move |_| review.go_to(step)
            >
                <span class="muted">{format!("{step}. ")}</span>
                {cell}
                {move || fault.get().map(|(sign, _)| sign)}
                <span class="muted">{chance}</span>
                <span class="unseen">
                    {move || fault.get().map(|(_, words)| t!("list-more", list = "", item = words))}
                </span>
            </button>
        </li>
    }
}
