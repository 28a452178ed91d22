use leptos::prelude::*;
use quadrille_engine::{Seat, Setup};
use wasm_bindgen_test::wasm_bindgen_test;

use super::GOMOKU;
use super::look::GomokuLook;
use crate::components::lines::{LinePage, LineReview};
use crate::stage::{Stage, TWO_PEOPLE, game, settle};
use crate::store::{GameStore, ReviewRequest};

async fn page() -> Stage {
    Stage::open(GOMOKU).await
}

#[wasm_bindgen_test]
async fn renju_marks_a_forbidden_point_and_refuses_it_with_the_reason() {
    let stage = page().await;
    stage.press("More").await;
    stage.choose("Gomoku rules", "Renju").await;
    stage.close_sheet().await;
    stage.click_cells("F8 A1 G8 A3 H6 A5 H7 A7 H8").await;
    assert_eq!(stage.find(".banned").get_attribute("data-cell").as_deref(), Some("H8"));
    assert_eq!(
        stage.text("[data-notice]"),
        "H8 is forbidden to Black: it would make two open threes."
    );
}

#[wasm_bindgen_test]
async fn a_review_numbers_swap2s_stones_and_words_its_choices() {
    let setup = Setup::without_secrets("gomoku-swap2".parse().unwrap(), Seat::First).unwrap();
    let game = game(setup, TWO_PEOPLE, "H8 H9 J10 take-white G7");
    let request = ReviewRequest { game, is_judged: false };
    let stage = Stage::mount(|| view! { <LineReview request look=GomokuLook::get() /> }).await;
    assert_eq!(stage.texts(".move-list li")[2..], ["3. J10", "Take White", "4. G7"]);
}

#[wasm_bindgen_test]
async fn a_large_board_keeps_its_size_under_other_rules_but_for_renju() {
    let stage = page().await;
    stage.press("More").await;
    stage.choose("Gomoku size", "20×20").await;
    stage.choose("Gomoku rules", "Exactly five").await;
    assert_eq!(stage.texts("[data-cell]").len(), 400);
    stage.choose("Gomoku rules", "Renju").await;
    assert_eq!(stage.texts("[data-cell]").len(), 225);
}

#[wasm_bindgen_test]
async fn stones_are_one_tap_away_and_so_are_x_and_o() {
    let stage = page().await;
    stage.click_cells("H8").await;
    stage.press("Show stones").await;
    assert_eq!(stage.texts(".goban .stone.black").len(), 1);
    stage.press("Show X and O").await;
    assert_eq!(stage.texts(".goban, .stone").len(), 0);
}

#[wasm_bindgen_test]
async fn stones_are_one_tap_away_in_the_computers_view() {
    let (stage, store) = Stage::with(
        || GameStore::new(GOMOKU, GomokuLook::get(), None),
        |store| view! { <LinePage store look=GomokuLook::get() differences=|_| None rule_pictures=&[] /> },
    )
    .await;
    store.shows_view.set(true);
    settle().await;
    assert!(stage.has(".keys .stone-switch"));
}

#[wasm_bindgen_test]
async fn stones_are_one_tap_away_in_a_review() {
    let setup = Setup::without_secrets("gomoku".parse().unwrap(), Seat::First).unwrap();
    let request = ReviewRequest { game: game(setup, TWO_PEOPLE, "H8 H9"), is_judged: false };
    let stage = Stage::mount(|| view! { <LineReview request look=GomokuLook::get() /> }).await;
    assert!(!stage.has(".goban"));
    stage.press("Show stones").await;
    assert!(stage.has(".goban"));
}
