//! The Quadrille app. Imports point one way:
//! app → features → games → components → store → browser.
//!
//! Its Rust interface is not supported. The four main components and their stores are exported so
//! that they can be mounted alone.

// Leptos makes every component's properties `pub`, whatever the component itself is.
#![allow(unreachable_pub)]

mod app;
mod browser;
mod components;
mod features;
mod first_screen;
mod games;
#[cfg(test)]
mod stage;
mod store;
mod words;

pub use components::{Board, ButtonsPanel, Face, SettingsPanel};
pub use first_screen::{prepare, render};
pub use games::battleship::{BattleshipFleet, Placing};
pub use store::{AppStore, GameStore, Platform};

/// Replaces the page's static frame with the app, which speaks from a catalogue of messages.
pub fn start(language: &str, catalogue: String) {
    words::load(language, catalogue).expect("the build checks the catalogue");
    browser::dom::remove_all("head [data-static], #frame");
    leptos::mount::mount_to_body(app::Entry);
}
