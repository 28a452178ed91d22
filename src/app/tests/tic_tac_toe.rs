use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{DRAWN, FIRST_WINS};
use super::site::{BOARD, CLEVER, HOPELESS, NOTICE, RESULT, Site, TURN};

async fn page() -> Site {
    Site::open("tic-tac-toe").await
}

fn is_chosen(site: &Site, token: &str) -> bool {
    site.field(&format!("Play as {token}")).matches("[aria-pressed=true]").unwrap()
}

#[wasm_bindgen_test]
async fn an_empty_cell_takes_the_current_token_and_player_1_opens_with_either() {
    let site = page().await;
    site.press("Play as O").await;
    site.play(BOARD, "B2 A1").await;
    site.assert_shows(BOARD, "o", "B2");
    site.assert_shows(BOARD, "x", "A1");
    assert_eq!(site.name_of(BOARD, "B2"), "B2, O");
    assert!(site.spoken().contains("Player 2 (X) played A1"));
}

#[wasm_bindgen_test]
async fn l_repeats_the_last_move_in_the_pages_one_live_region() {
    let site = page().await;
    site.play(BOARD, "B2").await;
    site.cell(BOARD, "B2").focus().unwrap();
    site.key("l").await;
    let lines = site.texts("[aria-live=polite] p");
    assert!(lines.len() == 2 && lines.iter().all(|line| line.contains("played B2")), "{lines:?}");
}

#[wasm_bindgen_test]
async fn a_line_made_by_a_fourth_token_wins_and_the_board_takes_no_more() {
    let site = page().await;
    site.play(BOARD, "A1 B1 A2 A3 C1 B2 C3 B3 C2").await;
    assert_eq!((site.winner(), site.tokens()), ("player-2".into(), 8));
    site.expect_counters("moves", [4, 4]).await;
    site.expect_counters("score", [0, 1]).await;
}

#[wasm_bindgen_test]
async fn a_full_board_with_no_line_is_a_tie_which_scores_nothing() {
    let site = page().await;
    site.play(BOARD, DRAWN).await;
    assert_eq!(site.winner(), "draw");
    site.expect_counters("score", [0, 0]).await;
    site.press("Play again").await;
    assert_eq!((site.tokens(), site.has(RESULT)), (0, false));
}

#[wasm_bindgen_test]
async fn each_dropdown_has_exactly_three_players_and_starts_as_human() {
    let site = page().await;
    for seat in ["Player 1", "Player 2"] {
        assert_eq!(site.options(seat), ["Human", HOPELESS, CLEVER]);
        assert_eq!(site.value(seat), "Human");
    }
}

#[wasm_bindgen_test]
async fn the_token_dropdowns_and_the_chooser_are_one_setting_and_never_match() {
    let site = page().await;
    site.choose("Player 2 token", "X").await;
    assert!(site.value("Player 1 token") == "O" && is_chosen(&site, "O"));
    site.press("Play as X").await;
    assert_eq!(site.value("Player 2 token"), "O");
}

#[wasm_bindgen_test]
async fn with_a_computer_in_seat_1_the_chooser_gives_its_token_to_the_person() {
    let site = page().await;
    site.choose("Player 1", CLEVER).await;
    for token in ["X", "O"] {
        site.press(&format!("Play as {token}")).await;
        assert!(site.value("Player 2 token") == token && is_chosen(&site, token));
    }
}

#[wasm_bindgen_test]
async fn settings_lock_at_the_first_token_and_either_button_frees_them() {
    let site = page().await;
    let settings =
        ["Player 1", "Player 2", "Player 1 token", "Player 2 token", "Play as X", "Play as O"];
    let locks = || settings.map(|label| site.is_locked(label));
    assert_eq!(locks(), [false; 6]);
    for button in ["New Game", "Reset Game"] {
        site.play(BOARD, "A1").await;
        assert_eq!(locks(), [true; 6]);
        site.press(button).await;
        assert_eq!(locks(), [false; 6], "after {button}");
    }
}

/// Player 1 has won once, and has since taken O.
async fn after_a_win(opponent: &str) -> Site {
    let site = page().await;
    site.play(BOARD, FIRST_WINS).await;
    site.press("New Game").await;
    site.press("Play as O").await;
    site.choose("Player 2", opponent).await;
    site
}

#[wasm_bindgen_test]
async fn new_game_keeps_players_tokens_and_scores_and_a_score_stays_with_its_seat() {
    let site = after_a_win(HOPELESS).await;
    site.press("New Game").await;
    site.expect_counters("moves", [0, 0]).await;
    site.expect_counters("score", [1, 0]).await;
    assert_eq!([site.value("Player 2"), site.value("Player 1 token")], [HOPELESS, "O"]);
}

#[wasm_bindgen_test]
async fn reset_game_restores_players_scores_and_strength_and_keeps_tokens() {
    let site = after_a_win(CLEVER).await;
    site.choose("Player 2 strength", "Easy").await;
    site.press("Reset Game").await;
    site.expect_counters("score", [0, 0]).await;
    assert_eq!([site.value("Player 2"), site.value("Player 1 token")], ["Human", "O"]);
    site.choose("Player 2", CLEVER).await;
    assert_eq!(site.value("Player 2 strength"), "Full");
}

#[wasm_bindgen_test]
async fn on_4_by_4_it_takes_four_in_a_row_and_reset_game_keeps_the_board() {
    let site = page().await;
    site.choose("Variant", "4×4, four in a row").await;
    site.play(BOARD, "A1 A2 B1 B2 C1 C2").await;
    assert!(!site.has(RESULT));
    site.in_more(async || {
        assert!(!site.has_field("Variant") && site.says("dialog", "4×4, 4 in a row"))
    })
    .await;
    site.play(BOARD, "D1").await;
    site.assert_shows(BOARD, "win", "A1 B1 C1 D1");
    site.press("Reset Game").await;
    assert_eq!(site.cells(BOARD, "").len(), 16);
}

#[wasm_bindgen_test]
async fn in_misere_a_line_loses() {
    let site = page().await;
    site.choose("Variant", "Misère 3×3: a line loses").await;
    site.play(BOARD, FIRST_WINS).await;
    assert_eq!(site.winner(), "player-2");
}

#[wasm_bindgen_test]
async fn a_custom_board_takes_only_a_line_that_fits_and_outlasts_a_reload() {
    let site = page().await;
    site.in_more(async || {
        site.choose("Variant", "Custom").await;
        site.choose("Line", "6").await;
        assert_eq!(site.text(NOTICE), "A line of 6 does not fit on this board.");
        assert_eq!(site.value("Line"), "3");
        site.choose("Width", "15").await;
        site.choose("Line", "6").await;
    })
    .await;
    let site = site.reload().await;
    assert_eq!(site.cells(BOARD, "").len(), 45);
    site.expect(TURN, "15×3, 6 in a row").await;
}

#[wasm_bindgen_test]
async fn players_can_take_turns_to_start() {
    let site = page().await;
    site.tick("Alternate who starts").await;
    site.play(BOARD, DRAWN).await;
    site.press("Play again").await;
    site.play(BOARD, "B2").await;
    site.assert_shows(BOARD, "o", "B2");
    site.expect_counters("moves", [0, 1]).await;
}
