use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::GomokuPage;
use crate::stage::Stage;

async fn page() -> Stage {
    Stage::mount(|| view! { <GomokuPage /> }).await
}

#[wasm_bindgen_test]
async fn renju_marks_a_forbidden_point_and_refuses_it_with_the_reason() {
    let stage = page().await;
    stage.choose("Gomoku rules", "Renju").await;
    stage.click_cells("F8 A1 G8 A3 H6 A5 H7 A7 H8").await;
    assert_eq!(stage.find(".banned").get_attribute("data-cell").as_deref(), Some("H8"));
    assert_eq!(
        stage.text("[data-notice]"),
        "H8 is forbidden to Black: it would make two open threes."
    );
}
