use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::browser::{dom, keyboard};
use crate::components::ui::{IconButton, icons};
use crate::words::t;

/// First, previous, next and last. The arrow keys, Home and End do the same.
#[component]
pub fn Stepper(
    #[prop(into)] step: Signal<usize>,
    #[prop(into)] last: Signal<usize>,
    #[prop(into)] on_go: Callback<usize>,
) -> impl IntoView {
    let go = move |target: fn(usize) -> usize| on_go.run(target(step.get()).min(last.get()));
    dom::on_window("keydown", move |event: &KeyboardEvent| {
        if !keyboard::is_for_page(event) || dom::target_within(event, "[role=grid]").is_some() {
            return;
        }
        let target: fn(usize) -> usize = match event.key().as_str() {
            "ArrowLeft" => |step| step.saturating_sub(1),
            "ArrowRight" => |step| step + 1,
            "Home" => |_| 0,
            "End" => |_| usize::MAX,
            _ => return,
        };
        untrack(|| go(target));
        event.prevent_default();
    });
    let is_at_start = Signal::derive(move || step.get() == 0);
    let is_at_end = Signal::derive(move || step.get() == last.get());
    let button =
        move |label, icon: &'static str, disabled: Signal<bool>, target: fn(usize) -> usize| {
            view! { <IconButton label icon disabled on_press=move || go(target) /> }
        };
    view! {
        <div class="stepper">
            {button(t!("first-move"), icons::FIRST, is_at_start, |_| 0)}
            {button(t!("previous-move"), icons::PREVIOUS, is_at_start, |step| step - 1)}
            <p>{move || t!("step-of", step = step.get(), steps = last.get())}</p>
            {button(t!("next-move"), icons::NEXT, is_at_end, |step| step + 1)}
            {button(t!("last-move"), icons::LAST, is_at_end, |_| usize::MAX)}
        </div>
    }
}
