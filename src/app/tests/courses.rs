use quadrille_engine::GameId;
use quadrille_table::Route;
use wasm_bindgen_test::wasm_bindgen_test;

use super::site::{BOARD, ENEMY, NOTICE, OWN, PAGE, Site, TURN};

const CAPTION: &str = ".lesson-caption";

async fn open_position(lesson: &str, number: u8) -> Site {
    let site = Site::open(&format!("course/{lesson}")).await;
    site.field(&format!("Position {number}")).click();
    site.until("the position", || site.has(TURN)).await;
    site
}

async fn solve(site: &Site, grid: &str, cells: &str) {
    for cell in cells.split(' ') {
        site.until("a turn", || site.takes_a_move(grid)).await;
        site.play(grid, cell).await;
        site.computer.answer_all().await;
    }
    site.expect(TURN, "Solved!").await;
}

#[wasm_bindgen_test]
async fn a_lesson_is_shown_then_played_and_goes_on_where_it_was_left() {
    let site = Site::open("course/tic-tac-toe").await;
    site.follow(PAGE, "Start").await;
    site.expect(CAPTION, "threatens to win").await;
    assert!(site.name_of(BOARD, "B1").contains("threat by O"));
    for words in ["Blocked", "One more move", "You win"] {
        site.follow(".controls", "Next").await;
        site.expect(CAPTION, words).await;
    }
    site.press("Try it").await;
    for cell in ["B1", "C3"] {
        solve(&site, BOARD, cell).await;
        site.press("Next position").await;
    }
    let site = site.reload().await;
    site.expect(TURN, "Stop the other side from winning").await;
    for cell in ["B1", "A3"] {
        solve(&site, BOARD, cell).await;
        site.press("Next position").await;
    }
    solve(&site, BOARD, "C2").await;
    site.expect(PAGE, "Lesson complete!").await;
    site.go("learn").await;
    site.expect(PAGE, "1 of 3 done").await;
}

#[wasm_bindgen_test]
async fn making_the_marked_move_goes_on_with_the_idea() {
    let site = Site::open("course/tic-tac-toe/three").await;
    site.expect(CAPTION, "threatens to win").await;
    site.play(BOARD, "A3").await;
    site.expect(".message-line", "Watch this one first").await;
    site.play(BOARD, "B1").await;
    site.expect(CAPTION, "Blocked").await;
}

#[wasm_bindgen_test]
async fn a_failed_defence_is_refuted_on_the_board() {
    let site = open_position("tic-tac-toe/three", 3).await;
    site.play(BOARD, "B2").await;
    site.expect(NOTICE, "B2 loses to B1").await;
    site.assert_shows(BOARD, "win", "A1 B1 C1");
}

#[wasm_bindgen_test]
async fn the_lesson_on_odd_threats_shades_odd_rows_and_calls_cells_by_their_usual_names() {
    let site = open_position("four-in-a-row/odd-and-even", 1).await;
    assert_eq!(
        ["A4", "A3"].map(|cell| site.name_of(BOARD, cell).contains("shaded")),
        [true, false]
    );
    site.press("Hint").await;
    site.expect(".message-line", "Try F3.").await;
}

#[wasm_bindgen_test]
async fn a_poor_shot_is_answered_with_the_odds_and_is_not_fired() {
    let site = open_position("battleship/first-shots", 1).await;
    site.play(ENEMY, "A1").await;
    site.expect(NOTICE, "A1 has a chance of only 8%. The best cell has 21%.").await;
    site.assert_shows(ENEMY, "miss hit", "");
    solve(&site, ENEMY, "E5").await;
}

#[wasm_bindgen_test]
async fn the_best_hidden_ship_is_chosen_by_any_of_its_cells() {
    let site = open_position("battleship/hiding", 2).await;
    site.play(OWN, "E6").await;
    site.expect(NOTICE, "Another is safer").await;
    solve(&site, OWN, "A10").await;
}

#[wasm_bindgen_test]
async fn an_idea_leads_to_a_lesson_and_an_unknown_name_says_so() {
    let site = Site::open("course/gomoku/castling").await;
    assert!(site.says(NOTICE, "no such lesson"));
    for &game in GameId::ALL {
        let Some(&idea) = game.ideas().last() else { continue };
        site.go(&Route::lesson_on(game, idea).fragment()).await;
        site.until("the lesson", || site.has(".course-lesson [role=grid]")).await;
    }
}
