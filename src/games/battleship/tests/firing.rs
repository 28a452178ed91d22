use leptos::prelude::*;
use quadrille_engine::Cell;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{page, table};
use crate::components::MessageLine;
use crate::games::battleship::shot_form::ShotForm;
use crate::stage::{Stage, cells};

async fn submit(stage: &Stage, text: &str) -> String {
    let input = stage.type_text(text).await;
    stage.click(".shot-form button").await;
    input.value()
}

#[wasm_bindgen_test]
async fn a_shot_is_refused_until_the_fleet_is_placed() {
    let stage = page().await;
    stage.click_cells("E5").await;
    assert!(stage.text("[data-notice]").starts_with("Place your whole fleet before you fire."));
    stage.press("Random fleet").await;
    stage.click_cells("E5").await;
    assert_eq!(table(&stage).moves(), cells("E5"));
    assert!(stage.text(".enemy .latest-shot").starts_with("You: E5 "));
    assert!(!stage.has(".enemy .sheet .ship"));
}

#[wasm_bindgen_test]
async fn a_salvo_is_aimed_changed_and_fired_whole() {
    let stage = page().await;
    stage.choose("Turns", "Salvo").await;
    stage.computer.answer_all().await;
    stage.press("Random fleet").await;
    stage.click_cells("A1 B1 A1 C1").await;
    assert_eq!(table(&stage).aimed(), cells("B1 C1"));
    stage.press("Fire salvo").await;
    assert_eq!(stage.text("[data-notice]"), "Aim 3 more shots first.");
    stage.click_cells("D1 E1 F1").await;
    stage.press("Fire salvo").await;
    assert_eq!(table(&stage).moves(), cells("B1 C1 D1 E1 F1"));
}

#[wasm_bindgen_test]
async fn typed_cells_are_taken_once_each_and_a_refused_text_stays() {
    let taken = RwSignal::new(Vec::new());
    let on_cells = move |cells: Vec<Cell>| {
        taken.set(cells);
        true
    };
    let stage =
        Stage::mount(move || view! { <ShotForm on_cells most=2_usize /> <MessageLine /> }).await;
    assert_eq!(submit(&stage, " a1, B 2 a1").await, "");
    assert_eq!(taken.get_untracked(), cells("A1 B2"));
    for (text, reason) in [
        ("k1", "K1 is not on the grid"),
        ("?", "That is not a cell"),
        ("a1 a2 a3", "That is too many"),
    ] {
        assert_eq!(submit(&stage, text).await, text);
        assert!(stage.text("[data-notice]").starts_with(reason), "{text}");
    }
}

#[wasm_bindgen_test]
async fn placing_leads_and_the_firing_tools_wait_for_a_whole_fleet() {
    let stage = page().await;
    let has_firing_tools = || stage.has(".shot-form, .coach-tools");
    assert_eq!((stage.texts(".primary"), has_firing_tools()), (vec!["Random fleet".into()], false));
    stage.press("Random fleet").await;
    assert_eq!((stage.texts(".primary"), has_firing_tools()), (vec!["To battle".into()], true));
}
