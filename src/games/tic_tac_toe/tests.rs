use leptos::prelude::*;
use wasm_bindgen_test::wasm_bindgen_test;

use super::BoardChoices;
use crate::games::title;
use crate::stage::Stage;
use crate::store::{GameStore, RuleChoice};

async fn mount() -> (Stage, GameStore) {
    Stage::with_game(|store| view! { <BoardChoices rules=RuleChoice::at_table(store) /> }).await
}

#[wasm_bindgen_test]
async fn a_preset_sets_the_rules_and_names_them() {
    let (stage, store) = mount().await;
    stage.choose("Variant", "Misère 3×3: a line loses").await;
    assert_eq!(title(store.table_untracked().variant()), "Tic-tac-toe (misère)");
    assert!(!stage.has("#width"));
}

#[wasm_bindgen_test]
async fn a_custom_line_that_does_not_fit_is_refused_beside_its_dropdown() {
    let (stage, store) = mount().await;
    stage.choose("Variant", "Custom").await;
    stage.choose("Line", "5").await;
    assert_eq!(stage.text("[data-notice]"), "A line of 5 does not fit on this board.");
    stage.choose("Width", "7").await;
    stage.choose("Line", "5").await;
    assert_eq!(title(store.table_untracked().variant()), "Tic-tac-toe (7×3, 5 in a row)");
    assert!(!stage.has("[data-notice]"));
}
