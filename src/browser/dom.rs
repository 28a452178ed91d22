use leptos::prelude::*;
use quadrille_engine::Cell;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AddEventListenerOptions, Element, Event, FocusOptions, HtmlElement};

/// Listens on the window for as long as the current component lives.
pub(crate) fn on_window(name: &str, handler: impl Fn(Event) + 'static) {
    fn boxed(name: &str, handler: Box<dyn Fn(Event)>) {
        let listener = window_event_listener_untyped(name, handler);
        on_cleanup(move || listener.remove());
    }
    boxed(name, Box::new(handler));
}

/// Lets the browser paint and take input first. Unlike a timer, this is not slowed in a hidden tab.
pub(crate) fn in_next_task(run: Box<dyn FnOnce()>) {
    let listener = Closure::once_into_js(move |event: Event| {
        // Each message is for one listener, the oldest.
        event.stop_immediate_propagation();
        run();
    });
    let once = AddEventListenerOptions::new();
    once.set_once(true);
    let _ = window()
        .add_event_listener_with_callback_and_add_event_listener_options(
            "message",
            listener.unchecked_ref(),
            &once,
        )
        .and_then(|()| window().post_message(&JsValue::NULL, "*"));
}

pub(crate) fn dispatch(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

pub(crate) fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub(crate) fn remove_all(selector: &str) {
    while let Some(element) = find(selector) {
        element.remove();
    }
}

pub(crate) fn focus(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

/// Focuses an element that the current event is about to bring into the page.
pub(crate) fn focus_soon(selector: &'static str) {
    request_animation_frame(move || focus(find(selector)));
}

/// When the focused element vanishes, gives the focus to the first of some fallbacks that exists.
pub(crate) fn catch_lost_focus(fallbacks: &'static [&'static str]) {
    on_window("focusout", move |event| {
        let Some(left) = target_within(&event, "*") else { return };
        request_animation_frame(move || {
            if !left.is_connected() && find(":focus").is_none() {
                let options = FocusOptions::new();
                options.set_prevent_scroll(true);
                let fallback = fallbacks.iter().copied().find_map(find);
                let _ = fallback.map(|element| {
                    element.unchecked_into::<HtmlElement>().focus_with_options(&options)
                });
            }
        });
    });
}

/// The nearest element at or above an event's target that matches a selector.
pub(crate) fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The cell that an element of a grid stands for.
pub(crate) fn cell_of(element: &Element) -> Option<Cell> {
    element.get_attribute("data-cell")?.parse().ok()
}

pub(crate) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// Sets an attribute of `<html>`, or removes it.
pub(crate) fn mark_root(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        let _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}
