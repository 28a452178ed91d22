use leptos::prelude::*;
use quadrille_engine::Seat;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::{ButtonsPanel, PageParts};
use crate::stage::{Stage, cells, moves, play};
use crate::store::GameStore;

async fn mount() -> (Stage, GameStore) {
    Stage::with_game(|store| view! { <ButtonsPanel store /> {store.turn_actions()} }).await
}

async fn after_a_win() -> (Stage, GameStore) {
    let (stage, store) = mount().await;
    play(store, "A1 A2 B1 B2 C1").await;
    (stage, store)
}

fn moves_and_score(store: GameStore) -> (usize, u32) {
    (moves(store).len(), store.table_untracked().score(Seat::First))
}

#[wasm_bindgen_test]
async fn new_game_clears_the_board_and_keeps_the_score() {
    let (stage, store) = after_a_win().await;
    stage.press("New Game").await;
    assert_eq!(moves_and_score(store), (0, 1));
}

#[wasm_bindgen_test]
async fn reset_game_clears_the_score_too() {
    let (stage, store) = after_a_win().await;
    stage.press("Reset Game").await;
    assert_eq!(moves_and_score(store), (0, 0));
}

#[wasm_bindgen_test]
async fn take_back_is_offered_from_a_clearing_until_the_next_move() {
    let (stage, store) = after_a_win().await;
    assert!(stage.button("Take back").is_none());
    stage.press("Reset Game").await;
    stage.press("Take back").await;
    assert_eq!(moves_and_score(store), (5, 1));
    stage.press("New Game").await;
    play(store, "B2").await;
    assert!(stage.button("Take back").is_none());
}

#[wasm_bindgen_test]
async fn undo_and_redo_are_offered_only_with_a_move_to_take() {
    let (stage, store) = mount().await;
    let offered = || [stage.is_enabled("Undo"), stage.button("Redo").is_some()];
    assert_eq!(offered(), [false, false]);
    play(store, "B2").await;
    stage.press("Undo").await;
    assert_eq!(offered(), [false, true]);
    stage.press("Redo").await;
    assert_eq!((moves(store), offered()), (cells("B2"), [true, false]));
}
