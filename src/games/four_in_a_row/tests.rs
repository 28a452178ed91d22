use wasm_bindgen_test::wasm_bindgen_test;

use super::FOUR_IN_A_ROW;
use crate::stage::Stage;

#[wasm_bindgen_test]
async fn any_cell_of_a_column_drops_a_disc_to_the_lowest_that_is_free() {
    let stage = Stage::open(FOUR_IN_A_ROW).await;
    stage.click_cells("D1 D6").await;
    assert_eq!(stage.cell_name("D6"), "D6, X");
    assert_eq!(stage.cell_name("D5"), "D5, O, last move");
    assert_eq!(stage.cell_name("D4"), "D4, empty, a disc lands here");
    assert_eq!(stage.cell_name("D1"), "D1, empty, drops to D4");
}

#[wasm_bindgen_test]
async fn a_full_column_is_refused_and_costs_no_turn() {
    let stage = Stage::open(FOUR_IN_A_ROW).await;
    stage.click_cells("A3 A3 A3 A3 A3 A3 A3").await;
    assert_eq!(stage.text("[data-notice]"), "A1 is in a column that is full.");
    stage.click_cells("B3").await;
    assert_eq!(stage.cell_name("B6"), "B6, X, last move");
}

#[wasm_bindgen_test]
async fn four_in_a_row_are_struck_through() {
    let stage = Stage::open(FOUR_IN_A_ROW).await;
    stage.click_cells("A1 A1 B1 B1 C1 C1 D1").await;
    assert!(stage.has(".strike"));
    assert_eq!(stage.cell_name("B6"), "B6, X, winning line");
    assert!(stage.spoken().contains("A line of 4 along row 6, in 4 moves."));
}
