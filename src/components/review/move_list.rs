use leptos::html::Ol;
use leptos::prelude::*;

use super::verdict::fault;
use crate::browser::dom;
use crate::components::{Key, Legend};
use crate::store::Review;
use crate::words::{percent, t};

#[component]
pub fn MoveList(
    review: Review,
    /// Whether each move shows its chance of success.
    #[prop(optional)]
    shows_chances: bool,
) -> impl IntoView {
    let items =
        (1..=review.step_count()).map(|step| view! { <MoveItem review step shows_chances /> });
    let keys = move || {
        let has = |sign| {
            let mut faults =
                (1..=review.step_count()).filter_map(|step| fault(review.verdict_at(step)?));
            faults.any(|(found, _)| found == sign)
        };
        [("?", t!("verdict-mistake")), ("??", t!("key-blunder"))]
            .map(|(sign, words)| has(sign).then(|| view! { <Key class="sign" words>{sign}</Key> }))
    };
    let list = NodeRef::<Ol>::new();
    Effect::new(move || {
        review.step.track();
        let Some(list) = list.get() else { return };
        // By the next frame the findings have taken their share of the list's room.
        request_animation_frame(move || {
            if let Ok(Some(current)) = list.query_selector("[tabindex='0']") {
                dom::show_within(&list, &current);
            }
        });
    });
    view! {
        <ol node_ref=list class="move-list" class:with-chances=shows_chances aria-label=t!("moves")>
            {items.collect_view()}
        </ol>
        <Legend>{keys}</Legend>
    }
}

/// A step's number, as on its stone. Swap2's choices place none, so they are not counted.
pub(super) fn number_of(review: Review, step: usize) -> Option<usize> {
    let is_stone =
        |&step: &usize| review.move_at(step).is_some_and(|(_, cell)| cell.choice().is_none());
    is_stone(&step).then(|| (1..=step).filter(is_stone).count())
}

#[component]
fn MoveItem(review: Review, step: usize, shows_chances: bool) -> impl IntoView {
    let cell = review.move_at(step).map(|(_, cell)| review.move_name(cell));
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
                <span class="muted">{number_of(review, step).map(|number| format!("{number}. "))}</span>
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
