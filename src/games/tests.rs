use quadrille_engine::GameId;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::stage::Stage;

#[wasm_bindgen_test]
async fn every_game_of_the_engine_has_a_page_that_opens() {
    for &game in GameId::ALL {
        let stage = Stage::open(game).await;
        assert!(stage.has("[role=grid]") && stage.button("New Game").is_some(), "{}", game.slug());
    }
}
