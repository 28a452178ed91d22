use std::time::Duration;

use gloo_events::{EventListener, EventListenerOptions};
use leptos::prelude::*;
use quadrille_engine::Cell;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, MediaQueryList, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use super::{IS_PRESENT, keep_until_cleanup};

/// Listens on the window for as long as the current component lives.
pub fn on_window<E: JsCast>(name: &'static str, handler: impl Fn(&E) + 'static) {
    if !IS_PRESENT {
        return;
    }
    let options = EventListenerOptions::enable_prevent_default();
    let listener = EventListener::new_with_options(&window(), name, options, move |event| {
        if let Some(event) = event.dyn_ref() {
            handler(event);
        }
    });
    keep_until_cleanup(listener);
}

pub fn find(selector: &str) -> Option<Element> {
    IS_PRESENT.then(document)?.query_selector(selector).ok()?
}

pub fn remove_all(selector: &str) {
    while let Some(element) = find(selector) {
        element.remove();
    }
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn focus_without_scrolling(element: Option<Element>) {
    if let Some(element) = element {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// Focuses an element that the current event is about to bring into the page.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || focus(find(selector)));
}

/// Puts off what need not hold up the next frame. A hidden page paints none, so it does not wait.
pub fn after_paint(action: impl FnOnce() + 'static) {
    if document().hidden() {
        action();
    } else {
        request_animation_frame(move || set_timeout(action, Duration::ZERO));
    }
}

/// Scrolls as little as will show an element.
pub fn bring_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The same, for an element that is about to come into the page.
pub fn bring_into_view_soon(selector: &'static str) {
    request_animation_frame(move || find(selector).iter().for_each(bring_into_view));
}

/// Scrolls a frame up or down, and nothing else, as little as will show an element.
pub fn show_within(frame: &Element, element: &Element) {
    let (outer, inner) = (frame.get_bounding_client_rect(), element.get_bounding_client_rect());
    let (above, below) = (outer.top() - inner.top(), inner.bottom() - outer.bottom());
    frame.scroll_by_with_x_and_y(0.0, below.max(0.0) - above.max(0.0));
}

/// Scrolls a frame sideways, and nothing else, to put an element in its middle.
pub fn centre_within(frame: &Element, element: &Element) {
    let middle = |it: &Element| {
        let bounds = it.get_bounding_client_rect();
        bounds.left() + bounds.width() / 2.0
    };
    frame.scroll_by_with_x_and_y(middle(element) - middle(frame), 0.0);
}

/// When the focused element vanishes, gives the focus to the first of some fallbacks that exists.
pub fn catch_lost_focus(fallbacks: &'static [&'static str]) {
    on_window("focusout", move |event: &Event| {
        let Some(left) = target_within(event, "*") else { return };
        request_animation_frame(move || {
            let is_lost = !left.is_connected() && find(":focus").is_none();
            if is_lost {
                focus_without_scrolling(fallbacks.iter().copied().find_map(find));
            }
        });
    });
}

/// The nearest element at or above an event's target that matches a selector.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The nearest element at or above a point of the window that matches a selector.
pub fn element_at((x, y): (i32, i32), selector: &str) -> Option<Element> {
    document().element_from_point(x as f32, y as f32)?.closest(selector).ok()?
}

/// The cell that an element of a grid stands for.
pub fn cell_of(element: &Element) -> Option<Cell> {
    element.get_attribute("data-cell")?.parse().ok()
}

fn media(query: &str) -> Option<MediaQueryList> {
    IS_PRESENT.then(window)?.match_media(query).ok()?
}

pub fn matches_media(query: &str) -> bool {
    media(query).is_some_and(|media| media.matches())
}

/// Whether a media query matches, now and as it changes.
pub fn follow_media(query: &'static str) -> ReadSignal<bool> {
    let (matches, set_matches) = signal(matches_media(query));
    let listener = media(query).map(|media| {
        EventListener::new(&media, "change", move |_| set_matches.set(matches_media(query)))
    });
    keep_until_cleanup(listener);
    matches
}

/// Whether the tab is hidden, now and as that changes.
pub fn follow_hidden() -> RwSignal<bool> {
    let is_hidden = RwSignal::new(document().hidden());
    on_window("visibilitychange", move |_: &Event| is_hidden.set(document().hidden()));
    is_hidden
}

pub fn root_attribute(name: &str) -> Option<String> {
    find(":root")?.get_attribute(name)
}

/// Sets an attribute of `<html>`, or removes it.
pub fn set_root_attribute(name: &str, value: Option<&str>) {
    if let Some(root) = document().document_element() {
        let _ = match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        };
    }
}
