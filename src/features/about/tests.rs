use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::HtmlTextAreaElement;

use super::AboutPage;
use crate::browser::address;
use crate::stage::Stage;

#[wasm_bindgen_test]
async fn it_links_only_to_what_the_host_has_set() {
    let source = "https://example.org/source";
    let stage =
        Stage::mount(move || view! { <AboutPage manual=Some("") source=Some(source) /> }).await;
    assert_eq!(stage.texts("section:first-child a"), ["Source code"]);
    assert_eq!(stage.attribute("section:first-child a", "href"), source);
}

#[wasm_bindgen_test]
async fn the_line_to_copy_follows_the_choices() {
    let stage = Stage::mount(|| view! { <AboutPage manual=None source=None /> }).await;
    stage.choose("embed game", "Gomoku").await;
    stage.choose("embed strength", "Full").await;
    let link = address::root() + "gomoku/#/embed/gomoku/full";
    let line = stage.find("textarea").unchecked_into::<HtmlTextAreaElement>().value();
    assert!(line.starts_with(&format!("<iframe src=\"{link}\" title=\"Gomoku\" ")), "{line}");
    assert_eq!(stage.attribute("a[target=_blank]", "href"), link);
}

#[wasm_bindgen_test]
async fn a_game_is_embedded_only_at_a_strength_that_it_has() {
    let stage = Stage::mount(|| view! { <AboutPage manual=None source=None /> }).await;
    stage.choose("embed game", "Gomoku").await;
    stage.choose("embed strength", "Master").await;
    assert!(stage.attribute("a[target=_blank]", "href").ends_with("gomoku/master"));
    stage.choose("embed game", "Battleship").await;
    assert_eq!(stage.select("embed strength").value(), "Full");
    assert!(stage.attribute("a[target=_blank]", "href").ends_with("battleship/full"));
}
