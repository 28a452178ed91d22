use leptos::prelude::*;
use quadrille::components::BattleshipFleet;
use quadrille::store::Placing;
use quadrille_engine::battleship::{Draft, Fleet, Heading, ShipKind};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::stage::{Stage, cell, settle};

async fn mount() -> (Stage, Placing, RwSignal<Draft>) {
    let (draft, made) = (RwSignal::new(Draft::default()), StoredValue::new(None));
    let stage = Stage::mount(move || {
        let placing = Placing::new(
            draft.into(),
            Signal::stored(true),
            Callback::new(move |new| draft.set(new)),
        );
        made.set_value(Some(placing));
        let last_fleet = Signal::stored(Some(Fleet::random(9, true).into()));
        view! { <BattleshipFleet name="Your fleet" placing last_fleet /> }.into_any()
    })
    .await;
    (stage, made.get_value().unwrap(), draft)
}

#[wasm_bindgen_test]
async fn a_ship_is_taken_turned_by_button_or_key_and_placed() {
    let (stage, placing, draft) = mount().await;
    stage.press("Cruiser").await;
    assert_eq!(stage.all("[aria-pressed=true]"), [stage.button("Cruiser").unwrap()]);
    stage.press("Rotate").await;
    stage.key("r").await;
    stage.key("R").await;
    placing.choose(cell("C4"));
    settle().await;
    let ship = draft.get_untracked().ship(ShipKind::Cruiser).unwrap();
    assert_eq!((ship.origin, ship.heading), (cell("C4"), Heading::Down));
    assert_eq!(
        stage.button("Cruiser").unwrap().text_content().unwrap(),
        "Cruiser, 3 cells, placed"
    );
}

#[wasm_bindgen_test]
async fn a_placed_ship_cannot_be_taken_from_the_list_again() {
    let (stage, placing, draft) = mount().await;
    for place in ["A1", "A5"] {
        stage.press("Carrier").await;
        placing.choose(cell(place));
    }
    assert_eq!(
        draft.get_untracked().ships().map(|ship| ship.origin).collect::<Vec<_>>(),
        [cell("A1")]
    );
}

#[wasm_bindgen_test]
async fn escape_empties_the_hand() {
    let (stage, placing, draft) = mount().await;
    stage.press("Destroyer").await;
    stage.key("Escape").await;
    placing.choose(cell("A1"));
    assert_eq!(draft.get_untracked(), Draft::default());
}

#[wasm_bindgen_test]
async fn the_fleet_buttons_replace_the_whole_draft() {
    let (stage, _, draft) = mount().await;
    stage.press("Random fleet").await;
    let first = draft.get_untracked();
    stage.press("Random fleet").await;
    assert!(first.finish(true).is_ok() && draft.get_untracked() != first);
    stage.press("Last fleet").await;
    assert_eq!(draft.get_untracked(), Fleet::random(9, true).into());
    stage.press("Clear fleet").await;
    assert_eq!(draft.get_untracked(), Draft::default());
}

#[wasm_bindgen_test]
async fn in_battle_the_list_says_which_ships_are_afloat() {
    let sunk = Signal::stored(vec![ShipKind::Submarine]);
    let stage =
        Stage::mount(move || view! { <BattleshipFleet name="Enemy fleet" sunk /> }.into_any())
            .await;
    assert_eq!(stage.find("li.sunk").text_content().unwrap(), "Submarine, 3 cells, sunk");
    assert_eq!((stage.all("li.afloat").len(), stage.all("button").len()), (4, 0));
}
