use quadrille_engine::GameId;
use quadrille_engine::protocol::Level;
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{against, line_game, resume};
use super::site::{BOARD, CLEVER, HOPELESS, NOTICE, RESULT, Site, TURN, VIEW, run_on};
use crate::stage::TWO_PEOPLE;

const SPEECH: &str = "[aria-live=polite]";
/// On 3×3 boxes, Player 2 has opened a chain of three.
const CHAIN_OPENED: &str = "B1 D1 F1 B3 D3 F3 B5 D5 G4 G6 B7 D7 F7 A2";

#[wasm_bindgen_test]
async fn every_game_on_one_board_can_be_finished_by_keyboard() {
    for game in GameId::ALL.iter().filter(|game| !game.default_variant().has_secrets()) {
        let site = Site::open(game.slug()).await;
        site.choose("Player 2", HOPELESS).await;
        site.play_out(BOARD).await;
        let endings = ["You won", "You lost", "tie"];
        assert!(endings.iter().any(|ending| site.says(SPEECH, ending)), "{}", game.slug());
    }
}

#[wasm_bindgen_test]
async fn ultimate_shows_where_a_move_sends_the_opponent_and_refuses_the_wrong_board() {
    let site = Site::open("ultimate").await;
    let frames_top_left = |frame| {
        let path = site.attribute(frame, "d");
        path.starts_with("M10 10h") && path.matches('M').count() == 1
    };
    site.hover(BOARD, "D4").await;
    assert!(frames_top_left(".target"));
    site.expect_in_name(BOARD, "D4", "sends to the top left board").await;
    site.play(BOARD, "D4 I9").await;
    let reason = "I9 is in the wrong board: the last move sends you to the top left board";
    site.expect(NOTICE, reason).await;
    assert!(frames_top_left(".board .playable"));
    site.play(BOARD, "D4").await;
    site.expect_counters("moves", [1, 0]).await;
}

#[wasm_bindgen_test]
async fn in_ultimate_a_move_that_wins_a_board_and_points_back_at_it_frees_the_opponent() {
    let site = Site::open("ultimate").await;
    site.play(BOARD, "D4 B2 F6 H8 E5").await;
    site.expect(TURN, "any open board").await;
    site.play(BOARD, "E4").await;
    site.expect(NOTICE, "already closed").await;
    site.play(BOARD, "A9").await;
    site.expect_counters("moves", [3, 3]).await;
}

async fn gomoku(line: &str) -> Site {
    let site = Site::open("gomoku").await;
    site.choose("Winning line", line).await;
    site
}

#[wasm_bindgen_test]
async fn in_gomoku_six_in_a_row_wins_unless_it_takes_exactly_five() {
    let moves = "J15 A1 K15 C1 L15 E1 N15 G1 O15 I1 M15";
    let site = gomoku("Five or more").await;
    site.play(BOARD, moves).await;
    site.assert_shows(BOARD, "win", "J15 K15 L15 M15 N15 O15");
    site.expect_counters("score", [1, 0]).await;
    site.press("New Game").await;
    site.choose("Winning line", "Exactly five").await;
    site.play(BOARD, moves).await;
    site.expect_counters("moves", [6, 5]).await;
    assert!(!site.has(RESULT));
}

#[wasm_bindgen_test]
async fn renjus_forbidden_point_outlasts_a_reload_and_is_open_to_white() {
    let site = gomoku("Renju").await;
    site.play(BOARD, "F8 A1 G8 A3 H6 A5 H7 A7").await;
    let site = site.reload().await;
    assert_eq!(site.name_of(BOARD, "H8"), "H8, empty, forbidden: two open threes");
    site.play(BOARD, "O15 H8").await;
    site.expect_in_name(BOARD, "H8", "white stone").await;
}

#[wasm_bindgen_test]
async fn swap2_leads_two_people_through_every_choice() {
    let site = gomoku("Five or more").await;
    site.tick("Swap2 opening").await;
    site.expect(TURN, "Black stone 1 of 3").await;
    site.play(BOARD, "H8 H9 J10 A1").await;
    assert_eq!(site.text(NOTICE), "A1 must wait until a side has been chosen.");
    site.press("Place two more").await;
    site.play(BOARD, "A1 K11").await;
    assert!(site.button("Place two more").is_none());
    site.press("Take White").await;
    site.expect(TURN, "Player 1 (White) to move").await;
    site.press("Undo").await;
    site.press("Take Black").await;
    site.play(BOARD, "A2 I9 A3 L12").await;
    assert_eq!(site.winner(), "player-1");
    site.press("Review").await;
    site.expect(".move-list", "Take Black").await;
}

