use leptos::prelude::*;
use quadrille_table::Route;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::components::navigation::Navigation;
use crate::stage::{Stage, settle};

#[wasm_bindgen_test]
async fn one_of_four_tabs_is_lit_for_its_own_page_and_those_under_it() {
    let view = |current: RwSignal<Route>| view! { <Navigation current /> };
    let (stage, current) = Stage::with(|| RwSignal::new(Route::Unknown), view).await;
    assert_eq!(stage.texts("a"), ["Play", "Puzzles", "Learn", "Progress"]);
    assert!(!stage.has("[aria-current]"));
    for (address, standing, tab) in [
        ("#/", "page", "Play"),
        ("#/challenge", "true", "Play"),
        ("#/daily", "true", "Puzzles"),
        ("#/puzzles/gomoku", "true", "Puzzles"),
        ("#/analysis", "true", "Learn"),
        ("#/progress", "page", "Progress"),
    ] {
        current.set(Route::parse(address));
        settle().await;
        assert_eq!(stage.texts("[aria-current]"), [tab]);
        assert_eq!(stage.attribute("[aria-current]", "aria-current"), standing);
    }
}
