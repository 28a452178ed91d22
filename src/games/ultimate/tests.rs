use wasm_bindgen_test::wasm_bindgen_test;

use super::ULTIMATE;
use crate::stage::Stage;

#[wasm_bindgen_test]
async fn a_move_frames_the_board_that_it_sends_to_and_bars_the_rest() {
    let stage = Stage::open(ULTIMATE).await;
    let frames = || stage.attribute(".board .playable", "d").matches('M').count();
    assert_eq!(frames(), 9);
    stage.click_cells("D4").await;
    assert_eq!(frames(), 1);
    assert_eq!(stage.cell_name("C3"), "C3, empty, sends to the bottom right board");
    assert_eq!(stage.cell_name("I9"), "I9, empty, not playable now");
}

#[wasm_bindgen_test]
async fn a_won_board_is_drawn_over_and_told() {
    let stage = Stage::open(ULTIMATE).await;
    stage.click_cells("B2 D4 A2 A4 C2").await;
    assert!(stage.has(".glyph-x.won"));
    assert!(stage.spoken().contains("That wins the top left board."));
}

#[wasm_bindgen_test]
async fn the_first_game_explains_itself_as_it_goes() {
    let stage = Stage::open(ULTIMATE).await;
    // Two people are first asked whether the friend is far away.
    stage.choose("Player 2", "Computer - Clever").await;
    assert!(stage.text(".legend").starts_with("Your cell’s place in its small board"));
    stage.choose("Player 2", "Human").await;
    for (moves, words) in
        [("D4", "so play goes to the top left board"), ("B2 F6 H8 E5", "any open board")]
    {
        stage.click_cells(moves).await;
        assert!(stage.text(".legend").contains(words), "after {moves}");
    }
}
