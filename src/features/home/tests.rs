use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_engine::mnk::TIC_TAC_TOE;
use wasm_bindgen_test::wasm_bindgen_test;

use super::Home;
use crate::stage::{Stage, play};

#[wasm_bindgen_test]
async fn every_game_has_a_card_that_seats_a_computer_or_a_friend() {
    let stage = Stage::mount(|| view! { <Home /> }).await;
    assert_eq!(stage.all("article").len(), GameId::ALL.len());
    for (button, people) in [("Play the computer", 1), ("Play a friend", 2)] {
        stage.press(button).await;
        assert_eq!(stage.app.table(TIC_TAC_TOE).read_untracked().people(), people);
    }
}

#[wasm_bindgen_test]
async fn only_a_game_in_progress_can_be_continued() {
    let (stage, store) = Stage::with_game(|_| view! { <Home /> }).await;
    let continued = || stage.texts("a").iter().filter(|text| text.starts_with("Continue")).count();
    play(store, "A1 A2 B1 B2").await;
    assert_eq!(continued(), 1);
    play(store, "C1").await;
    assert_eq!(continued(), 0);
}
