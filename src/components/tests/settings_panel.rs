use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::protocol::Level;
use quadrille_table::{Controller, Speed};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::{PageParts, SettingsPanel};
use crate::stage::{Stage, cells, moves, play, settle};
use crate::store::GameStore;

async fn mount() -> (Stage, GameStore) {
    Stage::with_game(|store| view! { <SettingsPanel store /> {store.sheet(ViewFn::default())} })
        .await
}

#[wasm_bindgen_test]
async fn changing_one_token_swaps_the_other() {
    let (stage, _) = mount().await;
    stage.choose("Player 2 token", "X").await;
    assert_eq!(stage.select("Player 1 token").value(), "O");
}

#[wasm_bindgen_test]
async fn only_clever_has_a_strength() {
    let (stage, store) = mount().await;
    assert_eq!(stage.all("select").len(), 5, "two players, two tokens and a clock");
    stage.choose("Player 2", "Computer - Clever").await;
    assert_eq!(stage.select("Player 2 strength").value(), "Full");
    stage.choose("Player 2 strength", "Easy").await;
    assert_eq!(store.table_untracked().players()[Seat::Second], Controller::Computer(Level::Easy));
    assert_eq!(stage.select("Player 2").value(), "Computer - Clever");
    stage.choose("Player 2", "Computer - Hopeless").await;
    assert_eq!(stage.all("select").len(), 4);
}

#[wasm_bindgen_test]
async fn the_first_token_locks_the_dropdowns_and_the_counters_follow_the_game() {
    let (stage, store) = mount().await;
    assert!(!stage.has("select:disabled, .counters :is(.unseen, .idle)"));
    play(store, "A1").await;
    assert!(!stage.has("select:enabled"));
    play(store, "A2 B1 B2 C1").await;
    let count = |label| stage.text(&format!("[aria-label='{label}']"));
    assert_eq!(
        ["Player 1 moves", "Player 1 score", "Player 2 moves", "Player 2 score"].map(count),
        ["3", "1", "2", "0"]
    );
}

#[wasm_bindgen_test]
async fn only_two_computers_have_a_speed() {
    let (stage, _) = mount().await;
    stage.choose("Player 2", "Computer - Hopeless").await;
    assert!(!stage.has("#speed"));
    stage.choose("Player 1", "Computer - Hopeless").await;
    stage.choose("Speed", "Fast").await;
    assert_eq!(stage.app.settings.read_untracked().speed, Speed::Fast);
}

#[wasm_bindgen_test]
async fn other_games_show_a_locked_seat_as_text_and_free_it_when_the_game_is_over() {
    let (stage, store) = Stage::with_game(|mut store| {
        store.has_settings_in_sight = false;
        view! { <SettingsPanel store /> }
    })
    .await;
    assert!(stage.has(".score.unseen + .moves.idle"));
    play(store, "A1").await;
    assert!(!stage.has("select, .moves.idle"));
    assert_eq!(stage.texts(".name"), ["Player 1", "Player 2"]);
    play(store, "A2 B1 B2 C1").await;
    assert!(!stage.has(".score.unseen"));
    stage.choose("Player 2", "Computer - Hopeless").await;
    assert_eq!((moves(store).len(), stage.text(".name")), (0, "Hopeless".into()));
    assert!(store.table_untracked().can_take_back());
}

#[wasm_bindgen_test]
async fn the_strength_is_text_during_a_game_and_can_be_changed_once_it_is_over() {
    let (stage, store) = mount().await;
    stage.choose("Player 2", "Computer - Clever").await;
    for cell in cells("A1 A2 B1 B2 C1") {
        store.update(|table| table.play(&[cell])).unwrap();
        settle().await;
        let is_over = store.table_untracked().outcome().is_some();
        assert_eq!(stage.has("#player-2-strength"), is_over);
    }
    stage.choose("Player 2 strength", "Easy").await;
    assert_eq!((moves(store).len(), stage.text(".name > span")), (0, "Easy".into()));
}
