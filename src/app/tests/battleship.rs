use quadrille_engine::battleship::Rules;
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{AGAINST_HOPELESS, OTHER_FLEET, SALVO, WATER, all_but_last, battle, resume};
use super::site::{ENEMY, HOPELESS, NOTICE, OWN, Site};
use crate::stage::AGAINST_CLEVER;

async fn with_a_fleet() -> Site {
    let site = Site::open("battleship").await;
    site.place_fleet().await;
    site.computer.answer_all().await;
    site
}

#[wasm_bindgen_test]
async fn the_first_shot_starts_the_game_the_computer_replies_and_a_repeat_costs_no_turn() {
    let site = with_a_fleet().await;
    site.exchange("E5").await;
    assert!(!site.has_field("Player 2") && site.showing(OWN, "last").len() == 1);
    let shots = site.texts(".latest-shot");
    assert!(shots[0].starts_with("Full: ") && shots[1].starts_with("You: E5 "), "{shots:?}");
    assert!(shots.iter().all(|shot| shot.ends_with(" hit") || shot.ends_with(" miss")));
    site.play(ENEMY, "E5").await;
    assert_eq!(site.text(NOTICE), "E5 has already been fired at.");
    site.expect_counters("moves", [1, 1]).await;
}

#[wasm_bindgen_test]
async fn the_enemys_side_of_the_page_is_the_same_whatever_fleet_it_hides() {
    let site = with_a_fleet().await;
    let first = site.find(".enemy").inner_html();
    site.press("New Game").await;
    site.place_fleet().await;
    site.computer.answer_all().await;
    assert_eq!(site.find(".enemy").inner_html(), first);
    site.exchange("E5").await;
    assert!(!site.has(".enemy :is(.sheet .ship, [data-state~=ship])"));
}

#[wasm_bindgen_test]
async fn an_unfinished_game_offers_no_link() {
    let site = with_a_fleet().await;
    site.exchange("A1").await;
    assert!(site.button("Share").is_none());
}

#[wasm_bindgen_test]
async fn a_shot_can_be_typed_in_any_usual_way_and_a_bad_one_is_kept_for_mending() {
    let site = with_a_fleet().await;
    for (shots, (text, cell)) in (1..).zip([("b7", "B7"), (" C 10 ", "C10"), ("7d", "D7")]) {
        site.type_shot(text).await;
        site.assert_shows(ENEMY, "last", cell);
        site.expect_counters("moves", [shots, shots]).await;
    }
    site.type_shot("k11").await;
    site.expect(NOTICE, "K11 is not on the grid").await;
    assert_eq!(site.value("Type a shot"), "k11");
}

#[wasm_bindgen_test]
async fn a_shot_at_clear_water_is_questioned_once_and_then_taken() {
    let apart = Rules { touching: false, ..Rules::STANDARD };
    let site = resume(battle(apart, AGAINST_HOPELESS, ["I10 J10", WATER])).await;
    site.play(ENEMY, "H10").await;
    site.expect(NOTICE, "clear water").await;
    site.assert_shows(ENEMY, "miss", "");
    site.play(ENEMY, "H10").await;
    site.assert_shows(ENEMY, "miss", "H10");
}

async fn salvo() -> Site {
    resume(battle(SALVO, AGAINST_HOPELESS, ["A6 B6 C6 D6 E6", WATER])).await
}

fn aimed(site: &Site) -> String {
    site.cells(ENEMY, "[aria-label*='aimed at']").join(" ")
}

#[wasm_bindgen_test]
async fn a_cell_that_is_typed_twice_is_aimed_at_once_and_the_aim_survives_a_reload() {
    let site = salvo().await;
    site.type_shot("a1 b2 a1").await;
    assert_eq!(aimed(&site), "A1 B2");
    site.play(ENEMY, "C3").await;
    assert_eq!(aimed(&site.reload().await), "A1 B2 C3");
}

#[wasm_bindgen_test]
async fn a_typed_cell_that_was_already_fired_at_is_refused_and_the_text_kept() {
    let site = salvo().await;
    site.type_shot("a1 c6 b2").await;
    site.expect(NOTICE, "C6").await;
    assert_eq!(site.value("Type a shot"), "a1 c6 b2");
}

#[wasm_bindgen_test]
async fn aim_never_fires_though_enter_in_the_empty_box_does() {
    let site = salvo().await;
    site.fill("Type a shot", "a1 b1 c1 d1 e1").await;
    site.press("Aim").await;
    site.press("Aim").await;
    assert_eq!(aimed(&site), "A1 B1 C1 D1 E1");
    site.expect_counters("moves", [5, 5]).await;
    site.type_shot("").await;
    assert_eq!(site.text("[aria-label='Player 1 moves']"), "10");
}

#[wasm_bindgen_test]
async fn clever_says_what_it_has_noticed_and_can_be_made_to_forget_or_not_to_learn() {
    let nearly_won = battle(Rules::STANDARD, AGAINST_CLEVER, [all_but_last(OTHER_FLEET), WATER]);
    let site = resume(nearly_won).await;
    site.play(ENEMY, "J10").await;
    site.press("More").await;
    for _ in 0..2 {
        site.expect(".fold-aside", "noticed").await;
        site.tick("Let the computer learn my habits").await;
        assert!(!site.says(".fold-aside", "noticed"));
        site.tick("Let the computer learn my habits").await;
    }
    site.press("Forget my habits").await;
    site.press("Forget").await;
    site.computer.answer_all().await;
    assert!(!site.says(".fold-aside", "noticed"));
    site.close_sheet().await;
}

#[wasm_bindgen_test]
async fn two_computers_play_salvo_apart_as_a_spectacle_which_can_be_reviewed() {
    let site = Site::open("battleship").await;
    site.tick("Ships may not touch, even at corners").await;
    site.choose("Turns", "Salvo").await;
    site.choose("Player 1", HOPELESS).await;
    site.until("the result", || site.has("[data-result=player-2]")).await;
    site.press("Review").await;
    site.choose("Shots by", "Full").await;
    site.expect(".findings", "Skill").await;
    assert!(!site.find(".move-list").inner_html().contains("could hold no ship"));
}
