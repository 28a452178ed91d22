use leptos::prelude::*;
use quadrille_study::analysis::{Analyses, Analysis};
use quadrille_table::{Token, Transcript};
use wasm_bindgen_test::wasm_bindgen_test;

use super::{AnalysisPage, AnalysisStore};
use crate::stage::{Stage, TWO_PEOPLE, settle, tic_tac_toe};

async fn page() -> Stage {
    let stage = Stage::mount(|| view! { <AnalysisPage /> }).await;
    stage.choose("Analysis game", "Tic-tac-toe").await;
    settle().await;
    stage
}

#[wasm_bindgen_test]
async fn the_engines_lines_never_outlive_their_position() {
    let stage = page().await;
    stage.computer.answer_oldest().await;
    assert_eq!(stage.text(".best-lines strong"), "Draw");
    stage.click("[data-cell=A1]").await;
    assert_eq!(stage.text(".best-lines strong"), "");
}

#[wasm_bindgen_test]
async fn pausing_withdraws_the_question() {
    let stage = page().await;
    assert_eq!(stage.computer.open_questions(), 1);
    stage.press("Pause").await;
    assert_eq!(stage.computer.open_questions(), 0);
}

#[wasm_bindgen_test]
async fn while_paused_another_position_has_no_figure() {
    let stage = page().await;
    stage.computer.answer_oldest().await;
    assert_eq!(stage.text(".evaluation"), "X 50% O 50%");
    stage.press("Pause").await;
    stage.click_cells("A1 B1").await;
    assert_eq!(stage.text(".evaluation"), "X O");
}

#[wasm_bindgen_test]
async fn the_engine_rests_while_the_tab_is_hidden() {
    let stage = page().await;
    for (is_hidden, questions) in [(true, 0), (false, 1)] {
        let script = format!(
            "Object.defineProperty(document, 'hidden', {{ value: {is_hidden}, configurable: true }});
            document.dispatchEvent(new Event('visibilitychange', {{ bubbles: true }}));"
        );
        js_sys::eval(&script).unwrap();
        settle().await;
        assert_eq!(stage.computer.open_questions(), questions);
    }
}

#[wasm_bindgen_test]
async fn a_deletion_is_told_and_undone() {
    let stage = page().await;
    stage.click_cells("A1 B1 C1").await;
    stage.press("Previous move").await;
    stage.press("Delete from here").await;
    assert_eq!(stage.spoken(), "Deleted 2 moves. Undo restores the tree.");
    stage.press("Undo").await;
    assert_eq!(stage.text(".move-tree"), "1. A12. B13. C1");
    assert!(!stage.has(".earlier"));
}

#[wasm_bindgen_test]
async fn setting_up_is_cancelled_or_says_where_the_tree_went() {
    let stage = page().await;
    stage.click_cells("A1").await;
    for (button, has_tree) in [("Cancel", true), ("Done", false)] {
        stage.press("Set up").await;
        stage.click_cells("B2").await;
        stage.press(button).await;
        assert_eq!((stage.has(".move-tree"), stage.has(".earlier")), (has_tree, !has_tree));
    }
    assert_eq!(stage.spoken(), "The board as it was is under Earlier analyses.");
}

#[wasm_bindgen_test]
async fn a_full_list_says_so_and_takes_no_new_board_until_a_study_is_deleted() {
    let (stage, store) = Stage::with(AnalysisStore::new, |_| view! { <AnalysisPage /> }).await;
    let empty = store.saved.read_untracked().shown().clone();
    for &cell in &empty.record().legal_moves()[..=Analyses::MOST_EARLIER] {
        let mut study = empty.clone();
        study.play(cell).unwrap();
        store.open(study);
    }
    settle().await;
    assert!(stage.text(".panel > .message-line").contains("is full"));
    stage.press("New board").await;
    assert!(stage.has(".move-tree") && stage.spoken().contains("is full"));
    stage.click(".earlier .actions button").await;
    stage.press("Delete for good").await;
    stage.press("New board").await;
    assert!(!stage.has(".move-tree"));
}

#[wasm_bindgen_test]
async fn the_winner_keeps_their_seat_and_token() {
    let (stage, store) = Stage::with(AnalysisStore::new, |_| view! { <AnalysisPage /> }).await;
    let game = Transcript { first_token: Token::O, ..tic_tac_toe(TWO_PEOPLE, "A1 A2 B1 B2 C1") };
    store.open(Analysis::from_code(&game.to_code()).unwrap());
    settle().await;
    assert!(stage.text(".turn-line").starts_with("Player 1 won"));
    assert_eq!(stage.text(".evaluation"), "O 100% X 0%");
}
