use wasm_bindgen_test::wasm_bindgen_test;

use super::{choose_salvo, page, table};
use crate::games::title;
use crate::stage::Stage;

async fn tick(stage: &Stage, label: &str) {
    stage.press("More").await;
    let labels = stage.all("label.checkbox");
    labels.iter().find(|found| found.text_content().unwrap() == label).unwrap().click();
    stage.close_sheet().await;
}

#[wasm_bindgen_test]
async fn battleship_starts_against_clever_and_has_no_tokens() {
    let stage = page().await;
    assert_eq!(stage.select("Player 2").value(), "Computer - Clever");
    assert!(!stage.has("[aria-label$=token]"));
}

#[wasm_bindgen_test]
async fn house_rules_combine_and_are_named() {
    let stage = page().await;
    tick(&stage, "Ships may not touch, even at corners").await;
    choose_salvo(&stage).await;
    assert_eq!(title(table(&stage).variant()), "Battleship (no touching, Salvo)");
}

#[wasm_bindgen_test]
async fn a_shot_can_be_made_to_take_two_clicks() {
    let stage = page().await;
    stage.press("Random fleet").await;
    tick(&stage, "Tap once to aim, again to fire").await;
    for shots in [0, 1] {
        stage.click_cells("E5").await;
        assert_eq!(table(&stage).moves().len(), shots);
    }
}

#[wasm_bindgen_test]
async fn learning_can_be_switched_off_and_made_to_forget() {
    let stage = page().await;
    tick(&stage, "Let the computer learn my habits").await;
    assert!(!stage.app.settings.read_untracked().learning);
    stage.press("More").await;
    stage.press("Forget my habits").await;
    stage.click(".danger").await;
    assert_eq!(stage.spoken(), "The computer has forgotten your games.");
    stage.close_sheet().await;
}
