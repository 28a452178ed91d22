use leptos::prelude::*;
use quadrille_engine::battleship::{Draft, Heading, Lineup, Rules, ShipKind};
use wasm_bindgen_test::wasm_bindgen_test;

use super::fleet;
use crate::games::battleship::{BattleshipFleet, LastFleet, Placing, Scene, Sea, Waters};
use crate::stage::{Stage, cells, settle};

async fn mount() -> (Stage, Placing) {
    mount_under(Rules::STANDARD).await
}

async fn mount_under(rules: Rules) -> (Stage, Placing) {
    let placing = move || {
        let draft = RwSignal::new(Draft::default());
        let restore = Callback::new(move |()| draft.set(fleet().into()));
        let last_fleet = LastFleet { exists: true.into(), restore };
        Placing::new(
            draft.into(),
            rules.into(),
            Callback::new(move |new| draft.set(new)),
            last_fleet,
        )
    };
    Stage::with(placing, |placing| {
        let on_choose = move |cell| placing.choose(cell);
        view! {
            <BattleshipFleet name="Your fleet".into() placing />
            <Sea waters=Waters::Own scene=Memo::new(|_| Scene::default()) on_choose placing />
        }
    })
    .await
}

fn place_of(placing: Placing, kind: ShipKind) -> (String, Heading) {
    let ship = placing.draft.get_untracked().ship(kind).unwrap();
    (ship.origin.to_string(), ship.heading)
}

#[wasm_bindgen_test]
async fn a_ship_is_taken_turned_by_button_or_key_and_placed() {
    let (stage, placing) = mount().await;
    stage.press("Cruiser").await;
    assert_eq!(stage.all("[aria-pressed=true]"), [stage.button("Cruiser").unwrap()]);
    stage.press("Rotate").await;
    stage.key_at("KeyR", "к").await;
    stage.key("R").await;
    stage.click_cells("C4").await;
    assert_eq!(place_of(placing, ShipKind::Cruiser), ("C4".into(), Heading::Down));
    assert_eq!(stage.text("[data-ship=cruiser]"), "Cruiser, 3 cells, placed");
}

#[wasm_bindgen_test]
async fn a_placed_ship_cannot_be_taken_from_the_list_again() {
    let (stage, placing) = mount().await;
    for place in ["A1", "A5"] {
        stage.press("Carrier").await;
        stage.click_cells(place).await;
    }
    assert_eq!(place_of(placing, ShipKind::Carrier), ("A1".into(), Heading::Across));
    assert!(stage.spoken().starts_with("The Carrier is already placed."));
}

#[wasm_bindgen_test]
async fn rotate_turns_the_ship_just_placed_and_shifts_it_inward() {
    let (stage, placing) = mount().await;
    stage.press("Carrier").await;
    stage.click_cells("B10").await;
    stage.press("Rotate").await;
    assert_eq!(place_of(placing, ShipKind::Carrier), ("B6".into(), Heading::Down));
}

#[wasm_bindgen_test]
async fn a_ship_is_shifted_by_one_at_its_second_cell() {
    let (stage, placing) = mount().await;
    stage.press("Cruiser").await;
    stage.click_cells("A1 A1 B1").await;
    assert_eq!(place_of(placing, ShipKind::Cruiser), ("B1".into(), Heading::Across));
}

#[wasm_bindgen_test]
async fn the_grid_previews_whether_the_ship_in_hand_fits() {
    let (stage, placing) = mount().await;
    stage.press("Carrier").await;
    for (cell, fits) in [("F1", true), ("G1", false)] {
        placing.pointed.set(cells(cell).pop());
        settle().await;
        assert_eq!(stage.has(".ship.preview:not(.misfit)"), fits);
        assert_eq!(stage.cell_name(cell).ends_with("Carrier fits here"), fits);
    }
}

#[wasm_bindgen_test]
async fn escape_empties_the_hand() {
    let (stage, placing) = mount().await;
    stage.press("Destroyer").await;
    stage.key("Escape").await;
    stage.click_cells("A1").await;
    assert_eq!(placing.draft.get_untracked(), Draft::default());
}

#[wasm_bindgen_test]
async fn the_fleet_buttons_replace_the_whole_draft() {
    let (stage, Placing { draft, .. }) = mount().await;
    stage.press("Random fleet").await;
    let first = draft.get_untracked();
    stage.press("Random fleet").await;
    assert!(first.finish(true).is_ok() && draft.get_untracked() != first);
    stage.press("Last fleet").await;
    assert_eq!(draft.get_untracked(), fleet().into());
    stage.press("Clear fleet").await;
    assert_eq!(draft.get_untracked(), Draft::default());
}

#[wasm_bindgen_test]
async fn in_battle_the_list_says_which_ships_are_afloat() {
    let sunk = vec![ShipKind::Submarine];
    let stage = Stage::mount(|| view! { <BattleshipFleet name="Enemy fleet".into() sunk /> }).await;
    assert_eq!(stage.text("li.sunk"), "Submarine, 3 cells, sunk");
    assert_eq!((stage.all("li.afloat").len(), stage.all("button").len()), (4, 0));
}

#[wasm_bindgen_test]
async fn ships_of_a_kind_share_a_button_and_each_can_be_moved() {
    let (stage, placing) = mount_under(Rules::RUSSIAN).await;
    assert_eq!(stage.all("[data-ship]").len(), 4);
    for (place, left) in [("A1", "1"), ("A5", "0"), ("A9", "0")] {
        stage.press("Cruiser").await;
        stage.click_cells(place).await;
        assert!(stage.has(&format!("[data-ship=cruiser] [data-left='{left}']")));
    }
    assert!(stage.spoken().starts_with("The Cruiser would be one too many"));
    stage.click_cells("A5").await;
    stage.press("Rotate").await;
    stage.click_cells("J5").await;
    let places = placing.draft.get_untracked().ships().map(|ship| (ship.origin, ship.heading));
    assert!(places.eq(cells("A1 J5").into_iter().zip([Heading::Across, Heading::Down])));
    stage.press("Patrol boat").await;
    stage.click_cells("E7").await;
    assert!(stage.text("[data-ship=patrol-boat]").ends_with("1 cell, unplaced: 3 of 4"));
}

#[wasm_bindgen_test]
async fn a_kind_is_struck_out_once_all_its_ships_are_sunk() {
    let sunk = vec![ShipKind::Cruiser, ShipKind::Destroyer, ShipKind::Cruiser];
    let list = || view! { <BattleshipFleet name="Fleet".into() ships=Lineup::RUSSIAN sunk /> };
    let stage = Stage::mount(list).await;
    assert_eq!(stage.text("li.sunk .unseen"), ", 3 cells, sunk");
    assert_eq!(stage.text("li:nth-child(3) .unseen"), ", 2 cells, afloat: 2 of 3");
}