#[wasm_bindgen_test]
async fn in_swap2_the_computer_chooses_a_side_and_offers_an_opening() {
    let site = gomoku("Exactly five").await;
    site.tick("Swap2 opening").await;
    site.choose("Player 2", CLEVER).await;
    site.play(BOARD, "H8 A1 I9").await;
    site.expect(TURN, "Your turn (White)").await;
    site.press("New Game").await;
    site.choose("Player 1", CLEVER).await;
    site.choose("Player 2", "Human").await;
    site.until("the choice", || site.button("Take Black").is_some()).await;
    assert_eq!(site.tokens(), 3);
}

#[wasm_bindgen_test]
async fn four_in_a_row_is_played_to_its_end_through_a_reload() {
    let site = Site::open("four-in-a-row").await;
    site.play(BOARD, "D1 E1 E1 F1 D1 F1 F1 G1").await;
    let site = site.reload().await;
    site.play(BOARD, "C1 G1 B1 A1 G1 D1 G1").await;
    assert_eq!(site.winner(), "player-1");
    site.assert_shows(BOARD, "win", "D6 E5 F4 G3");
    site.press("Review").await;
    site.press("Last move").await;
    site.assert_shows(BOARD, "win", "D6 E5 F4 G3");
}

#[wasm_bindgen_test]
async fn the_keys_1_to_7_drop_a_disc_except_behind_a_sheet() {
    let site = Site::open("four-in-a-row").await;
    site.in_more(async || site.key("2").await).await;
    for key in ["4", "4", "7", "8", "0"] {
        site.key(key).await;
    }
    let with_control = "it.dispatchEvent(new KeyboardEvent('keydown', { key: '2', ctrlKey: true, bubbles: true }))";
    run_on(&site.find("main"), with_control).await;
    site.key("1").await;
    site.assert_shows(BOARD, "x", "D6 G6");
    site.assert_shows(BOARD, "o", "D5 A6");
}

#[wasm_bindgen_test]
async fn a_pointer_or_the_keyboard_shows_where_the_disc_would_land() {
    let site = Site::open("four-in-a-row").await;
    site.cell(BOARD, "C6").focus().unwrap();
    site.play(BOARD, "C6").await;
    site.hover(BOARD, "C1").await;
    assert!(site.attribute(".next-disc", "transform").contains("translate(200 400)"));
    site.key("ArrowRight").await;
    assert!(site.attribute(".next-disc", "transform").contains("translate(300 500)"));
}

#[wasm_bindgen_test]
async fn the_coach_names_a_forced_block_and_the_view_shows_the_threat() {
    let site = Site::open("four-in-a-row").await;
    site.play(BOARD, "A1 A1 B1 B1 C1").await;
    site.press("Hint").await;
    site.expect(SPEECH, "D6 blocks the opponent's line").await;
    site.press(VIEW).await;
    site.expect_in_name(BOARD, "D6", "would complete four for X").await;
}

fn boxes(site: &Site) -> [String; 2] {
    ["X", "O"].map(|token| site.text(&format!("[aria-label='Boxes won by {token}']")))
}

#[wasm_bindgen_test]
async fn two_people_play_dots_and_boxes_on_a_board_of_their_choice() {
    let site = Site::open("dots-and-boxes").await;
    assert_eq!(site.cells(BOARD, "").len(), 9 * 9);
    site.choose("Boxes across", "3").await;
    site.choose("Boxes down", "3").await;
    site.play(BOARD, &format!("{CHAIN_OPENED} C2 G2 E2 A4 C4 E4 F5 E6 C6 A6")).await;
    assert!(site.winner() == "player-1" && site.says(RESULT, "7 to 2"));
    assert_eq!(boxes(&site.reload().await), ["7", "2"]);
}

#[wasm_bindgen_test]
async fn undo_goes_back_past_a_computers_run_of_captures() {
    let site = resume(line_game("dots-3-3", against(Level::Medium), CHAIN_OPENED)).await;
    site.play(BOARD, "C2 E2 G2 A4").await;
    site.until("the result", || site.has("[data-result=player-2]")).await;
    site.press("Undo").await;
    assert_eq!(boxes(&site), ["3", "0"]);
    assert!(site.has("[data-cell=A4][data-state='']") && site.says(TURN, "Your turn"));
}

#[wasm_bindgen_test]
async fn the_view_shows_the_chains_and_a_hint_explains_declining() {
    let site = resume(line_game("dots-3-3", TWO_PEOPLE, &format!("{CHAIN_OPENED} C2"))).await;
    site.press(VIEW).await;
    site.expect_in_name(BOARD, "D4", "in a chain of 6").await;
    site.press("Hint").await;
    site.expect(SPEECH, "G2 declines the last two boxes to keep control").await;
}
