//! Ships, and placing a fleet.

use proptest::prelude::*;
use proptest::sample::select;
use quadrille_engine::battleship::ShipKind::{Battleship, Carrier, Cruiser, Destroyer, Submarine};
use quadrille_engine::battleship::{
    Draft, Fleet, Heading, Misplaced, Rules, Setup, Ship, ShipKind,
};
use quadrille_engine::{BySeat, Cell, Size};

use crate::{PACKED, cell, cells, draft, seeded};

fn across(kind: ShipKind, origin: &str) -> Ship {
    Ship { kind, origin: cell(origin), heading: Heading::Across }
}

fn turned(ship: Ship) -> Ship {
    Ship { heading: ship.heading.turned(), ..ship }
}

/// How many king's moves apart two ships are.
fn gap(one: Ship, other: Ship) -> u8 {
    let between = |a: Cell, b: Cell| a.column().abs_diff(b.column()).max(a.row().abs_diff(b.row()));
    one.cells().flat_map(|a| other.cells().map(move |b| between(a, b))).min().unwrap()
}

fn ships() -> impl Strategy<Value = Ship> {
    let headings = select(&[Heading::Across, Heading::Down]);
    (select(&ShipKind::ALL), 0..11_u8, 0..11_u8, headings).prop_map(
        |(kind, column, row, heading)| Ship { kind, origin: Cell::new(column, row), heading },
    )
}

#[test]
fn each_kind_of_ship_carries_its_own_name_and_size() {
    assert_eq!(
        ShipKind::ALL.map(|kind| format!("{kind} {}", kind.size())),
        ["Carrier 5", "Battleship 4", "Cruiser 3", "Submarine 3", "Destroyer 2"]
    );
}

#[test]
fn every_kind_of_ship_lies_from_its_top_or_left_end_at_its_own_length() {
    for kind in ShipKind::ALL {
        let (ship, size) = (across(kind, "C4"), usize::from(kind.size()));
        assert_eq!(ship.cells().collect::<Vec<_>>(), cells("C4 D4 E4 F4 G4")[..size]);
        assert_eq!(turned(ship).cells().collect::<Vec<_>>(), cells("C4 C5 C6 C7 C8")[..size]);
        assert_eq!(turned(turned(ship)), ship);
    }
}

#[test]
fn a_ship_is_bordered_by_the_ring_around_it() {
    let ring = Size::square(10).cells().filter(|&cell| across(Destroyer, "B2").borders(cell));
    assert_eq!(ring.collect::<Vec<_>>(), cells("A1 B1 C1 D1 A2 D2 A3 B3 C3 D3"));
}

#[test]
fn only_a_straight_unbroken_run_of_the_right_size_is_a_ship() {
    assert_eq!(Ship::from_cells(Cruiser, &cells("D2 B2 C2")), Some(across(Cruiser, "B2")));
    for names in ["", "A1 A2", "A1 A2 A3 A4", "A1 A2 A4", "A1 B2 C3", "A1 A2 B2", "A1 A2 A2"] {
        assert_eq!(Ship::from_cells(Cruiser, &cells(names)), None, "{names}");
    }
}

#[test]
fn a_refused_place_says_why() {
    let mut draft = draft("A1 B1 C1 D1 E1");
    let mut refusal = |ship, touching| draft.place(ship, touching).unwrap_err().to_string();
    assert_eq!(refusal(across(Cruiser, "I5"), true), "The Cruiser would run off the grid.");
    assert_eq!(refusal(across(Cruiser, "E1"), true), "The Cruiser would overlap the Carrier.");
    assert!(
        refusal(across(Cruiser, "F2"), false).starts_with("The Cruiser would touch the Carrier")
    );
    assert_eq!(refusal(across(Carrier, "A9"), true), "The Carrier is already placed.");
    let far = Ship { origin: Cell::new(255, 255), ..across(Cruiser, "A1") };
    assert_eq!(refusal(far, true), "The Cruiser would run off the grid.");
}

#[test]
fn a_moved_or_turned_ship_leaves_no_ghost() {
    let mut draft = draft("A1 B1 C1 D1 E1");
    draft.relocate(turned(across(Carrier, "A1")), false).unwrap();
    let covered = Size::square(10).cells().filter(|&cell| draft.ship_at(cell).is_some());
    assert_eq!(covered.collect::<Vec<_>>(), cells("A1 A2 A3 A4 A5"));
}

#[test]
fn a_random_fleet_as_a_draft_holds_its_own_ships_and_no_ghosts() {
    let fleet = Fleet::random(1, true);
    let draft = Draft::from(fleet);
    assert_eq!(Size::square(10).cells().filter(|&cell| draft.ship_at(cell).is_some()).count(), 17);
    assert_eq!(draft.finish(true), Ok(fleet));
}

#[test]
fn a_game_starts_only_with_two_whole_fleets_that_obey_the_touching_rule() {
    let (apart, rules) =
        (Fleet::random(1, false).into(), Rules { touching: false, ..Rules::default() });
    for (bad, why) in [
        (draft(PACKED), Misplaced::Touches(Battleship, Carrier)),
        (draft("A1 B1 C1 D1 E1, A3 B3 C3 D3, A5 B5 C5"), Misplaced::Missing(Submarine)),
    ] {
        assert_eq!(Setup::new(rules, &BySeat([bad, apart])), Err(why));
        assert_eq!(Setup::new(rules, &BySeat([apart, bad])), Err(why));
    }
    assert_eq!(Setup::new(rules, &BySeat([apart; 2])).map(|setup| setup.rules()), Ok(rules));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_ship_is_placed_exactly_where_it_fits_and_a_refusal_changes_nothing(
        touching: bool,
        attempts in prop::collection::vec((ships(), any::<bool>()), 0..60),
    ) {
        let (mut draft, mut placed) = (Draft::default(), Vec::<Ship>::new());
        for (ship, may_move) in attempts {
            let (same, others): (Vec<Ship>, Vec<Ship>) = placed.iter().partition(|other| other.kind == ship.kind);
            let fits = (may_move || same.is_empty())
                && ship.cells().all(|cell| cell.column() < 10 && cell.row() < 10)
                && others.iter().all(|&other| gap(ship, other) >= if touching { 1 } else { 2 });
            let result = if may_move { draft.relocate(ship, touching) } else { draft.place(ship, touching) };
            prop_assert_eq!(result.is_ok(), fits);
            if fits {
                placed = [others, vec![ship]].concat();
                placed.sort_by_key(|ship| ship.kind);
            }
            prop_assert_eq!(&draft.ships().collect::<Vec<_>>(), &placed);
            prop_assert_eq!(draft.finish(touching).is_ok(), placed.len() == 5);
        }
        let json = serde_json::to_string(&draft).unwrap();
        prop_assert_eq!(serde_json::from_str::<Draft>(&json).unwrap(), draft);
    }

    #[test]
    fn a_random_fleet_obeys_its_touching_rule(seed: u64, touching: bool) {
        let fleet = Fleet::random(seed, touching);
        prop_assert_eq!((fleet.touching(), Vec::from_iter(fleet.ships().iter().map(|ship| ship.kind))), (touching, ShipKind::ALL.to_vec()));
        for (index, &ship) in fleet.ships().iter().enumerate() {
            prop_assert!(ship.is_on_grid() && ship.cells().all(|cell| fleet.ship_at(cell) == Some(ship)));
            prop_assert!(touching || fleet.ships()[..index].iter().all(|&other| gap(ship, other) >= 2));
        }
    }
}
