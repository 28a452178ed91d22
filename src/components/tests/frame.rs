use leptos::prelude::*;
use quadrille_engine::mnk::GOMOKU;
use quadrille_table::Route;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Event;

use crate::browser::dom;
use crate::browser::storage::Storage;
use crate::components::{Bars, Loader, Masthead, OnDemand, on_demand};
use crate::stage::{MemoryStorage, Stage, play, settle};
use crate::store::{AppStore, LanguageStore};

fn language() -> LanguageStore {
    LanguageStore::new(AppStore::from_context())
}

async fn masthead() -> Stage {
    Stage::mount(
        || view! { <Masthead title="Gomoku".to_owned() language=language() route=Route::Learn /> },
    )
    .await
}

#[wasm_bindgen_test]
async fn mute_is_a_saved_switch() {
    let stage = masthead().await;
    stage.press("Menu").await;
    stage.press("Mute").await;
    assert!(stage.button("Mute").unwrap().matches("[aria-pressed=true]").unwrap());
    stage.close_sheet().await;
    assert!(stage.storage.get("settings").unwrap().contains(r#""muted":true"#));
}

#[wasm_bindgen_test]
async fn switching_the_theme_twice_follows_the_system_again() {
    let stage = masthead().await;
    stage.press("Menu").await;
    stage.press("Dark theme").await;
    assert!(dom::root_attribute("data-theme").is_some());
    stage.press("Dark theme").await;
    assert_eq!(dom::root_attribute("data-theme"), None);
    stage.close_sheet().await;
}

#[wasm_bindgen_test]
async fn full_storage_is_told_once_again_after_a_dismissal_and_not_once_there_is_room() {
    let (stage, store) = Stage::with_game(|_| view! { <Bars language=language() /> }).await;
    stage.storage.is_full.set(true);
    play(store, "A1 B1").await;
    assert_eq!(stage.text(".bars").matches("storage is full").count(), 1);
    stage.press("Dismiss").await;
    assert!(!stage.has(".bar"));
    play(store, "C1").await;
    assert!(stage.has(".bar"));
    stage.storage.is_full.set(false);
    play(store, "A2").await;
    assert!(!stage.has(".bar"));
}

#[wasm_bindgen_test]
async fn damage_is_told_by_the_name_of_its_part() {
    let storage = MemoryStorage::holding("gomoku", "{oops");
    let stage = Stage::mount_on(storage, || view! { <Bars language=language() /> }).await;
    assert!(!stage.has("[data-notice]"), "a table is not read before the first paint");
    stage.app.table(GOMOKU);
    settle().await;
    assert!(stage.text("[data-notice]").starts_with("Gomoku: some saved data was damaged."));
}

#[wasm_bindgen_test]
async fn news_of_an_update_or_a_move_can_be_put_off() {
    for (attribute, event, button) in [
        ("data-update", "quadrille:update-ready", "Update"),
        ("data-moved", "quadrille:moved", "Go there"),
    ] {
        let stage = Stage::mount(|| view! { <Bars language=language() /> }).await;
        dom::set_root_attribute(attribute, Some("./new/"));
        window().dispatch_event(&Event::new(event).unwrap()).unwrap();
        settle().await;
        dom::set_root_attribute(attribute, None);
        assert_eq!(stage.text(".bar .primary"), button);
        stage.press("Later").await;
        assert!(!stage.has(".bar"));
    }
}

#[wasm_bindgen_test]
async fn a_page_on_demand_is_given_its_input() {
    const LOAD: Loader<u8> = on_demand!(example, |number: u8| view! { <h2>{number}</h2> });
    let stage = Stage::mount(|| view! { <OnDemand load=LOAD input=7 /> }).await;
    assert_eq!(stage.text("h2"), "7");
}

#[wasm_bindgen_test]
async fn a_page_that_does_not_arrive_offers_a_reload() {
    let load: Loader<()> = || Box::pin(async { None });
    let stage = Stage::mount(move || view! { <OnDemand load input=() /> }).await;
    assert!(stage.has("[data-notice]") && stage.button("Reload").is_some());
}
