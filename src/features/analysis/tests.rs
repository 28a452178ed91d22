use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::AnalysisPage;
use crate::stage::{Stage, settle};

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
