//! How cells, games and shots are written, and which game a setup belongs to.

use quadrille_engine::battleship::{self, Draft, Fleet, Report, Turns};
use quadrille_engine::protocol::Level;
use quadrille_engine::{BySeat, Cell, Record, Seat, Setup, Size, Variant};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cell;

fn assert_survives<T: Serialize + DeserializeOwned>(json: &str) {
    assert_eq!(serde_json::to_string(&serde_json::from_str::<T>(json).unwrap()).unwrap(), json);
}

#[test]
fn cells_games_and_shots_are_written_as_they_are_read() {
    assert_survives::<Vec<Cell>>(r#"["A1","I9","Z255"]"#);
    assert_survives::<Vec<Variant>>(r#"["misere","mnk-4-3-3","ultimate-majority","battleship"]"#);
    assert_survives::<Vec<Report>>(concat!(
        r#"[{"cell":"A1","result":"miss"},{"cell":"A2","result":"hit"},"#,
        r#"{"cell":"B3","result":"sunk","ship":"cruiser"},"#,
        r#"{"cell":"A3","result":"sunk","ship":"destroyer","cells":["A2","A3"]}]"#
    ));
}

#[test]
fn a_sinking_that_names_no_ship_says_so() {
    let error = serde_json::from_str::<Report>(r#"{"cell":"A1","result":"sunk"}"#).unwrap_err();
    assert!(error.to_string().starts_with(r#"the sinking at A1 needs a "ship""#), "{error}");
}

#[test]
fn a_column_beyond_z_has_no_letter() {
    assert_eq!([25, 26].map(|column| Cell::new(column, 0).letter()), ['Z', '?']);
}

#[test]
fn a_misshapen_or_overlapping_fleet_cannot_be_read() {
    let error = |json| serde_json::from_str::<Draft>(json).unwrap_err().to_string();
    assert!(error(r#"{"destroyer":["A1","B2"]}"#).contains("2 cells in a straight line"));
    assert!(error(r#"{"destroyer":["A1","A2"],"cruiser":["A2","B2","C2"]}"#).contains("overlap"));
    assert!(error("[]").contains("each ship's name with its cells"));
}

#[test]
fn a_setup_knows_its_variant_and_its_opener() {
    for (name, last) in [("misere", "C3"), ("mnk-5-3-4", "E3"), ("ultimate-majority", "I9")] {
        let variant: Variant = name.parse().unwrap();
        assert_eq!(variant.size().cells().last(), Some(cell(last)));
        for opener in Seat::BOTH {
            let record = Record::new(Setup::without_secrets(variant, opener).unwrap());
            assert_eq!((record.setup().variant(), record.turn()), (variant, Some(opener)));
        }
    }
}

#[test]
fn battleships_house_rules_are_in_its_variant_but_not_in_its_name() {
    let (fleet, rules) = (
        Fleet::random(1, false),
        battleship::Rules { touching: false, turns: Turns::Salvo, ..battleship::Rules::STANDARD },
    );
    let variant =
        Setup::Battleship(battleship::Setup::new(rules, &BySeat([fleet.into(); 2])).unwrap())
            .variant();
    assert_eq!(variant, Variant::Battleship(rules));
    assert_eq!((variant.to_string().as_str(), variant.size()), ("battleship", Size::square(10)));
    assert_eq!(Setup::without_secrets(variant, Seat::First), None);
    let hunted = Variant::Battleship(battleship::Rules { turns: Turns::OneShot, ..rules });
    assert_eq!(Setup::Hunt(fleet).variant(), hunted);
}

#[test]
fn a_level_that_a_game_lacks_is_played_by_the_next_above_it() {
    use Level::{Clever, Expert, Grandmaster, Master};
    for (name, count, played) in [
        ("tic-tac-toe", 7, [Expert, Clever, Clever]),
        ("four-in-a-row", 8, [Expert, Master, Clever]),
        ("gomoku", 9, [Expert, Master, Grandmaster]),
    ] {
        let variant: Variant = name.parse().unwrap();
        assert_eq!(variant.levels().count(), count, "{name}");
        assert_eq!([Expert, Master, Grandmaster].map(|it| variant.level_for(it)), played, "{name}");
    }
}
