use leptos::prelude::*;
use quadrille::components::ButtonsPanel;
use quadrille::store::GameStore;
use quadrille_engine::Seat;
use quadrille_table::{GameId, Player, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::stage::{Stage, cell, play};

async fn against_clever() -> (Stage, GameStore) {
    let (stage, store) =
        Stage::with_store(GameId::TicTacToe, |store| view! { <ButtonsPanel store /> }.into_any())
            .await;
    store.change(Setting::Player(Seat::Second, Player::Clever));
    (stage, store)
}

fn moves(store: GameStore) -> Vec<quadrille_engine::Cell> {
    untrack(|| store.table().moves().to_vec())
}

#[wasm_bindgen_test]
async fn the_board_ignores_a_person_until_the_computer_has_replied() {
    let (stage, store) = against_clever().await;
    play(store, "A1 C3").await;
    stage.computer.answer_oldest().await;
    assert_eq!(moves(store), [cell("A1"), cell("B2")]);
}

#[wasm_bindgen_test]
async fn new_game_withdraws_the_computers_question() {
    let (stage, store) = against_clever().await;
    play(store, "A1").await;
    assert_eq!(stage.computer.open_questions(), 1);
    stage.press("New Game").await;
    assert_eq!(stage.computer.open_questions(), 0);
}

#[wasm_bindgen_test]
async fn an_answer_for_an_earlier_game_cannot_land() {
    let (stage, store) = against_clever().await;
    stage.computer.ignores_withdrawals.set(true);
    play(store, "A1").await;
    stage.press("New Game").await;
    play(store, "C3").await;
    stage.computer.answer_oldest().await;
    assert_eq!(moves(store), [cell("C3")]);
    stage.computer.answer_oldest().await;
    assert_eq!(moves(store).len(), 2);
}
