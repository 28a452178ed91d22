use wasm_bindgen_test::wasm_bindgen_test;

use super::site::{BOARD, ENEMY, NOTICE, PAGE, Site};

const MARK: &str = "Mark the next cell as";
const CAN_WIN: &str = "You can win from here.";

#[wasm_bindgen_test]
async fn the_game_tree_unfolds_and_counts_its_positions() {
    let site = Site::open("learn").await;
    site.press("Empty the board").await;
    site.expect(PAGE, "With best play: draw. Minimax visits 549,946 positions").await;
    site.play(BOARD, "A1 A2").await;
    site.expect(PAGE, "With best play: X wins").await;
    site.follow(".tree", "X at B1").await;
    site.until("six replies", || site.all(".tree .tree > li").len() == 6).await;
}

#[wasm_bindgen_test]
async fn the_adviser_counts_layouts_undoes_a_contradiction_and_is_saved() {
    let site = Site::open("learn").await;
    site.expect(".adviser-findings", "30,093,975,536 layouts fit").await;
    site.play(ENEMY, "A2 B1").await;
    site.expect_in_name(ENEMY, "A1", ", 0% chance").await;
    site.choose(MARK, "Hit").await;
    site.play(ENEMY, "A1").await;
    site.expect(NOTICE, "contradict").await;
    site.press("Undo").await;
    let site = site.reload().await;
    site.assert_shows(ENEMY, "miss hit", "A2 B1");
    site.expect(".adviser-findings", "layouts fit").await;
    assert!(site.text(".adviser-findings").starts_with('2'));
}

#[wasm_bindgen_test]
async fn any_of_the_advisers_marks_can_be_changed_or_erased_and_each_change_undone() {
    let site = Site::open("learn").await;
    let assert_marks = |misses, hits| {
        site.assert_shows(ENEMY, "miss", misses);
        site.assert_shows(ENEMY, "hit", hits);
    };
    site.play(ENEMY, "C3 E5 G7").await;
    site.choose(MARK, "Hit").await;
    site.play(ENEMY, "E5").await;
    assert_marks("C3 G7", "E5");
    site.choose(MARK, "Not fired at").await;
    site.play(ENEMY, "C3").await;
    assert_marks("G7", "E5");
    site.press("Undo").await;
    assert_marks("C3 G7", "E5");
    site.press("Undo").await;
    assert_marks("C3 E5 G7", "");
}

#[wasm_bindgen_test]
async fn the_lessons_can_try_again_after_the_worker_has_failed() {
    let site = Site::open("learn").await;
    site.computer.fail().await;
    assert!(site.says(NOTICE, "cannot start"));
    while site.button("Try again").is_some() {
        site.press("Try again").await;
    }
    site.expect(PAGE, "With best play: X wins").await;
    site.expect(PAGE, "layouts fit").await;
}

fn lesson_of(grid: &str) -> String {
    format!("section:has([aria-label='{grid}'])")
}

#[wasm_bindgen_test]
async fn the_long_chains_lesson_is_lost_by_greed_and_won_by_declining() {
    let (site, grid) = (Site::open("learn").await, "Dots and Boxes lesson");
    let lesson = lesson_of(grid);
    site.expect(&lesson, CAN_WIN).await;
    site.play(grid, "C2 E2").await;
    site.expect(&lesson, "the computer now wins").await;
    site.follow(&lesson, "Start again").await;
    site.play(grid, "C2 G2").await;
    site.expect("[aria-label='Boxes won by O']", "2").await;
    site.until("a turn", || site.takes_a_move(grid)).await;
    site.expect(&lesson, CAN_WIN).await;
}

#[wasm_bindgen_test]
async fn the_lesson_on_threats_is_won_only_by_the_move_that_makes_an_odd_one() {
    let (site, grid) = (Site::open("learn").await, "Four in a row lesson");
    let lesson = lesson_of(grid);
    for (cell, can_win) in [("G5", false), ("B4", true)] {
        site.expect(&lesson, CAN_WIN).await;
        site.play(grid, cell).await;
        site.until("the reply", || site.takes_a_move(grid)).await;
        site.computer.answer_all().await;
        assert_eq!(site.says(&lesson, CAN_WIN), can_win, "after {cell}");
        assert!(!can_win || site.name_of(grid, "A4").contains('X'));
        site.follow(&lesson, "Start again").await;
    }
}
