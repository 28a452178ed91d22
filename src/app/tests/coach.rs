use wasm_bindgen_test::wasm_bindgen_test;

use super::games::FIRST_WINS;
use super::site::{BOARD, CLEVER, ENEMY, OWN, Site, VIEW};

#[wasm_bindgen_test]
async fn the_view_gives_values_on_a_solved_board_and_estimates_elsewhere() {
    let site = Site::open("tic-tac-toe").await;
    site.play(BOARD, "A1 A2 B1 B2").await;
    site.press(VIEW).await;
    site.expect(".legend", "best play").await;
    site.expect_in_name(BOARD, "C1", "C1, empty, win in 1 move").await;
    let note = site.text("[data-cell=A3]");
    assert_eq!(Vec::from_iter(note.split_whitespace()), ["loss", "in", "1"]);
    site.go("ultimate").await;
    site.press(VIEW).await;
    site.expect("[aria-label*='estimated score']", "%").await;
    site.expect(".legend", "estimate").await;
}

#[wasm_bindgen_test]
async fn a_cell_counts_a_win_in_the_movers_own_moves_and_a_draw_not_at_all() {
    let site = Site::open("tic-tac-toe").await;
    site.press(VIEW).await;
    site.expect_in_name(BOARD, "B2", "B2, empty, draw").await;
    assert!(!site.name_of(BOARD, "B2")[2..].contains(char::is_numeric));
    site.play(BOARD, "A1 A2").await;
    site.press("Hint").await;
    site.expect(".message-line", " in 3").await;
    site.expect_in_name(BOARD, "B2", "win in 3 moves").await;
}

#[wasm_bindgen_test]
async fn battleships_view_has_a_heat_map_on_each_grid_the_same_for_any_hidden_fleet() {
    let site = Site::open("battleship").await;
    site.press("Random fleet").await;
    site.press(VIEW).await;
    site.computer.answer_all().await;
    assert_eq!(site.name_of(ENEMY, "E5"), "E5, not fired at, 21% chance");
    assert_eq!((site.cells(OWN, ".heat").len(), site.all(".note").len()), (100, 2 * 4));
    assert!(site.says(".legend", "Chance of a ship") && site.button("Undo").is_none());
    let mut views = Vec::new();
    for _ in 0..2 {
        site.press("Random fleet").await;
        site.press("Hint").await;
        site.computer.answer_all().await;
        site.expect(".controls .message-line", "% of the fleets").await;
        views.push(site.field(ENEMY).inner_html());
        site.press("New Game").await;
    }
    assert_eq!(views[0], views[1]);
}

#[wasm_bindgen_test]
async fn undo_takes_back_the_reply_with_the_move_and_redo_brings_both_back() {
    let site = Site::open("tic-tac-toe").await;
    site.choose("Player 2", CLEVER).await;
    site.play(BOARD, "A1").await;
    site.expect_counters("moves", [1, 1]).await;
    site.press("Undo").await;
    assert_eq!((site.tokens(), site.is_enabled("Undo")), (0, false));
    site.press("Redo").await;
    site.assert_shows(BOARD, "x o", "A1 B2");
}

#[wasm_bindgen_test]
async fn undoing_a_win_takes_its_point_back_and_redo_restores_it_unaided() {
    let site = Site::open("tic-tac-toe").await;
    site.play(BOARD, FIRST_WINS).await;
    site.press("Undo").await;
    site.expect_counters("score", [0, 0]).await;
    site.press("Redo").await;
    site.go("statistics").await;
    assert_eq!(site.texts(".result-bars h3, .counts span"), ["A friend", "1 to Player 1"]);
}

#[wasm_bindgen_test]
async fn a_lost_game_that_is_undone_to_the_start_and_cleared_counts_as_abandoned() {
    let site = Site::open("tic-tac-toe").await;
    site.choose("Player 2", CLEVER).await;
    site.play_out(BOARD).await;
    assert_eq!(site.winner(), "player-2");
    while site.is_enabled("Undo") {
        site.press("Undo").await;
    }
    site.press("New Game").await;
    site.go("statistics").await;
    let bar = site.texts(".result-bars h3, .counts span");
    assert_eq!(bar, ["Full, assisted", "1 abandoned"]);
}

#[wasm_bindgen_test]
async fn the_view_left_on_across_new_game_makes_that_game_assisted() {
    let site = Site::open("tic-tac-toe").await;
    for button in [VIEW, "New Game"] {
        site.press(button).await;
        site.expect_in_name(BOARD, "B2", "draw").await;
    }
    site.press(VIEW).await;
    site.play(BOARD, FIRST_WINS).await;
    site.go("statistics").await;
    let bar = site.texts(".result-bars h3, .counts span");
    assert_eq!(bar, ["A friend, assisted", "1 to Player 1"]);
}

#[wasm_bindgen_test]
async fn the_legend_has_a_key_for_each_kind_of_mark_on_the_board_and_no_other() {
    let site = Site::open("four-in-a-row").await;
    site.play(BOARD, "B6 B5 C6 C5 D6 D5").await;
    site.press("Hint").await;
    site.expect(".message-line .key:has(.frame)", "wins").await;
    site.press(VIEW).await;
    site.expect(".message-line .keys", "W1win").await;
    assert!(site.says(".keys", "would make four") && site.says(".keys", "best move"));
    for class in ["value-win", "value-draw", "value-loss", "value-estimate"] {
        let is_on_board = site.has(&format!("[data-cell].{class}"));
        assert_eq!(site.has(&format!(".swatch.{class}")), is_on_board, "{class}");
    }
    site.press("New Game").await;
    assert!(!site.has(".swatch.threats, .swatch.frame"));
}
