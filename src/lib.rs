//! The Quadrille app. Imports point one way: pages → components → store → browser.
//!
//! The four main components and the store that they bind to are exported so that tests can mount
//! them alone.

// Leptos makes every component's properties `pub`, whatever the component itself is.
#![allow(unreachable_pub)]

mod app;
mod browser;
mod catalog;
pub mod components;
mod opening;
mod pages;
mod reactive;
pub mod store;

use app::App;

/// Replaces the page's static frame with the app.
pub fn start() {
    browser::failure::show_panics();
    browser::dom::remove_all("head [data-static]");
    leptos::mount::mount_to_body(App);
}
