use quadrille_engine::battleship::Rules;
use quadrille_table::{Controller, Route};
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{
    AGAINST_HOPELESS, FIRST_WINS, FLEET, OTHER_FLEET, SALVO, WATER, battle, hunt, review_of,
};
use super::site::{BOARD, CLEVER, ENEMY, PAGE, Site, address};
use crate::stage::{AGAINST_CLEVER, TWO_PEOPLE, tic_tac_toe};

const FINDINGS: &str = ".findings";
/// Seventeen likely cells that all miss Player 2's fleet.
const UNLUCKY: &str = "E5 F6 D4 G7 C3 E7 F4 D6 G5 E3 C5 F8 C7 G3 D8 B4 B6";

#[wasm_bindgen_test]
async fn a_review_marks_the_move_that_lost_shows_a_better_one_and_plays_on_from_there() {
    let site = Site::open("tic-tac-toe").await;
    site.play(BOARD, FIRST_WINS).await;
    site.press("Review").await;
    site.expect(FINDINGS, "Turning point").await;
    assert!(site.says(FINDINGS, "Player 2 (O): 1 mistake") || site.says(FINDINGS, "2 mistakes"));
    site.key("End").await;
    assert_eq!(site.tokens(), 5);
    site.press("2. A2").await;
    assert!(site.button("2. A2").unwrap().outer_html().contains("gave away a draw"));
    site.expect_in_name(BOARD, "B2", "suggested").await;
    assert_eq!(site.attribute(".graph .standing", "d").matches('L').count(), 5);
    site.press("Play on from here").await;
    assert_eq!(site.value("Player 1"), CLEVER);
    site.play(BOARD, "B2").await;
    site.expect_counters("moves", [2, 1]).await;
    site.expect_counters("score", [0, 0]).await;
}

#[wasm_bindgen_test]
async fn a_review_offers_each_mistake_to_try_again() {
    let game = tic_tac_toe([Controller::CLEVER, Controller::Person], FIRST_WINS);
    let site = Site::open(&review_of(game)).await;
    site.computer.answer_all().await;
    site.press("Last move").await;
    site.press("Learn from your mistakes").await;
    site.expect(".verdict", "A2 was played here").await;
    assert!(site.says(".verdict", "Mistake 1 of"));
    assert_eq!((site.tokens(), site.text(".stepper p")), (1, "1 / 5".into()));
    site.play(BOARD, "C3").await;
    site.expect(".verdict", "C3 is a mistake").await;
    site.play(BOARD, "B2").await;
    site.expect(".verdict", "Yes: B2 is a good move.").await;
    site.assert_shows(BOARD, "o", "B2");
    site.press("Last move").await;
    assert_eq!(site.showing(BOARD, "win").len(), 3);
}

#[wasm_bindgen_test]
async fn a_battleship_review_gives_each_shots_odds_flags_a_wasted_one_and_has_a_par() {
    let site = Site::open(&review_of(hunt(FLEET, &format!("J9 I10 J10 J1 {FLEET}")))).await;
    site.expect(FINDINGS, "shots, Full’s average").await;
    assert!(site.says(FINDINGS, "Skill") && site.says(FINDINGS, "Luck +"));
    let moves = site.all(".move-list button");
    let mut wasted = moves.iter().filter(|one| one.outer_html().contains("could hold no ship"));
    assert_eq!((wasted.next(), wasted.next()), (site.button("3. J10").as_ref(), None));
    site.press("3. J10").await;
    site.expect_in_name(ENEMY, "J10", " 0% chance").await;
    site.assert_shows(ENEMY, "hit miss", "J9 I10 J10");
    assert!(site.says(".insight", "no ship afloat had room where this shot fell"));
    site.expect_in_name(ENEMY, "J10", "highlighted").await;
}

#[wasm_bindgen_test]
async fn a_lost_game_of_battleship_opens_on_its_turning_point() {
    let game = battle(Rules::STANDARD, AGAINST_HOPELESS, [UNLUCKY, FLEET]);
    let site = Site::open(&review_of(game)).await;
    site.expect(FINDINGS, "Turning point").await;
    site.expect(".badge", "turning point").await;
}

#[wasm_bindgen_test]
async fn only_clevers_fleet_is_said_to_be_hidden_on_purpose_and_only_after_bad_luck() {
    for (players, shots, luck, is_said) in [
        (AGAINST_CLEVER, UNLUCKY, "Luck −", true),
        (AGAINST_CLEVER, OTHER_FLEET, "Luck +", false),
        (TWO_PEOPLE, UNLUCKY, "Luck −", false),
    ] {
        let site = Site::open(&review_of(battle(Rules::STANDARD, players, [shots, FLEET]))).await;
        site.expect(FINDINGS, luck).await;
        assert_eq!(site.says(FINDINGS, "on purpose"), is_said);
    }
}

#[wasm_bindgen_test]
async fn a_salvo_review_measures_clever_in_salvos() {
    let game = battle(SALVO, AGAINST_HOPELESS, [OTHER_FLEET, WATER]);
    Site::open(&review_of(game)).await.expect(FINDINGS, "salvos, Full’s average").await;
}

#[wasm_bindgen_test]
async fn a_hunts_review_says_whose_fleet_it_was_and_leads_back_to_the_hunt() {
    let site = Site::open(&review_of(hunt(FLEET, FLEET))).await;
    site.expect(PAGE, "A friend’s fleet").await;
    site.follow(PAGE, "Back to the hunt").await;
    assert_eq!(address(), Route::Challenge(hunt(FLEET, "")).fragment());
}

#[wasm_bindgen_test]
async fn a_shot_is_tried_again_with_the_ships_hidden() {
    let shots = [format!("A1 {OTHER_FLEET}"), format!("{WATER} H1")];
    let game = battle(Rules::STANDARD, AGAINST_HOPELESS, [&shots[0], &shots[1]]);
    let site = Site::open(&review_of(game)).await;
    site.expect(FINDINGS, "Skill").await;
    site.press("Learn from your mistakes").await;
    site.assert_shows(ENEMY, "ship miss hit", "");
    site.play(ENEMY, "E5").await;
    site.expect(".verdict", "Yes: E5").await;
}
