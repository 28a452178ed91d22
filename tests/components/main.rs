//! Each component mounted alone in a real browser, and driven by real events.
#![cfg(target_arch = "wasm32")]

mod battleship_fleet;
mod board;
mod buttons_panel;
mod settings_panel;
mod stage;
mod store;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
