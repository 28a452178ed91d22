use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_table::{Controller, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::browser::address;
use crate::components::FriendWays;
use crate::stage::{Stage, cells, moves, play};

#[wasm_bindgen_test]
async fn two_people_go_on_with_their_game_and_clear_a_computers_only_on_consent() {
    let (stage, store) = Stage::with_game(|_| view! { <FriendWays game=TIC_TAC_TOE /> }).await;
    play(store, "B2").await;
    stage.press("On this device").await;
    assert_eq!(moves(store), cells("B2"));

    store.new_game();
    store.change(Setting::Player(Seat::Second, Controller::CLEVER));
    play(store, "A1").await;
    for button in ["On this device", "Cancel", "On this device"] {
        stage.press(button).await;
        assert_eq!(moves(store), cells("A1"), "after {button}");
    }
    stage.press("Abandon it").await;
    assert_eq!(moves(store), []);
    assert_eq!(stage.app.table(TIC_TAC_TOE).read_untracked().people(), 2);
}

#[wasm_bindgen_test]
async fn every_game_has_an_invitation_and_only_battleship_a_challenge() {
    let stage = Stage::mount(|| view! { <FriendWays game=TIC_TAC_TOE /> }).await;
    assert_eq!(stage.texts("button"), ["On this device", "Invite a friend", "Host a room"]);
    stage.press("Invite a friend").await;
    assert_eq!(address::place().address("en"), "tic-tac-toe/#/invite/tic-tac-toe");

    let stage = Stage::mount(|| view! { <FriendWays game=BATTLESHIP /> }).await;
    stage.press("Send a challenge").await;
    assert_eq!(address::place().address("en"), "battleship/#/challenge");
}
