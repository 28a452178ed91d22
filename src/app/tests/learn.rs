use wasm_bindgen_test::wasm_bindgen_test;

use super::site::{BOARD, ENEMY, NOTICE, PAGE, Site};

const MARK: &str = "Mark the next cell as";
const TREES: &str = "course/computer/own-position";
const ADVISER: &str = "course/computer/counting";

#[wasm_bindgen_test]
async fn the_game_tree_unfolds_and_counts_its_positions() {
    let site = Site::open(TREES).await;
    site.press("Empty the board").await;
    site.expect(PAGE, "With best play: draw. Minimax visits 549,946 positions").await;
    site.play(BOARD, "A1 A2").await;
    site.expect(PAGE, "With best play: X wins").await;
    site.follow(".tree", "X at B1").await;
    site.until("six replies", || site.all(".tree .tree > li").len() == 6).await;
}

#[wasm_bindgen_test]
async fn the_adviser_counts_layouts_undoes_a_contradiction_and_is_saved() {
    let site = Site::open(ADVISER).await;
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
    let site = Site::open(ADVISER).await;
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
async fn the_tree_can_try_again_after_the_worker_has_failed() {
    let site = Site::open(TREES).await;
    site.computer.fail().await;
    assert!(site.says(NOTICE, "cannot start"));
    while site.button("Try again").is_some() {
        site.press("Try again").await;
    }
    site.expect(PAGE, "With best play: X wins").await;
}
