use leptos::prelude::*;

use super::move_list::number_of;
use crate::components::ui::Button;
use crate::store::Review;
use crate::words::t;

/// Progress while the coach works, and then its children: what it made of the whole game.
#[component]
pub fn Findings(review: Review, children: ChildrenFn) -> impl IntoView {
    view! {
        <div class="findings">
            <Show when=move || review.is_graded() fallback=move || view! { <Progress review /> }>
                {children()}
            </Show>
        </div>
    }
}

#[component]
fn Progress(review: Review) -> impl IntoView {
    view! {
        <label class="progress">
            {move || t!("analysed", done = review.graded_count(), moves = review.step_count())}
            <progress max=review.step_count() value=move || review.graded_count() />
        </label>
    }
}

/// Names the step at which a game was lost, and leads there.
#[component]
pub fn TurningPoint(review: Review, step: usize) -> impl IntoView {
    let cell = review.move_at(step).map(|(_, cell)| review.move_name(cell)).unwrap_or_default();
    let words = match number_of(review, step) {
        Some(number) => t!("turning-point", step = number, cell = cell),
        None => t!("turning-point-choice", choice = cell),
    };
    view! {
        <div class="actions">
            <Button class="quiet" on_press=move || review.go_to(step)>{words}</Button>
        </div>
    }
}
