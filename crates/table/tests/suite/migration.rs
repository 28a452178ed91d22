//! Joining the two keys of earlier releases. `fixtures.rs` has what those releases really wrote.

use quadrille_table::format::{self, Reading, Stored, migration};
use quadrille_table::{Controller, Entry, Results, Settings, Table};
use serde::Serialize;
use serde_json::json;

use crate::support::*;

fn old(version: u64, data: impl Serialize) -> String {
    json!({"version": version, "data": data}).to_string()
}

/// Results with a win for each id, which is also its time.
fn wins(version: u64, ids: &[u64]) -> String {
    let game = classic(Controller::CLEVER, FIRST_WINS).transcript().unwrap();
    let recent = Vec::from_iter(ids.iter().map(|&id| Entry::new(id, id, false, game.clone())));
    old(version, json!({"recent": recent, "earlier": []}))
}

fn open<T: Stored>(name: &str, first: Option<&str>, second: Option<&str>) -> Reading<T> {
    let get = |key: &str| if key == name { first } else { second }.map(str::to_owned);
    format::read(name, &migration::current_text(name, get).unwrap())
}

fn ids(first: &str, second: &str) -> Reading<Vec<u64>> {
    let results = open::<Results>(Results::NAME, Some(first), Some(second));
    results.map(|results| results.finished().map(|entry| entry.id).collect())
}

#[test]
fn results_are_joined_by_time_and_a_clock_set_back_does_not_reorder_them() {
    assert_eq!(ids(&wins(1, &[1, 4, 2]), &wins(2, &[3, 5])), Reading::Whole(vec![5, 2, 4, 3, 1]));
}

#[test]
fn of_two_results_at_one_time_the_first_releases_is_the_older() {
    let second = wins(2, &[1]).replace(r#""id":1"#, r#""id":2"#);
    assert_eq!(ids(&wins(1, &[1]), &second), Reading::Whole(vec![2, 1]));
}

#[test]
fn a_game_under_both_keys_counts_once_and_as_finished() {
    let game = classic(Controller::CLEVER, "A1").transcript().unwrap();
    let left = |version| {
        old(version, json!({"recent": [Entry::new(1, 1, false, game.clone())], "earlier": []}))
    };
    for (first, second) in [(wins(1, &[1]), left(2)), (left(1), wins(2, &[1]))] {
        let results: Results = open(Results::NAME, Some(&first), Some(&second)).value().unwrap();
        let tally = &results.tallies()[0];
        assert_eq!((tally.wins, tally.abandoned), (1, 0));
    }
    assert_eq!(ids(&wins(1, &[1]), &wins(2, &[1])), Reading::Whole(vec![1]));
}

#[test]
fn damage_under_one_key_leaves_what_is_under_the_other() {
    assert_eq!(ids("{", &wins(2, &[2])), Reading::Salvaged(vec![2]));
    assert_eq!(ids(&wins(1, &[1]), "{"), Reading::Salvaged(vec![1]));
    assert_eq!(ids(&wins(1, &[1]), &old(2, json!({"recent": 7}))), Reading::Salvaged(vec![1]));
    assert_eq!(ids(&wins(1, &[1]), &old(2, 7)), Reading::Salvaged(vec![1]));
    assert_eq!(ids("{", "{"), Reading::Damaged);
}

#[test]
fn a_second_key_that_a_closed_tab_left_behind_is_not_counted_again() {
    let (first, second) = (wins(1, &[1]), wins(2, &[2]));
    let joined: Results = open(Results::NAME, Some(&first), Some(&second)).value().unwrap();
    assert_eq!(ids(&format::write(&joined), &second), Reading::Whole(vec![2, 1]));
}

#[test]
fn a_table_under_the_second_key_outranks_one_under_the_first() {
    let [stale, table] = ["A1", "B2"].map(|moves| classic(Controller::Person, moves));
    let read = open::<Table>("tic-tac-toe", Some(&old(1, stale)), Some(&old(2, &table)));
    assert_eq!(read, Reading::Whole(table));
}

#[test]
fn nothing_saved_stays_nothing_and_a_later_version_stays_newer() {
    assert_eq!(migration::current_text(Settings::NAME, |_| None), None);
    let (later, earlier) = (old(4, json!({})), old(2, Settings::default()));
    assert_eq!(open::<Settings>(Settings::NAME, Some(&later), Some(&earlier)), Reading::Newer);
}

#[test]
fn a_tallied_resignation_is_no_win_in_no_shots() {
    let mut by_shots = vec![0; 101];
    (by_shots[0], by_shots[17]) = (1, 1);
    let tally = json!({
        "rules": "battleship", "opponent": "remote", "assisted": false, "wins": 2, "draws": 0,
        "losses": 0, "abandoned": 0, "streak": 2, "best_streak": 2, "shots": 17, "hits": 17,
        "wins_by_shots": by_shots,
    });
    let text = old(2, json!({"recent": [], "earlier": [tally]}));
    let results: Results = open(Results::NAME, None, Some(&text)).value().unwrap();
    let tally = &results.tallies()[0];
    assert_eq!((tally.wins, tally.wins_by_shots.iter().position(|&wins| wins > 0)), (2, Some(17)));
    assert_survives(Results::NAME, &results);
}
