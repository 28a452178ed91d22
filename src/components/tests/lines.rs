use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::protocol::Advice;
use quadrille_table::{Controller, Setting, Token};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::lines::{LineBoard, LinePage, MnkLook};
use crate::stage::{Stage, TWO_PEOPLE, settle, tic_tac_toe};
use crate::store::{Annotations, EngineQuery, GameStore};

async fn page() -> (Stage, GameStore) {
    Stage::with_game(
        |store| view! { <LinePage store look=&MnkLook differences=|_| None rule_pictures=&[] /> },
    )
    .await
}

#[wasm_bindgen_test]
async fn both_lines_of_a_double_win_are_marked() {
    let game = tic_tac_toe(TWO_PEOPLE, "B1 B2 C1 C2 A2 B3 A3 C3 A1");
    let stage = Stage::mount(|| view! { <LineBoard look=&MnkLook game /> }).await;
    assert_eq!(stage.all("[data-state~=win]").len(), 5);
    assert_eq!(stage.cell_name("A1"), "A1, X, last move, winning line");
}

#[wasm_bindgen_test]
async fn a_cell_counts_a_win_as_its_hint_does() {
    let game = tic_tac_toe(TWO_PEOPLE, "A1 B1");
    let question = game.record.question(quadrille_engine::protocol::Ask::Advise, Seat::First);
    let ask = move || EngineQuery::<Advice>::new(move || Some(question.clone()));
    let (stage, advice) = Stage::with(ask, |advice| {
        let marks = move || advice.answer().map(|advice| advice.marks).unwrap_or_default();
        let annotations = move || Annotations { marks: marks(), best: Vec::new() };
        view! { <LineBoard look=&MnkLook game annotations /> }
    })
    .await;
    stage.computer.answer_all().await;
    let best = untrack(|| advice.answer()).unwrap().best[0].to_string();
    assert!(untrack(|| advice.explanation()).unwrap().ends_with("win in 3 moves."));
    assert!(stage.cell_name(&best).ends_with("win in 3 moves"));
}

#[wasm_bindgen_test]
async fn a_taken_cell_is_refused_and_costs_no_turn() {
    let (stage, store) = page().await;
    stage.click_cells("B2 B2").await;
    assert!(stage.has("[data-cell=B2][data-state~=refused]"));
    assert_eq!(stage.text("[data-notice]"), "B2 is already taken.");
    assert_eq!(store.table_untracked().turn(), Some(Seat::Second));
}

#[wasm_bindgen_test]
async fn the_token_chooser_gives_its_token_to_the_only_person() {
    let (stage, store) = page().await;
    stage.press("Play as O").await;
    assert_eq!(store.table_untracked().token(Seat::First), Token::O);
    store.change(Setting::Player(Seat::First, Controller::CLEVER));
    settle().await;
    stage.press("Play as O").await;
    assert_eq!(store.table_untracked().token(Seat::Second), Token::O);
}

#[wasm_bindgen_test]
async fn the_token_chooser_locks_at_the_first_move() {
    let (stage, _) = page().await;
    stage.click_cells("A1").await;
    assert!(!stage.is_enabled("Play as X") && !stage.is_enabled("Play as O"));
}
