//! Two people at one device must never see or hear each other's fleet.

use quadrille_engine::battleship::Rules;
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{FLEET, OTHER_FLEET, WATER, battle, resume};
use super::site::{CLEVER, ENEMY, NOTICE, OWN, Site, TURN};
use crate::stage::TWO_PEOPLE;

const APART: &str = "Ships may not touch, even at corners";

async fn page() -> Site {
    let site = Site::open("battleship").await;
    site.choose("Player 2", "Human").await;
    site
}

#[track_caller]
fn assert_curtain(site: &Site, next: &str) {
    assert!(site.button(&format!("I am {next}")).is_some(), "the curtain awaits {next}");
    assert!(!site.has(".sheet .ship:not(.sunk), [data-state~=ship]:not([data-state~=sunk])"));
    assert!(!site.says("[aria-live=polite]", "placed at"));
}

async fn lift_curtain(site: &Site, next: &str) {
    assert_curtain(site, next);
    site.press(&format!("I am {next}")).await;
}

/// Both hide the same fleet, and Player 1 takes the device.
async fn hide_fleets(site: &Site) {
    for next in ["Player 2", "Player 1"] {
        site.assert_shows(OWN, "ship", "");
        site.place_fleet().await;
        site.press("Done").await;
        lift_curtain(site, next).await;
    }
}

#[wasm_bindgen_test]
async fn two_people_play_a_whole_game_behind_a_curtain() {
    let mut site = page().await;
    site.place_fleet().await;
    site = site.reload().await;
    lift_curtain(&site, "Player 1").await;
    site.press("Clear fleet").await;
    hide_fleets(&site).await;
    for (turn, (hit, miss)) in FLEET.split(' ').zip(WATER.split(' ')).take(16).enumerate() {
        site.play(ENEMY, hit).await;
        if turn == 3 {
            site = site.reload().await;
        }
        lift_curtain(&site, "Player 2").await;
        site.play(ENEMY, miss).await;
        lift_curtain(&site, "Player 1").await;
    }
    site.play(ENEMY, "B9").await;
    assert_eq!(site.winner(), "player-1");
    site.expect_counters("moves", [17, 16]).await;
}

#[wasm_bindgen_test]
async fn nobody_can_fire_from_behind_the_curtain() {
    let site = resume(battle(Rules::STANDARD, TWO_PEOPLE, ["J1", ""])).await;
    site.play(ENEMY, "J2").await;
    assert_eq!(site.text(NOTICE), "Pass the device to Player 2 first.");
    site.expect_counters("moves", [1, 0]).await;
}

#[wasm_bindgen_test]
async fn a_shot_before_done_asks_for_done() {
    let site = page().await;
    site.press("Random fleet").await;
    site.play(ENEMY, "A1").await;
    site.expect(NOTICE, "Press Done").await;
}

#[wasm_bindgen_test]
async fn names_outlast_a_reload_and_the_curtain_uses_them() {
    let site = page().await;
    site.fill("Player 2 name", "Бо").await;
    site.press("Random fleet").await;
    site.press("Done").await;
    let site = site.reload().await;
    lift_curtain(&site, "Бо").await;
    site.expect(TURN, "Бо: place ships").await;
}

#[wasm_bindgen_test]
async fn ships_kept_apart_show_their_margin_and_clear_water_once_sunk() {
    let site = page().await;
    site.tick(APART).await;
    site.choose("Turns", "A hit earns another").await;
    site.place("Destroyer", "C3").await;
    assert_eq!(site.cells(OWN, ".margin").len(), 10);
    site.place("Cruiser", "E4").await;
    site.expect(NOTICE, "would touch the Destroyer").await;
    site.press("Clear fleet").await;
    hide_fleets(&site).await;
    site.play(ENEMY, "A9 B9").await;
    assert_eq!(site.name_of(ENEMY, "C10"), "C10, clear water");
    assert_eq!(site.cells(ENEMY, ".clear").len(), 7);
    site.play(ENEMY, "J1").await;
    site.expect_counters("moves", [3, 0]).await;
    assert_curtain(&site, "Player 2");
    site.in_more(async || assert!(!site.has_field("Turns") && site.says("dialog", "a hit earns")))
        .await;
}

