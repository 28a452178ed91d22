use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{GameTree, PaperAdviser};
use crate::stage::Stage;

#[wasm_bindgen_test]
async fn the_tree_follows_the_board_and_opens_a_level_at_a_time() {
    let stage = Stage::mount(|| view! { <GameTree /> }).await;
    stage.click_cells("A1 B1 C1 B2 A2 C2").await;
    stage.computer.answer_all().await;
    assert_eq!(stage.all(".tree > li").len(), 3);
    stage.click("[aria-expanded=false]").await;
    stage.computer.answer_all().await;
    assert_eq!(stage.all(".tree .tree > li").len(), 2);
    stage.click_cells("A3").await;
    stage.computer.answer_all().await;
    assert!(stage.text(".figure").contains("X wins. Minimax visits 1 position to"));
}

#[wasm_bindgen_test]
async fn the_adviser_names_a_contradiction_until_its_mark_is_corrected() {
    let stage = Stage::mount(|| view! { <PaperAdviser /> }).await;
    stage.click_cells("B1 A2").await;
    stage.choose("Mark as", "Hit").await;
    stage.click_cells("A1").await;
    stage.computer.answer_all().await;
    assert!(stage.text("[data-notice]").starts_with("The reports contradict each other"));
    stage.click_cells("B1").await;
    stage.computer.answer_all().await;
    assert!(stage.text(".figure").ends_with("layouts fit."));
}

#[wasm_bindgen_test]
async fn the_adviser_shows_which_ships_are_sunk() {
    let stage = Stage::mount(|| view! { <PaperAdviser /> }).await;
    stage.choose("Mark as", "Sank the Destroyer").await;
    stage.click_cells("B1").await;
    assert_eq!(stage.texts("li.sunk .ship-name"), ["Destroyer"]);
    stage.press("Undo").await;
    assert!(!stage.has("li.sunk"));
}
