use leptos::prelude::*;
use quadrille_engine::Cell;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{choose_salvo, page, table};
use crate::components::MessageLine;
use crate::games::battleship::options::FiringOptions;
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
    choose_salvo(&stage).await;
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
async fn the_typed_shot_is_out_of_sight_until_a_key_is_used_or_it_is_focused_or_asked_for() {
    for way in ["key", "focus", "setting"] {
        let stage =
            Stage::mount(|| view! { <ShotForm on_cells=|_| true /> <FiringOptions /> }).await;
        assert!(stage.has(".unseen #typed-shot"));
        match way {
            "key" => stage.key("ArrowDown").await,
            "focus" => drop(stage.type_text("").await),
            _ => stage.click("[type=checkbox]").await,
        }
        assert!(stage.has(".shot-form:not(.unseen)"), "{way}");
    }
}

fn large_grid(stage: &Stage) -> String {
    stage.attribute(".active [role=grid]", "aria-label")
}

#[wasm_bindgen_test]
async fn a_random_fleet_is_the_one_main_action_and_leads_straight_to_the_enemy() {
    let stage = page().await;
    let has_firing_tools = || stage.has(".shot-form") || stage.button("Hint").is_some();
    assert_eq!((stage.texts(".primary"), has_firing_tools()), (vec!["Random fleet".into()], false));
    assert_eq!(large_grid(&stage), "Your waters");
    stage.press("Random fleet").await;
    assert_eq!((large_grid(&stage), has_firing_tools()), ("Enemy waters".into(), true));
}

#[wasm_bindgen_test]
async fn a_fleet_that_is_being_adjusted_stays_large_until_the_player_turns_away() {
    let stage = page().await;
    stage.press("Random fleet").await;
    stage.press("Move ships").await;
    assert_eq!(large_grid(&stage), "Your waters");
    stage.click(".movable").await;
    stage.key("Escape").await;
    assert_eq!(large_grid(&stage), "Your waters");
    stage.press("To battle").await;
    assert_eq!(large_grid(&stage), "Enemy waters");
}

#[wasm_bindgen_test]
async fn in_battle_a_tap_enlarges_ones_own_grid_until_the_next_shot() {
    let stage = page().await;
    stage.press("Random fleet").await;
    stage.click_cells("A1").await;
    stage.computer.answer_all().await;
    stage.click(".own [data-cell=A1]").await;
    assert_eq!(large_grid(&stage), "Your waters");
    submit(&stage, "b2").await;
    assert_eq!(large_grid(&stage), "Enemy waters");
}

#[wasm_bindgen_test]
async fn the_odds_keep_their_legend_while_a_hint_is_told() {
    let stage = page().await;
    stage.press("Random fleet").await;
    stage.press("More").await;
    stage.press("Show the computer's view").await;
    stage.close_sheet().await;
    stage.press("Hint").await;
    stage.computer.answer_all().await;
    assert!(stage.text(".message-line").contains("of the fleets that still fit"));
    assert_eq!(stage.text(".aids .key"), "Chance of a ship, in %");
}
