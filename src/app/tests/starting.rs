//! Starting a game from the home page or from a link, and what becomes of the one before.

use quadrille_engine::protocol::Level;
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{DRAWN, FIRST_WINS, against, link_to, resume};
use super::site::{BOARD, CLEVER, ENEMY, PAGE, RESULT, Site};
use crate::stage::{AGAINST_CLEVER, TWO_PEOPLE, tic_tac_toe};

/// Follows a game's picture on the home page.
async fn from_home(site: &Site, game: &str) {
    site.go("").await;
    site.follow(".games", game).await;
    site.until("the game", || site.has("[role=grid]")).await;
}

/// Two people stand at 1–0.
async fn after_a_win() -> Site {
    let site = resume(tic_tac_toe(TWO_PEOPLE, FIRST_WINS)).await;
    site.press("New Game").await;
    site
}

#[wasm_bindgen_test]
async fn a_games_picture_starts_at_easy_or_goes_on_with_the_game_in_progress() {
    let site = Site::open("").await;
    from_home(&site, "Battleship").await;
    assert_eq!([site.value("Player 2"), site.value("Player 2 strength")], [CLEVER, "Easy"]);
    site.press("Random fleet").await;
    site.exchange("A1").await;
    from_home(&site, "Battleship").await;
    site.assert_shows(ENEMY, "last", "A1");
}

#[wasm_bindgen_test]
async fn a_chosen_strength_is_the_rung_next_time_but_the_dropdowns_clever_is_still_full() {
    let site = Site::open("tic-tac-toe").await;
    site.choose("Player 2", CLEVER).await;
    let strengths = ["Beginner", "Easy", "Medium", "Hard", "Expert", "Full"];
    assert_eq!(site.options("Player 2 strength"), strengths);
    site.choose("Player 2 strength", "Hard").await;
    site.press("Reset Game").await;
    site.choose("Player 2", CLEVER).await;
    assert_eq!(site.value("Player 2 strength"), "Full");
    let site = site.reload().await;
    from_home(&site, "Tic-tac-toe").await;
    assert_eq!(site.value("Player 2 strength"), "Hard");
}

#[wasm_bindgen_test]
async fn the_strengths_on_offer_follow_the_board() {
    let site = Site::open("dots-and-boxes").await;
    site.choose("Player 2", CLEVER).await;
    assert_eq!(site.options("Player 2 strength")[4..], ["Expert", "Master", "Grandmaster", "Full"]);
    site.choose("Player 2 strength", "Master").await;
    site.choose("Boxes across", "2").await;
    assert_eq!(site.options("Player 2 strength")[4..], ["Expert", "Full"]);
    assert_eq!(site.value("Player 2 strength"), "Full");
}

#[wasm_bindgen_test]
async fn an_unaided_win_is_shown_at_home_and_in_the_statistics_and_moves_the_rung_up() {
    let site = resume(tic_tac_toe(against(Level::Easy), "A1 A2 B1 B2")).await;
    site.play(BOARD, "C1").await;
    assert!(site.says(RESULT, "You won"));
    site.go("progress").await;
    site.expect(".ladder", "Best win: Easy").await;
    site.go("").await;
    site.expect(".games", "Tic-tac-toe Next: beat Medium").await;
    from_home(&site, "Tic-tac-toe").await;
    assert_eq!(site.value("Player 2 strength"), "Medium");
}

#[wasm_bindgen_test]
async fn take_back_outlasts_a_computers_opening_move_and_goes_with_the_persons() {
    let site = Site::open("tic-tac-toe").await;
    site.tick("Alternate who starts").await;
    site.play(BOARD, DRAWN).await;
    let start_against_computer = async || {
        from_home(&site, "Tic-tac-toe").await;
        site.expect_counters("moves", [0, 1]).await;
    };
    start_against_computer().await;
    site.press("Take back").await;
    site.assert_shows(BOARD, "x", "A1 C1 A2 B3 C3");
    start_against_computer().await;
    assert!(site.button("Take back").is_some());
    site.play(BOARD, &site.cells(BOARD, "[data-state='']")[0]).await;
    assert!(site.button("Take back").is_none());
}

#[wasm_bindgen_test]
async fn two_peoples_series_goes_on_by_either_way_from_the_home_page() {
    let site = after_a_win().await;
    site.go("").await;
    site.press("Play a friend").await;
    site.press("On this device").await;
    site.until("the game", || site.has("[role=grid]")).await;
    site.expect_counters("score", [1, 0]).await;
    from_home(&site, "Tic-tac-toe Continue").await;
    site.expect_counters("score", [1, 0]).await;
    assert_eq!(site.value("Player 2"), "Human");
}

#[wasm_bindgen_test]
async fn a_new_pairing_from_a_link_starts_at_nil_and_take_back_restores_the_score() {
    let site = after_a_win().await;
    site.go(&link_to(tic_tac_toe(AGAINST_CLEVER, "A1 B2"))).await;
    site.press("Play on from here").await;
    assert_eq!(site.value("Player 2"), CLEVER);
    site.expect_counters("score", [0, 0]).await;
    site.press("Take back").await;
    site.expect_counters("score", [1, 0]).await;
}

#[wasm_bindgen_test]
async fn two_people_can_play_on_together_from_a_link_and_keep_their_score() {
    let site = after_a_win().await;
    site.go(&link_to(tic_tac_toe(TWO_PEOPLE, "A1 B2"))).await;
    assert!(site.says(PAGE, "gives the computer the seat") && site.is_enabled("Play on from here"));
    site.press("Play on together").await;
    assert_eq!([site.value("Player 1"), site.value("Player 2")], ["Human"; 2]);
    site.expect_counters("moves", [1, 1]).await;
    site.expect_counters("score", [1, 0]).await;
}

#[wasm_bindgen_test]
async fn playing_on_from_a_link_asks_before_it_abandons_a_game_in_progress() {
    let site = resume(tic_tac_toe(TWO_PEOPLE, "A1 B2 C3")).await;
    site.go(&link_to(tic_tac_toe(TWO_PEOPLE, "A1 B2"))).await;
    site.press("Play on from here").await;
    site.press("Abandon it").await;
    site.assert_shows(BOARD, "x o", "A1 B2");
    assert!(site.button("New Game").is_some());
}
