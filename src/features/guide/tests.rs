use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Route;
use wasm_bindgen_test::wasm_bindgen_test;

use super::Guide;
use crate::browser::address;
use crate::stage::Stage;
use crate::store::{AppStore, LanguageStore};

#[wasm_bindgen_test]
async fn every_game_has_its_rules_some_advice_and_a_link_to_each_other_real_page() {
    for &game in GameId::ALL {
        let language = || LanguageStore::new(AppStore::from_context());
        let stage = Stage::mount(move || view! { <Guide game language=language() /> }).await;
        assert_eq!(stage.all(".rules .picture svg").len(), 3, "{}", game.slug());
        assert!(stage.all(".stack + .stack p").len() >= 3, "{}", game.slug());
        for page in Route::real_pages() {
            let is_linked = stage.has(&format!("a[href='{}']", address::href(&page)));
            assert_eq!(is_linked, page != Route::Play(game), "{page:?} from {}", game.slug());
        }
    }
}
