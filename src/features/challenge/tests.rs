use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::battleship::{BATTLESHIP, Fleet, Ship};
use quadrille_table::battleship::{Challenges, hunt};
use quadrille_table::{Controller, Route, Setting, Table};
use wasm_bindgen_test::wasm_bindgen_test;

use super::{HidingPage, HuntingPage};
use crate::browser::address;
use crate::stage::{Stage, settle};
use crate::store::AppStore;

#[wasm_bindgen_test]
async fn a_fleet_that_is_not_whole_cannot_be_shared() {
    let stage = Stage::mount(|| view! { <HidingPage /> }).await;
    stage.press("Share").await;
    assert!(stage.text("[data-notice]").starts_with("Place your whole fleet first."));
}

#[wasm_bindgen_test]
async fn a_hunt_that_has_begun_is_listed() {
    let challenge = hunt(Fleet::random(4, true), Controller::Person);
    let link = address::href(&Route::Challenge(challenge.clone()));
    let stage = Stage::mount(|| view! { <HidingPage /> <HuntingPage challenge /> }).await;
    stage.press("More").await;
    assert!(!stage.has(".unfinished"));
    stage.click_cells("A1").await;
    assert_eq!(stage.attribute(".unfinished a", "href"), link);
}

#[wasm_bindgen_test]
async fn sinking_ones_own_fleet_does_not_count() {
    let fleet = Fleet::random(4, true);
    let stage = Stage::mount(move || {
        let challenges = AppStore::from_context().open::<Challenges>(Challenges::NAME);
        challenges.update(|challenges| challenges.note_sent(fleet));
        view! { <HuntingPage challenge=hunt(fleet, Controller::Person) /> }
    })
    .await;
    for cell in fleet.ships().iter().copied().flat_map(Ship::cells) {
        stage.click_cells(&cell.to_string()).await;
    }
    assert!(stage.has("[data-result]"));
    assert_eq!(stage.app.load_results().read_untracked().finished().count(), 0);
}

#[wasm_bindgen_test]
async fn the_last_fleet_is_out_of_sight_while_one_of_two_people_may_be_using_it() {
    let stage = Stage::mount(|| view! { <HidingPage /> }).await;
    let table = stage.app.table(BATTLESHIP);
    table.update(|table| {
        table.arrange(Fleet::random(4, true).into());
        table.new_game(2);
        table.change(Setting::Player(Seat::Second, Controller::Person), 3);
    });
    settle().await;
    stage.press("Last fleet").await;
    assert!(stage.has("[data-state~=ship]"));

    table.update(Table::reuse_last_secret);
    settle().await;
    assert!(!stage.has("[role=grid]"));
    stage.press("Show it anyway").await;
    assert!(stage.button("Last fleet").is_none());
}
