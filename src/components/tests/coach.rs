use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Controller, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::{HintButton, MessageLine};
use crate::stage::{Stage, cells, play, settle};
use crate::store::{Coach, GameStore};

async fn mount() -> (Stage, GameStore) {
    Stage::with_game(|store| {
        let coach = Coach::new(store, Memo::new(move |_| store.table().turn()));
        view! {
            <HintButton coach />
            <MessageLine />
        }
    })
    .await
}

#[wasm_bindgen_test]
async fn a_hint_gives_its_reason_and_makes_the_game_assisted() {
    let (stage, store) = mount().await;
    play(store, "A1 A2 B1 B2").await;
    stage.press("Hint").await;
    assert!(!store.table_untracked().is_assisted());
    stage.computer.answer_all().await;
    assert_eq!(stage.text(".message-line"), "C1 wins now.");
    assert!(store.table_untracked().is_assisted());
}

#[wasm_bindgen_test]
async fn a_hints_reason_goes_when_another_tab_moves() {
    let (stage, store) = mount().await;
    play(store, "A1 A2 B1 B2").await;
    stage.press("Hint").await;
    stage.computer.answer_all().await;
    stage.app.table(store.game).update(|table| table.play(&cells("C3"))).unwrap();
    settle().await;
    assert_eq!(stage.text(".message-line"), "");
}

#[wasm_bindgen_test]
async fn a_hint_can_be_asked_again_after_the_worker_fails() {
    let (stage, _) = mount().await;
    stage.press("Hint").await;
    stage.computer.fail().await;
    assert!(stage.text("[data-notice]").starts_with("The computer cannot start"));
    stage.press("Hint").await;
    assert_eq!(stage.computer.open_questions(), 1);
}

#[wasm_bindgen_test]
async fn the_view_left_on_makes_the_next_game_assisted_too() {
    let (stage, store) = mount().await;
    store.shows_view.set(true);
    settle().await;
    stage.computer.answer_all().await;
    store.new_game();
    play(store, "A1").await;
    stage.computer.answer_all().await;
    assert!(store.table_untracked().is_assisted());
}

#[wasm_bindgen_test]
async fn a_hint_on_an_empty_board_counts_only_for_the_game_that_it_was_for() {
    for changes_game in [false, true] {
        let (stage, store) = mount().await;
        stage.press("Hint").await;
        stage.computer.answer_all().await;
        if changes_game {
            store.change(Setting::Player(Seat::Second, Controller::HOPELESS));
        }
        play(store, "B2").await;
        assert_eq!(store.table_untracked().is_assisted(), !changes_game);
    }
}
