use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Embedding;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use super::EmbeddedPage;
use crate::browser::address;
use crate::stage::Stage;

async fn open(path: &str) -> Stage {
    let embedding = Embedding::parse(&format!("#/embed/{path}")).unwrap();
    Stage::mount(move || view! { <EmbeddedPage embedding /> }).await
}

#[wasm_bindgen_test]
async fn every_game_opens_at_its_strength_with_no_way_out_but_a_new_tab() {
    // An earlier test may have ended in a sheet.
    window().history().unwrap().replace_state(&JsValue::NULL, "").unwrap();
    for game in GameId::ALL {
        let stage = open(&format!("{}/hard", game.slug())).await;
        assert_eq!(stage.select("Player 2 strength").value(), "Hard", "{}", game.slug());
        stage.press("More").await;
        assert!(stage.has("dialog[open]"), "{}", game.slug());
        assert!(!address::is_in_sheet(), "{}", game.slug());
        assert_eq!(stage.texts("a"), ["Quadrille"], "{}", game.slug());
        assert_eq!(stage.attribute("a", "target"), "_blank");
        assert!(!stage.texts("button").concat().contains("friend"), "{}", game.slug());
    }
}

#[wasm_bindgen_test]
async fn a_finished_game_offers_another_but_no_review() {
    let stage = open("tic-tac-toe").await;
    stage.choose("Player 2", "Human").await;
    assert!(stage.button("Invite a friend").is_none());
    stage.click_cells("A1 A2 B1 B2 C1").await;
    assert!(stage.button("Play again").is_some() && stage.button("Review").is_none());
}

#[wasm_bindgen_test]
async fn a_bad_address_is_told_what_it_may_say() {
    for (path, choices) in [
        ("chess", "tic-tac-toe, battleship"),
        ("gomoku/9", "expert, master, grandmaster, full."),
        ("battleship/master", "expert, full."),
    ] {
        let stage = open(path).await;
        assert!(stage.text("[data-notice]").contains(choices) && !stage.has("[role=grid]"));
    }
}
