//! Builds the first page in steps behind the static frame, which then gives way to all of it at once.
//!
//! A browser compiles each function of the wasm when it is first called, so in one step the first
//! page would hold the main thread for long enough to be felt.

use leptos::prelude::*;

use crate::browser::dom;
use crate::reactive::redrawn;

const FRAME: &str = "#frame";

/// A view that gets a task of its own if it is part of the first page.
pub(crate) fn step(view: impl FnOnce() -> AnyView + 'static) -> AnyView {
    fn boxed(view: Box<dyn FnOnce() -> AnyView>) -> AnyView {
        if dom::find(FRAME).is_none() {
            return view();
        }
        let is_due = RwSignal::new(false);
        dom::in_next_task(Box::new(move || {
            is_due.try_set(true);
            dom::in_next_task(Box::new(reveal_if_whole));
        }));
        let view = StoredValue::new_local(Some(view));
        redrawn(move || {
            let due = view.write_value().take_if(|_| is_due.get());
            due.map_or_else(placeholder, untrack)
        })
    }
    boxed(Box::new(view))
}

/// Stands in for a view that is on its way. The frame stays for as long as there is one.
pub(crate) fn placeholder() -> AnyView {
    view! { <p class="frame-note loading">"Sharpening the pencils…"</p> }.into_any()
}

fn reveal_if_whole() {
    if dom::find(".loading").is_none() {
        dom::remove_all(FRAME);
    }
}
