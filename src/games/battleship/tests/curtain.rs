use wasm_bindgen_test::wasm_bindgen_test;

use super::{choose_salvo, page};
use crate::stage::Stage;

/// Both fleets are hidden, and the device is on its way to Player 1.
async fn two_people() -> Stage {
    let stage = page().await;
    stage.choose("Player 2", "Human").await;
    for button in ["Random fleet", "Done", "I am Player 2", "Random fleet", "Done"] {
        stage.press(button).await;
    }
    stage
}

/// Presses a button, inside `More` if it is not on the page.
async fn reach(stage: &Stage, button: &str) {
    if stage.button(button).is_none() {
        stage.press("More").await;
    }
    stage.press(button).await;
    stage.close_sheet().await;
}

fn shows_ships(stage: &Stage) -> bool {
    stage.has(".sheet .ship, [data-state~=ship]")
}

#[wasm_bindgen_test]
async fn ships_show_only_from_i_am_until_the_shot() {
    let stage = two_people().await;
    assert!(!shows_ships(&stage));
    stage.press("I am Player 1").await;
    assert!(shows_ships(&stage));
    stage.click_cells("A1").await;
    assert!(!shows_ships(&stage) && stage.button("I am Player 2").is_some());
}

#[wasm_bindgen_test]
async fn no_way_back_to_a_game_lifts_the_curtain() {
    let ways: [&[&str]; 3] = [
        &["New Game", "Take back"],
        &["New Game", "Last fleet", "Take back"],
        &["Reset Game", "Take back"],
    ];
    for way in ways {
        let stage = two_people().await;
        stage.press("I am Player 1").await;
        stage.click_cells("A1").await;
        for button in way {
            reach(&stage, button).await;
            assert!(!shows_ships(&stage), "after {button} of {way:?}");
        }
    }
}

#[wasm_bindgen_test]
async fn a_fleet_from_a_game_of_two_asks_for_its_owner_even_against_the_computer() {
    let stage = two_people().await;
    for button in ["Reset Game", "Last fleet"] {
        reach(&stage, button).await;
    }
    stage.click_cells("A1").await;
    assert!(!shows_ships(&stage) && stage.has("[data-notice]"));
    stage.press("I am Player 1").await;
    assert!(shows_ships(&stage) && !stage.has("[data-notice]"));
}

#[wasm_bindgen_test]
async fn a_new_rule_sends_player_1_back_to_their_fleet_behind_the_curtain() {
    let stage = page().await;
    stage.choose("Player 2", "Human").await;
    for button in ["Random fleet", "Done", "I am Player 2"] {
        stage.press(button).await;
    }
    choose_salvo(&stage).await;
    assert!(!shows_ships(&stage));
    stage.press("I am Player 1").await;
    assert!(shows_ships(&stage) && stage.button("Done").is_some());
}
