use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::{Controller, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::TurnLine;
use crate::stage::{Stage, moves, play, settle};
use crate::store::{GameStore, Headline};

async fn mount() -> (Stage, GameStore) {
    let prompt = Headline::new("Go on".into(), String::new());
    Stage::with_game(|store| view! { <TurnLine store prompt /> }).await
}

/// The player is still in the dropdown.
async fn with_held_countdown() -> (Stage, GameStore) {
    let (stage, store) = mount().await;
    store.computer.is_player_choosing.set(true);
    store.change(Setting::Player(Seat::First, Controller::HOPELESS));
    settle().await;
    stage.computer.answer_all().await;
    (stage, store)
}

#[wasm_bindgen_test]
async fn the_result_stays_until_play_again() {
    let drawn = "A1 B1 C1 B2 A2 C2 B3 A3 C3";
    for (game, result) in
        [("A1 A2 B1 B2 C1", "player-1"), ("C3 A1 A2 B1 B2 C1", "player-2"), (drawn, "draw")]
    {
        let (stage, store) = mount().await;
        play(store, game).await;
        assert_eq!(stage.attribute("[data-result]", "data-result"), result);
        stage.press("Play again").await;
        assert!(!stage.has("[data-result]") && moves(store).is_empty());
    }
}

#[wasm_bindgen_test]
async fn a_held_countdown_says_so_and_start_now_skips_it() {
    let (stage, store) = with_held_countdown().await;
    assert!(stage.text(".turn").ends_with("starts in 3"));
    assert_eq!(stage.text(".turn-detail"), "Held until you have chosen.");
    stage.press("Start now").await;
    assert_eq!((moves(store).len(), stage.text(".turn")), (1, "Go on".into()));
}

#[wasm_bindgen_test]
async fn pause_holds_the_countdown_until_resume() {
    let (stage, store) = with_held_countdown().await;
    stage.press("Pause").await;
    store.computer.is_player_choosing.set(false);
    settle().await;
    assert_eq!((moves(store).len(), stage.text(".turn")), (0, "Paused".into()));
    stage.press("Resume").await;
    settle().await;
    assert_eq!(moves(store).len(), 1);
}

#[wasm_bindgen_test]
async fn a_computer_that_fails_can_be_asked_again() {
    let (stage, store) = mount().await;
    store.change(Setting::Player(Seat::Second, Controller::HOPELESS));
    play(store, "B2").await;
    stage.computer.fail().await;
    assert_eq!(stage.text(".turn"), "The computer has stopped");
    stage.press("Try again").await;
    stage.computer.answer_all().await;
    assert_eq!(moves(store).len(), 2);
}

#[wasm_bindgen_test]
async fn an_assisted_game_says_so_until_the_next() {
    let (stage, store) = mount().await;
    play(store, "A1 A2 B1 B2 C3").await;
    assert!(!stage.text(".turn-line").contains("Assisted"));
    store.undo();
    play(store, "C1").await;
    assert!(stage.text(".result").contains("Assisted game"));
    stage.press("Play again").await;
    assert!(!stage.text(".turn-line").contains("Assisted"));
}
