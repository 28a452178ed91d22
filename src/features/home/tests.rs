use leptos::prelude::*;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::{GameId, Seat};
use quadrille_table::{Controller, Setting};
use wasm_bindgen_test::wasm_bindgen_test;

use super::Home;
use crate::stage::{Stage, cells, moves, play};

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

#[wasm_bindgen_test]
async fn a_game_in_progress_is_continued_by_its_own_button_and_cleared_only_on_consent() {
    for (opponent, own_button, other_button) in [
        (Controller::CLEVER, "Play the computer", "Play a friend"),
        (Controller::Person, "Play a friend", "Play the computer"),
    ] {
        let (stage, store) = Stage::with_game(|_| view! { <Home /> }).await;
        store.change(Setting::Player(Seat::Second, opponent));
        play(store, "B2").await;
        for button in [own_button, other_button, "Cancel", other_button] {
            stage.press(button).await;
            assert_eq!(moves(store), cells("B2"), "after {button}");
        }
        stage.press("Abandon it").await;
        assert_eq!(moves(store), []);
    }
}
