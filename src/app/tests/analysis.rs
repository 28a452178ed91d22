use quadrille_engine::GameId;
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::FIRST_WINS;
use super::site::{BOARD, NOTICE, PAGE, Site, TURN, address, run_on};
use crate::words::game_title;

#[wasm_bindgen_test]
async fn a_review_leads_to_analysis_at_the_move_on_show_with_the_proofs_length() {
    let site = Site::open("tic-tac-toe").await;
    site.play(BOARD, FIRST_WINS).await;
    site.press("Review").await;
    site.press("2. A2").await;
    site.follow(PAGE, "Analyse").await;
    site.expect(".engine", "Win in 3").await;
    assert_eq!(site.tokens(), 2);
    run_on(&site.find(PAGE), "history.back()").await;
    site.until("the review", || address().starts_with("#/review/")).await;
}

#[wasm_bindgen_test]
async fn every_game_on_one_board_is_analysed_and_its_best_move_can_be_played() {
    let site = Site::open("analysis").await;
    for &game in GameId::ALL.iter().filter(|game| !game.default_variant().has_secrets()) {
        site.choose("Game", &game_title(game)).await;
        site.until("a line", || site.has(".engine li:not(.blank)")).await;
        site.follow(".engine li", "").await;
        assert_eq!(site.all(".move-tree button").len(), 1, "{}", game.slug());
    }
}

#[wasm_bindgen_test]
async fn a_position_is_set_up_freely_and_outlasts_a_reload() {
    let site = Site::open("analysis").await;
    site.choose("Game", "Tic-tac-toe").await;
    site.press("Set up").await;
    site.play(BOARD, "A1 B2 B2 A2 A3").await;
    assert!(site.says(NOTICE, "is in a line that would have ended play"));
    site.choose("To move", "O").await;
    site.press("Done").await;
    let site = site.reload().await;
    assert!(site.says(TURN, "O to move"));
    site.play(BOARD, "A3").await;
    site.assert_shows(BOARD, "x", "A1 A2");
}
