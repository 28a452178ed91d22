use std::collections::BTreeSet;

use wasm_bindgen_test::wasm_bindgen_test;

use super::site::{CLEVER, ENEMY, NOTICE, OWN, Site, run_on};

async fn page() -> Site {
    Site::open("battleship").await
}

#[wasm_bindgen_test]
async fn a_ship_lies_from_the_chosen_cell_across_or_down_after_a_preview() {
    let site = page().await;
    site.press("Carrier").await;
    site.hover(OWN, "B2").await;
    assert_eq!(site.cells(OWN, ".preview").len(), 5);
    site.assert_shows(OWN, "ship", "");
    site.play(OWN, "B2").await;
    site.press("Destroyer").await;
    site.press("Rotate").await;
    site.play(OWN, "J9").await;
    site.assert_shows(OWN, "ship", "B2 C2 D2 E2 F2 J9 J10");
    assert_eq!(site.name_of(OWN, "J10"), "J10, Destroyer");
}

#[wasm_bindgen_test]
async fn a_bad_place_is_refused_with_the_reason_and_nothing_changes() {
    let site = page().await;
    site.place("Destroyer", "C3").await;
    for (ship, cell, reason) in [
        ("Carrier", "G1", "The Carrier would run off the grid."),
        ("Cruiser", "A3", "The Cruiser would overlap the Destroyer."),
        ("Destroyer", "A8", "The Destroyer is already placed."),
    ] {
        site.place(ship, cell).await;
        site.expect(NOTICE, reason).await;
        site.assert_shows(OWN, "ship", "C3 D3");
    }
}

#[wasm_bindgen_test]
async fn a_placed_ship_is_picked_up_to_move_or_turn_and_stays_if_that_does_not_fit() {
    let site = page().await;
    let assert_unmoved = || site.assert_shows(OWN, "ship", "E5 F5 G5 E6 F6");
    site.place("Cruiser", "A1").await;
    site.play(OWN, "B1 E5").await;
    site.place("Destroyer", "E6").await;
    assert_unmoved();
    site.play(OWN, "F5").await;
    site.press("Rotate").await;
    assert_unmoved();
    site.play(OWN, "F5 J1").await;
    assert_unmoved();
    site.play(OWN, "F5").await;
    site.key("Escape").await;
    assert_unmoved();
    site.play(OWN, "F5 C3 C3").await;
    site.key("r").await;
    site.assert_shows(OWN, "ship", "C3 C4 C5 E6 F6");
}

#[wasm_bindgen_test]
async fn a_turn_that_would_run_off_the_grid_shifts_the_ship_inward() {
    let site = page().await;
    site.place("Carrier", "A10 C10").await;
    site.press("Rotate").await;
    site.assert_shows(OWN, "ship", "A6 A7 A8 A9 A10");
}

#[wasm_bindgen_test]
async fn rotate_turns_only_the_ship_that_was_placed_last() {
    let site = page().await;
    site.place("Carrier", "A1").await;
    site.place("Cruiser", "C3").await;
    // A ship under the keyboard's focus would be turned instead.
    site.button("Rotate").unwrap().focus().unwrap();
    site.press("Rotate").await;
    site.assert_shows(OWN, "ship", "A1 B1 C1 D1 E1 C3 C4 C5");
}

#[wasm_bindgen_test]
async fn keys_in_a_sheet_do_not_reach_the_ships_behind_it() {
    let site = page().await;
    site.place("Carrier", "A1").await;
    site.in_more(async || {
        site.find("dialog[open] summary").focus().unwrap();
        site.key("r").await;
    })
    .await;
    site.assert_shows(OWN, "ship", "A1 B1 C1 D1 E1");
}

#[wasm_bindgen_test]
async fn with_a_turned_ship_in_hand_choosing_another_picks_that_one_up() {
    let site = page().await;
    site.place("Cruiser", "A1").await;
    site.place("Destroyer", "E5 A1").await;
    site.press("Rotate").await;
    site.play(OWN, "E5 H8").await;
    site.assert_shows(OWN, "ship", "A1 A2 A3 H8 I8");
}

#[wasm_bindgen_test]
async fn choosing_a_ships_second_cell_twice_shifts_it_by_one() {
    let site = page().await;
    site.place("Cruiser", "C3 D3 D3").await;
    site.assert_shows(OWN, "ship", "D3 E3 F3");
}

#[wasm_bindgen_test]
async fn rotating_nothing_and_randomising_a_half_placed_fleet_leave_no_ghost_ships() {
    let site = page().await;
    site.press("Rotate").await;
    site.expect(NOTICE, "Choose a ship").await;
    site.assert_shows(OWN, "ship", "");
    site.place("Carrier", "A1").await;
    site.press("Cruiser").await;
    let mut layouts = BTreeSet::new();
    for _ in 0..5 {
        site.press("Random fleet").await;
        assert_eq!(site.showing(OWN, "ship").len(), 17);
        assert!(layouts.insert(site.showing(OWN, "ship")));
    }
    site.press("Clear fleet").await;
    site.assert_shows(OWN, "ship", "");
}

#[wasm_bindgen_test]
async fn a_shot_before_the_fleet_is_whole_is_refused_with_the_reason() {
    let site = page().await;
    site.place("Carrier", "A1").await;
    site.play(ENEMY, "E5").await;
    site.expect(NOTICE, "The Battleship is not placed yet").await;
    site.expect_counters("moves", [0, 0]).await;
}

#[wasm_bindgen_test]
async fn a_finger_on_the_small_grid_only_makes_it_the_large_one() {
    let site = page().await;
    site.press("Random fleet").await;
    let tap = "it.style.width = '9px';
        it.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, pointerType: 'touch' }));
        it.click()";
    for (grid, large) in [(OWN, ".own.active"), (ENEMY, ".enemy.active")] {
        run_on(&site.cell(grid, "E5"), tap).await;
        assert!(site.has(large) && !site.has(".aimed, .lifted") && !site.has(NOTICE), "{large}");
    }
    site.expect_counters("moves", [0, 0]).await;
}

#[wasm_bindgen_test]
async fn a_computer_in_seat_1_opens_once_the_person_has_placed() {
    let site = page().await;
    site.choose("Player 2", "Human").await;
    site.choose("Player 1", CLEVER).await;
    site.press("Random fleet").await;
    site.until("a shot", || site.showing(OWN, "hit miss").len() == 1).await;
    site.exchange("A1").await;
    site.expect_counters("moves", [2, 1]).await;
}
