use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::battleship::{BATTLESHIP, Fleet};
use quadrille_table::{Controller, Setting};
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Event;

use super::{GameStore, Message};
use crate::browser::storage::Storage;
use crate::components::lines::MnkLook;
use crate::stage::{MemoryStorage, Stage, cells, moves, play, settle};

async fn against_clever() -> (Stage, GameStore) {
    let (stage, store) = Stage::with_game(|_| ()).await;
    store.change(Setting::Player(Seat::Second, Controller::CLEVER));
    (stage, store)
}

#[wasm_bindgen_test]
async fn the_board_ignores_a_person_until_the_computer_has_replied() {
    let (stage, store) = against_clever().await;
    play(store, "A1 C3").await;
    stage.computer.answer_oldest().await;
    assert_eq!(moves(store), cells("A1 B2"));
}

#[wasm_bindgen_test]
async fn a_shot_that_waits_for_the_computers_fleet_is_acknowledged() {
    let (stage, store) = Stage::with(|| GameStore::new(BATTLESHIP, &MnkLook, None), |_| ()).await;
    store.update(|table| table.arrange(Fleet::random(1, true).into()));
    play(store, "E5").await;
    assert!(moves(store).is_empty());
    assert!(matches!(untrack(|| stage.app.announcer.message()), Some(Message::News(_))));
}

#[wasm_bindgen_test]
async fn new_game_withdraws_the_computers_question() {
    let (stage, store) = against_clever().await;
    play(store, "A1").await;
    assert_eq!(stage.computer.open_questions(), 1);
    store.new_game();
    settle().await;
    assert_eq!(stage.computer.open_questions(), 0);
}

#[wasm_bindgen_test]
async fn an_answer_for_an_earlier_game_cannot_land() {
    let (stage, store) = against_clever().await;
    stage.computer.ignores_withdrawals.set(true);
    play(store, "A1").await;
    store.new_game();
    play(store, "C3").await;
    stage.computer.answer_oldest().await;
    assert_eq!(moves(store), cells("C3"));
    stage.computer.answer_oldest().await;
    assert_eq!(moves(store).len(), 2);
}

#[wasm_bindgen_test]
async fn a_link_that_promises_the_computer_seats_it_between_two_peoples_games() {
    let (stage, store) = Stage::with_game(|_| ()).await;
    play(store, "A1 A2 B1 B2").await;
    stage.app.offer_rung(store.game);
    play(store, "C1").await;
    stage.app.offer_game(store.game);
    assert_eq!(moves(store).len(), 5);
    stage.app.offer_rung(store.game);
    assert_eq!(store.table_untracked().players()[Seat::Second], Controller::FIRST_RUNG);
    store.take_back();
    assert_eq!(store.table_untracked().score(Seat::First), 1);
}

#[wasm_bindgen_test]
async fn a_table_follows_what_another_tab_saves() {
    let (other_tab, other_store) = Stage::with_game(|_| ()).await;
    play(other_store, "A1 B2").await;
    let (stage, store) = Stage::with_game(|_| ()).await;
    stage.storage.set("tic-tac-toe", &other_tab.storage.get("tic-tac-toe").unwrap()).unwrap();
    window().dispatch_event(&Event::new("storage").unwrap()).unwrap();
    settle().await;
    assert_eq!(moves(store), cells("A1 B2"));
}

#[wasm_bindgen_test]
async fn what_cannot_be_read_is_not_overwritten_until_it_is_set_aside() {
    let storage = MemoryStorage::holding("settings", "{oops");
    storage.is_full.set(true);
    let stage = Stage::mount_on(storage, || ()).await;
    assert_eq!(stage.storage.get("settings").unwrap(), "{oops");
    stage.storage.is_full.set(false);
    stage.app.settings.update(|settings| settings.muted = true);
    assert_eq!(stage.storage.get("set-aside:1:settings").unwrap(), "{oops");
    assert!(stage.storage.get("settings").unwrap().contains("muted"));
}

#[wasm_bindgen_test]
async fn an_earlier_releases_keys_stay_untouched_until_there_is_room_for_one_save() {
    let old = r#"{"version":2,"data":{"theme":"dark","muted":false,"confirm_shots":false,"learning":true,"speed":"fast"}}"#;
    let storage = MemoryStorage::holding("settings.2", old);
    storage.is_full.set(true);
    let stage = Stage::mount_on(storage, || ()).await;
    stage.app.settings.update(|settings| settings.muted = true);
    assert_eq!(stage.storage.keys(), ["settings.2"]);
    stage.storage.is_full.set(false);
    stage.app.settings.update(|settings| settings.learning = false);
    assert_eq!(stage.storage.keys(), ["settings"]);
    let saved = stage.storage.get("settings").unwrap();
    assert!(saved.contains(r#""theme":"dark","muted":true"#), "{saved}");
}

#[wasm_bindgen_test]
async fn what_an_earlier_release_sets_aside_as_newer_comes_back() {
    let (stage, store) = Stage::with_game(|_| ()).await;
    play(store, "A1 B2").await;
    stage
        .storage
        .set("set-aside:1:tic-tac-toe", &stage.storage.get("tic-tac-toe").unwrap())
        .unwrap();
    stage.storage.remove("tic-tac-toe");
    window().dispatch_event(&Event::new("storage").unwrap()).unwrap();
    settle().await;
    assert_eq!(
        (moves(store), stage.storage.keys()),
        (cells("A1 B2"), vec!["tic-tac-toe".to_owned()])
    );
}
