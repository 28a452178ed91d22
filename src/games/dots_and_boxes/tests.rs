use quadrille_engine::Size;
use wasm_bindgen_test::wasm_bindgen_test;

use super::DOTS_AND_BOXES;
use super::nearest::nearest_line;
use crate::stage::Stage;

#[wasm_bindgen_test]
async fn a_fourth_side_wins_the_box_and_another_move() {
    let stage = Stage::open(DOTS_AND_BOXES).await;
    stage.click_cells("B1 A2").await;
    assert_eq!(stage.cell_name("C2"), "C2, line down, not drawn, gives a box its third side");
    stage.click_cells("C2").await;
    assert_eq!(stage.cell_name("B3"), "B3, line across, not drawn, completes a box");
    stage.click_cells("B3").await;
    assert_eq!(stage.cell_name("B2"), "B2, box won by O");
    assert_eq!(stage.text("[aria-label='Boxes won by O']"), "1");
    assert!(stage.spoken().contains("That completes a box. O has 1, and X has 0."));
    stage.click_cells("H9").await;
    assert_eq!(stage.cell_name("H9"), "H9, line across, drawn by O, last move");
}

#[wasm_bindgen_test]
async fn a_box_and_a_drawn_line_are_refused() {
    let stage = Stage::open(DOTS_AND_BOXES).await;
    stage.click_cells("B2").await;
    assert_eq!(stage.text("[data-notice]"), "B2 is a box: choose one of its sides.");
    stage.click_cells("B1 B1").await;
    assert_eq!(stage.text("[data-notice]"), "B1 is already drawn.");
}

#[wasm_bindgen_test]
fn a_pointer_means_the_nearest_line() {
    for (over, offset, meant) in [
        ("B2", (0.1, -0.3), "B1"),
        ("B2", (0.3, -0.1), "C2"),
        ("B2", (0.0, 0.0), "B2"),
        ("C3", (-0.4, 0.2), "B3"),
        ("A3", (-0.4, 0.2), "A4"),
        ("B1", (0.45, 0.45), "B1"),
    ] {
        let line = nearest_line(Size::square(5), over.parse().unwrap(), offset);
        assert_eq!(line.to_string(), meant, "over {over} at {offset:?}");
    }
}
