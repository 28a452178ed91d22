//! What the page's loader (`crates/site/web/loader.js`) finds out about the site behind the page.

use leptos::prelude::*;
use web_sys::Event;

use super::dom;

/// The loader leaves its news in an attribute of `<html>`, and sends an event.
fn follow(attribute: &'static str, event: &'static str) -> ReadSignal<Option<String>> {
    let (news, set_news) = signal(dom::root_attribute(attribute));
    dom::on_window(event, move |_: &Event| set_news.set(dom::root_attribute(attribute)));
    news
}

fn tell_loader(name: &str) {
    let _ = Event::new(name).and_then(|event| window().dispatch_event(&event));
}

/// Whether a newer version has been deployed.
pub fn has_update() -> Signal<bool> {
    let update = follow("data-update", "quadrille:update-ready");
    Signal::derive(move || update.read().is_some())
}

/// Where the site has moved to, if it has.
pub fn new_address() -> ReadSignal<Option<String>> {
    follow("data-moved", "quadrille:moved")
}

/// Reloads into the newest version.
pub fn update() {
    tell_loader("quadrille:update");
}

/// A file may have failed to load because a deploy has taken it away.
pub fn look_for_update() {
    tell_loader("quadrille:load-failed");
}
