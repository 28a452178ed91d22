use leptos::prelude::*;
use quadrille_engine::battleship::{Fleet, GRID};
use quadrille_table::Controller;
use quadrille_table::battleship::hunt;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{fleet, perfect_shots};
use crate::games::battleship::HuntPage;
use crate::games::battleship::par::{Par, ParTile};
use crate::stage::Stage;

async fn mount(fleet: Fleet) -> Stage {
    let game = RwSignal::new(hunt(fleet, Controller::Person));
    let on_fire = move |cell| game.write().record.play(cell).map(drop);
    Stage::mount(move || {
        let game = Memo::new(move |_| game.get());
        view! { <HuntPage title="Hunt".into() game on_fire on_share=|_| ()>""</HuntPage> }
    })
    .await
}

#[wasm_bindgen_test]
async fn a_finished_hunt_is_announced_and_counted_once() {
    let stage = mount(fleet()).await;
    stage.click_cells(&perfect_shots()).await;
    stage.click_cells("A1").await;
    assert_eq!(stage.text("[data-result] .turn"), "Sunk in 17 shots");
    assert_eq!(stage.app.load_results().read_untracked().finished().count(), 1);
}

#[wasm_bindgen_test]
async fn a_shot_at_clear_water_is_questioned_once() {
    let fleet = Fleet::random(9, false);
    let (stage, ship) = (mount(fleet).await, fleet.ships()[0]);
    for cell in ship.cells() {
        stage.click_cells(&cell.to_string()).await;
    }
    let clear =
        GRID.cells().find(|&cell| ship.borders(cell) && ship.cells().all(|own| own != cell));
    let clear = clear.unwrap().to_string();
    stage.click_cells(&clear).await;
    assert!(
        stage.text("[data-notice]").contains("is clear water") && !stage.has("[data-state~=miss]")
    );
    stage.click_cells(&clear).await;
    assert!(stage.has("[data-state~=miss]"));
}

#[wasm_bindgen_test]
async fn the_par_grows_game_by_game_and_survives_a_failure() {
    let par = || Par::new(fleet(), Vec::new(), true.into());
    let stage = Stage::mount(move || view! { <ParTile par=par() /> }).await;
    stage.computer.answer_oldest().await;
    assert!(stage.text(".tile").ends_with("over 1 game so far"));
    stage.computer.fail().await;
    stage.press("Try again").await;
    stage.computer.answer_oldest().await;
    assert!(stage.text(".tile").ends_with("over 2 games so far"));
}
