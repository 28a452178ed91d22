use quadrille_engine::Variant;
use quadrille_engine::battleship::Rules;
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

#[wasm_bindgen_test]
async fn a_named_set_brings_its_rules_and_is_played() {
    let stage = page().await;
    stage.press("More").await;
    stage.choose("Fleet", "Ten ships, Russian style").await;
    stage.close_sheet().await;
    assert_eq!(title(table(&stage).variant()), "Battleship (ten ships of 4 to 1)");
    assert_eq!(table(&stage).variant(), Variant::Battleship(Rules::RUSSIAN));
    stage.press("Random fleet").await;
    stage.computer.answer_all().await;
    stage.click_cells("E5").await;
    assert_eq!(table(&stage).moves().len(), 1);
    assert_eq!(stage.all(".own-sea [data-state~=ship]").len(), 20);
}

#[wasm_bindgen_test]
async fn a_fleet_of_ones_own_is_refused_at_once_if_it_cannot_be() {
    let stage = page().await;
    stage.press("More").await;
    stage.choose("Fleet", "A fleet of your own").await;
    stage.choose("Ships of 5", "9").await;
    assert_eq!(stage.spoken(), "A fleet has 1 to 12 ships.");
    assert_eq!(stage.select("Ships of 5").value(), "1");
    stage.choose("Ships of 5", "8").await;
    stage.click(".fleet-counts ~ .checkbox").await;
    assert_eq!(stage.spoken(), "So many ships cannot fit on the grid without touching.");
    assert!(!stage.has(".fleet-counts ~ .checkbox :checked"));
    assert_eq!(title(table(&stage).variant()), "Battleship (ships 5 5 5 5 5 5 5 5 4 3 3 2)");
    stage.close_sheet().await;
}
