use leptos::prelude::*;
use quadrille::components::SettingsPanel;
use quadrille::store::GameStore;
use quadrille_engine::Seat;
use quadrille_table::{GameId, Player};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::stage::{Stage, play};

async fn mount(game: GameId) -> (Stage, GameStore) {
    Stage::with_store(game, |store| view! { <SettingsPanel store /> }.into_any()).await
}

#[wasm_bindgen_test]
async fn changing_one_token_swaps_the_other() {
    let (stage, _) = mount(GameId::TicTacToe).await;
    stage.choose("Player 2 token", "X").await;
    assert_eq!(stage.select("Player 1 token").value(), "O");
}

#[wasm_bindgen_test]
async fn only_clever_has_a_strength() {
    let (stage, store) = mount(GameId::TicTacToe).await;
    assert_eq!(stage.all("select").len(), 4);
    stage.choose("Player 2", "Computer - Clever").await;
    assert_eq!(stage.select("Player 2 strength").value(), "Full");
    stage.choose("Player 2 strength", "Easy").await;
    assert_eq!(untrack(|| store.table().players()[Seat::Second]), Player::Easy);
    assert_eq!(stage.select("Player 2").value(), "Computer - Clever");
    stage.choose("Player 2", "Computer - Hopeless").await;
    assert_eq!(stage.all("select").len(), 4);
}

#[wasm_bindgen_test]
async fn the_first_token_locks_the_dropdowns_and_the_counters_follow_the_game() {
    let (stage, store) = mount(GameId::TicTacToe).await;
    assert!(stage.all("select:disabled").is_empty());
    play(store, "A1").await;
    assert!(stage.all("select:enabled").is_empty());
    play(store, "A2 B1 B2 C1").await;
    let count = |label| stage.find(&format!("[aria-label='{label}']")).text_content().unwrap();
    assert_eq!(
        ["Player 1 moves", "Player 1 score", "Player 2 moves", "Player 2 score"].map(count),
        ["3", "1", "2", "0"]
    );
}

#[wasm_bindgen_test]
async fn battleship_starts_against_clever_and_has_no_tokens() {
    let (stage, _) = mount(GameId::Battleship).await;
    assert_eq!(stage.select("Player 2").value(), "Computer - Clever");
    assert!(stage.all("[aria-label$=token]").is_empty());
}
