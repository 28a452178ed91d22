use proptest::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::format::{self, Reading, Stored};
use quadrille_table::{Controller, Results, Settings, Table, Theme};
use serde_json::{Value, json};

use crate::commands::{advance, tables};
use crate::support::*;

fn with_damage(value: &impl Stored, pointer: &str, damage: Value) -> String {
    let mut saved: Value = format::write(value).parse().unwrap();
    *saved.pointer_mut(pointer).unwrap() = damage;
    saved.to_string()
}

#[test]
fn a_damaged_record_leaves_the_seats_and_scores() {
    let mut table = classic(Controller::CLEVER, FIRST_WINS);
    table.new_game(2);
    play(&mut table, "B2");
    let damaged = with_damage(&table, "/data/record", json!("1zz"));
    let Reading::Salvaged(table) = format::read::<Table>("tic-tac-toe", &damaged) else {
        panic!("it should be salvaged")
    };
    assert_eq!(
        (table.has_started(), table.score(Seat::First), table.players()[Seat::Second]),
        (false, 1, Controller::CLEVER)
    );
}

#[test]
fn one_damaged_result_leaves_the_others() {
    let mut results = Results::default();
    for id in [1, 2] {
        results.post(&finishing(id, true));
    }
    let damaged = with_damage(&results, "/data/recent/0/game", json!(7));
    let Reading::Salvaged(results) = format::read::<Results>(Results::NAME, &damaged) else {
        panic!("it should be salvaged")
    };
    assert_eq!(results.finished().map(|entry| entry.id).collect::<Vec<_>>(), [2]);
}

#[test]
fn one_damaged_setting_leaves_the_others() {
    let settings = Settings { theme: Theme::Dark, ..Settings::default() };
    let damaged = with_damage(&settings, "/data/learning", json!("perhaps"));
    assert_eq!(format::read(Settings::NAME, &damaged), Reading::Salvaged(settings));
}

#[test]
fn a_newer_version_is_told_from_damage() {
    let read = |text| format::read::<Settings>(Settings::NAME, text);
    assert_eq!(read(r#"{"version": 4, "data": []}"#), Reading::Newer);
    let deep = "[".repeat(100_000);
    for damaged in ["", "null", r#"{"version": 3}"#, r#"{"version": 3, "data": {"#, &deep] {
        assert_eq!(read(damaged), Reading::Damaged);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_table_survives_the_round_trip(table in tables()) {
        assert_survives(table.game().slug(), &table);
    }

    #[test]
    fn whatever_is_salvaged_can_be_played_on_and_saved(table in tables(), at in any::<prop::sample::Index>(), noise in "[ -~]{0,2}") {
        let mut text = format::write(&table);
        let at = at.index(text.len());
        text.replace_range(at..=at, &noise);
        if let Some(mut table) = format::read::<Table>(table.game().slug(), &text).value() {
            advance(&mut table, at);
            assert_survives(table.game().slug(), &table);
        }
    }
}
