//! Other fleets than the standard one.

use quadrille_engine::Variant;
use quadrille_engine::battleship::ShipKind::{Battleship, Carrier, Cruiser, PatrolBoat};
use quadrille_engine::battleship::{
    BadLineup, Draft, Fleet, Heading, Lineup, Misplaced, Rules, Ship, ShipKind, house_rules,
};

use crate::{PACKED, draft};

fn lineup(sizes: &str) -> Lineup {
    sizes.parse().unwrap()
}

fn rules(sizes: &str, touching: bool) -> Rules {
    Rules { ships: lineup(sizes), touching, ..Rules::STANDARD }
}

#[test]
fn a_fleet_has_up_to_twelve_ships_of_one_to_five() {
    assert_eq!("1,1 2-4 3 3 2 2 1 1".parse(), Ok(Lineup::RUSSIAN));
    assert_eq!(Lineup::new(&[]), Err(BadLineup::Count));
    assert_eq!(Lineup::RUSSIAN.with(1, 7), Err(BadLineup::Count));
    assert_eq!([0, 6].map(|size| Lineup::new(&[size])), [Err(BadLineup::Size); 2]);
    assert!(Lineup::STANDARD.kinds().eq(ShipKind::ALL));
}

#[test]
fn a_draft_is_the_same_in_whatever_order_its_ships_are_placed() {
    let (fleet, mut draft) = (Fleet::random_under(1, Rules::RUSSIAN).unwrap(), Draft::default());
    for &ship in fleet.ships().iter().rev() {
        let heading = if ship.kind.size() == 1 { Heading::Down } else { ship.heading };
        assert!(matches!(draft.finish_under(Rules::RUSSIAN), Err(Misplaced::Missing(_))));
        draft.place_under(Ship { heading, ..ship }, Rules::RUSSIAN).unwrap();
    }
    assert_eq!(draft, fleet.into());
    let surplus = Err(Misplaced::Surplus(ShipKind::PatrolBoat));
    assert_eq!(draft.place_under(fleet.ships()[9], Rules::RUSSIAN), surplus);
    assert_eq!(draft.finish_under(rules("4 3 3 2 2 2 1", false)).map(drop), surplus);
}

#[test]
fn a_lineup_is_written_as_its_sizes_longest_first() {
    assert_eq!(lineup("1, 4, 1").to_string(), "4 1 1");
    assert_eq!(serde_json::to_string(&lineup("1 4 1")).unwrap(), "[4,1,1]");
    assert_eq!(serde_json::from_str::<Lineup>("[1,4,1]").unwrap(), lineup("4 1 1"));
}

#[test]
fn the_number_of_ships_of_one_size_can_be_changed_alone() {
    assert_eq!(Lineup::STANDARD.with(3, 1), Ok(lineup("5 4 3 2")));
}

#[test]
fn a_size_names_a_kind_and_only_the_standard_fleet_has_a_submarine() {
    assert_eq!(
        [0, 1, 3, 5, 6].map(ShipKind::of_size),
        [None, Some(PatrolBoat), Some(Cruiser), Some(Carrier), None]
    );
    assert_eq!(Vec::from_iter(lineup("4 3 3").kinds()), [Battleship, Cruiser, Cruiser]);
    assert_eq!(Vec::from_iter(lineup("4 3 3").distinct_kinds()), [Battleship, Cruiser]);
}

#[test]
fn a_draft_keeps_as_many_ships_of_each_size_as_another_lineup_has() {
    let five = draft(PACKED);
    let kept = |lineup| -> Vec<String> {
        five.trimmed_to(lineup)
            .ships()
            .map(|ship| format!("{} {}", ship.kind, ship.origin))
            .collect()
    };
    assert_eq!(
        kept(Lineup::RUSSIAN),
        ["Battleship A2", "Cruiser A3", "Cruiser A4", "Destroyer A5"]
    );
    assert_eq!(kept(lineup("3 1")), ["Cruiser A3"]);
    assert_eq!(five.trimmed_to(Lineup::STANDARD), five);
    assert!(!five.is_part_of(Lineup::RUSSIAN));
    assert!(five.trimmed_to(Lineup::RUSSIAN).is_part_of(Lineup::RUSSIAN));
}

#[test]
fn rules_are_refused_if_their_ships_cannot_lie_apart() {
    let twelve = |touching| rules("5 5 5 5 5 5 5 5 5 5 5 5", touching);
    assert_eq!(twelve(true).checked(), Ok(twelve(true)));
    assert_eq!(twelve(false).checked(), Err(BadLineup::NoRoom));
}

#[test]
fn a_named_sets_ships_are_recognised_under_any_other_rules() {
    assert!(rules("4 3 3 2 2 2 1 1 1 1", true).has_named_ships());
    assert!(!rules("4 3 3", true).has_named_ships());
}

#[test]
fn a_fleet_and_a_variant_carry_their_house_rules() {
    let two = rules("4 1", false);
    assert_eq!(Fleet::random_under(1, two).unwrap().rules(), two);
    assert_eq!(house_rules(Variant::Battleship(two)), two);
    assert_eq!(house_rules("gomoku".parse().unwrap()), Rules::STANDARD);
}