#[wasm_bindgen_test]
async fn a_salvo_is_aimed_together_open_to_change_and_reported_in_order() {
    let site = page().await;
    site.choose("Turns", "Salvo").await;
    hide_fleets(&site).await;
    site.play(ENEMY, "J1 B9 J2 J3 J1").await;
    site.press("Fire salvo").await;
    assert_eq!(site.text(NOTICE), "Aim 2 more shots first.");
    site.type_shot("a9, a1").await;
    site.assert_shows(ENEMY, "hit miss", "");
    site.type_shot("").await;
    assert_eq!(
        site.text(".enemy .latest-shot"),
        "Player 1: B9 hit, J2 miss, J3 miss, A9 sank the Destroyer, A1 hit"
    );
    site.press("I am Player 2").await;
    site.expect(TURN, "0 of 4 shots aimed").await;
}

async fn on_player_2s_turn() -> Site {
    let site = resume(battle(Rules::STANDARD, TWO_PEOPLE, ["A1", ""])).await;
    lift_curtain(&site, "Player 2").await;
    site.assert_shows(OWN, "ship", OTHER_FLEET);
    site
}

/// The curtain may be down already, and its owner may have to ask again once it is up.
async fn assert_last_fleet_asks_for_player_1(site: &Site) {
    site.assert_shows(OWN, "ship", "");
    if site.button("I am Player 1").is_none() {
        site.press("Last fleet").await;
    }
    lift_curtain(site, "Player 1").await;
    if site.showing(OWN, "ship").is_empty() {
        site.press("Last fleet").await;
    }
    site.assert_shows(OWN, "ship", FLEET);
}

#[wasm_bindgen_test]
async fn a_game_that_is_taken_back_comes_back_behind_the_curtain() {
    let site = on_player_2s_turn().await;
    site.press("New Game").await;
    site.press("Take back").await;
    assert_curtain(&site, "Player 2");
}

#[wasm_bindgen_test]
async fn last_fleet_asks_for_its_owner_however_the_table_was_cleared() {
    let ways: [(_, &[_]); 3] =
        [("New Game", &[]), ("Reset Game", &[]), ("New Game", &[CLEVER, "Human"])];
    for (button, opponents) in ways {
        let site = on_player_2s_turn().await;
        site.press(button).await;
        for opponent in opponents {
            site.choose("Player 2", opponent).await;
        }
        assert_last_fleet_asks_for_player_1(&site).await;
        site.press("Take back").await;
        assert_curtain(&site, "Player 2");
    }
}

#[wasm_bindgen_test]
async fn the_challenge_page_does_not_offer_up_player_1s_fleet() {
    let site = on_player_2s_turn().await;
    site.press("New Game").await;
    site.go("challenge").await;
    site.expect(TURN, "Hide a fleet").await;
    assert!(site.button("Last fleet").is_none());
    site.assert_shows(OWN, "ship", "");
}

#[wasm_bindgen_test]
async fn a_hidden_fleet_stays_hidden_when_the_other_seat_goes_to_a_computer_and_back() {
    let site = page().await;
    site.place_fleet().await;
    site.press("Done").await;
    site.choose("Player 2", CLEVER).await;
    site.choose("Player 2", "Human").await;
    assert_last_fleet_asks_for_player_1(&site).await;
}

#[wasm_bindgen_test]
async fn a_change_of_rules_that_sends_player_1_back_does_not_repeat_player_2s_placing() {
    let site = page().await;
    site.place_fleet().await;
    site.play(OWN, "A9 A8").await;
    site.press("Done").await;
    lift_curtain(&site, "Player 2").await;
    site.place("Destroyer", "H5").await;
    site.tick(APART).await;
    lift_curtain(&site, "Player 1").await;
    site.cell(OWN, "J10").focus().unwrap();
    site.key("l").await;
    assert!(!site.says("[aria-live=polite]", "H5"));
}
