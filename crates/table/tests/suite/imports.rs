use std::ops::Range;

use proptest::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::format::{self, Stored};
use quadrille_table::{
    Backup, Controller, Entry, Import, Part, Posting, Profile, Results, Settings, Table, Tally,
    Theme,
};
use serde_json::{Value, json};

use crate::commands::tables;
use crate::support::*;

fn merged<T: Stored>(here: &T, in_file: &T) -> T {
    let mut merged = here.clone();
    merged.merge(in_file.clone());
    merged
}

/// A win for each id, which is also its time.
fn wins(spans: &[Range<u64>]) -> Results {
    let mut results = Results::default();
    let game = classic(Controller::CLEVER, FIRST_WINS).transcript().unwrap();
    for id in spans.iter().cloned().flatten() {
        results.post(&Posting::Add(Box::new(Entry::new(id, id, false, game.clone()))));
    }
    results
}

/// The same as an earlier release kept them, with only a tally of all but the latest.
fn tallied_wins(ids: Range<u64>) -> Results {
    let (listed, count) = (ids.end - Results::KEPT as u64..ids.end, ids.count() - Results::KEPT);
    let mut saved: Value = format::write(&wins(&[listed])).parse().unwrap();
    saved["data"]["earlier"] =
        json!([{"rules": "tic-tac-toe", "opponent": "clever", "wins": count}]);
    format::read(Results::NAME, &saved.to_string()).value().unwrap()
}

/// How many games the two come to, whichever is imported into which, and however often.
#[track_caller]
fn together(first: &Results, second: &Results) -> u32 {
    let games = |results: &Results| results.tallies().iter().map(Tally::games).sum::<u32>();
    let both = merged(first, second);
    assert_eq!(games(&merged(second, first)), games(&both));
    assert!([first, second].into_iter().all(|again| merged(&both, again) == both));
    assert_survives(Results::NAME, &both);
    games(&both)
}

#[test]
fn results_are_added_and_no_game_counts_twice_however_old() {
    let span = |ids| wins(&[ids]);
    assert_eq!(together(&span(0..3), &span(10..12)), 5);
    assert_eq!(together(&span(0..30), &span(0..300)), 300);
    assert_eq!(together(&span(0..3), &span(10..300)), 293);
    assert_eq!(together(&wins(&[0..250, 1000..1250]), &wins(&[0..250, 500..750])), 750);
}

#[test]
fn games_that_an_earlier_release_only_tallied_do_not_count_twice_either() {
    let here = tallied_wins(0..500);
    assert_eq!(together(&here, &tallied_wins(0..400)), 500);
    assert_eq!(together(&here, &tallied_wins(0..250)), 500);
    assert_eq!(together(&here, &wins(std::slice::from_ref(&(0..20)))), 500);
    assert_eq!(together(&here, &tallied_wins(1000..1250)), 750);
}

#[test]
fn merged_results_are_in_order_of_time_and_a_finish_outranks_a_leaving() {
    let mut here = wins(&[1..2, 4..5]);
    let left = classic(Controller::CLEVER, "A1").transcript().unwrap();
    here.post(&Posting::Add(Box::new(Entry::new(3, 0, false, left))));
    let both = merged(&here, &wins(&[2..4, 5..6]));
    assert_eq!(Vec::from_iter(both.finished().map(|entry| entry.id)), [5, 4, 3, 2, 1]);
    assert_eq!(both.tallies()[0].abandoned, 0);
}

#[test]
fn a_table_gives_way_only_if_it_is_blank_or_the_file_has_played_on() {
    let table = |moves| classic(Controller::Person, moves);
    for (here, in_file, kept) in
        [("", "A1", "A1"), ("A1", "", "A1"), ("A1", "A1 B2", "A1 B2"), ("A1 B2", "A1", "A1 B2")]
    {
        assert!(!table(here).conflicts_with(&table(in_file)));
        assert_eq!(merged(&table(here), &table(in_file)), table(kept));
    }
    assert!(table("A1").conflicts_with(&table("B2")));
    assert_eq!(merged(&table("A1"), &table("B2")), table("A1"));
}

#[test]
fn an_import_takes_back_neither_an_undo_nor_help() {
    let in_file = classic(Controller::Person, "A1 B2 C3");
    let (mut undone, mut helped) = (in_file.clone(), classic(Controller::Person, "A1"));
    undone.undo();
    assert_eq!(merged(&undone, &in_file), undone);
    helped.accept_help();
    let both = merged(&helped, &in_file);
    assert_eq!((both.moves().len(), both.is_assisted()), (3, true));
}

#[test]
fn choices_conflict_only_where_both_sides_made_one() {
    let themed = |theme| Settings { theme, ..Settings::default() };
    let muted = Settings { muted: true, ..Settings::default() };
    assert!(!muted.conflicts_with(&themed(Theme::Dark)));
    assert_eq!(
        merged(&muted, &themed(Theme::Dark)),
        Settings { muted: true, ..themed(Theme::Dark) }
    );
    assert!(themed(Theme::Light).conflicts_with(&themed(Theme::Dark)));

    let [mut here, mut in_file] = [(); 2].map(|()| Profile::default());
    here.set_name(Seat::First, "Ann");
    here.set_rung(page("gomoku"), Controller::FIRST_RUNG);
    in_file.set_rung(page("gomoku"), Controller::CLEVER);
    let both = merged(&here, &in_file);
    assert!(!here.conflicts_with(&in_file));
    assert_eq!((both.name(Seat::First), both.rung(page("gomoku"))), ("Ann", Controller::CLEVER));
    in_file.set_name(Seat::First, "Bo");
    assert!(here.conflicts_with(&in_file));
}

#[test]
fn wins_that_come_without_a_rung_earn_one_but_a_chosen_rung_stands() {
    let (game, tallies) = (page("tic-tac-toe"), wins(&[0..1, 1..2]).tallies());
    let mut profile = Profile::default();
    profile.fill_in_rungs(&tallies);
    let rungs = [game, page("gomoku")].map(|game| profile.rung(game));
    assert_eq!(rungs, [Controller::CLEVER, Controller::FIRST_RUNG]);
    profile.set_rung(game, Controller::FIRST_RUNG);
    profile.fill_in_rungs(&tallies);
    assert_eq!(profile.rung(game), Controller::FIRST_RUNG);
}

fn backup_of(table: &Table) -> Backup {
    Backup { parts: vec![(table.game().slug(), format::write(table))], set_aside: Vec::new() }
}

#[test]
fn a_conflict_is_settled_for_this_browser_unless_the_file_is_chosen() {
    let [here, file] = ["A1", "B2"].map(|moves| backup_of(&classic(Controller::Person, moves)));
    let import = Import::of(&file, &here, &Part::general());
    assert_eq!((import.clone().settle(&[]), import.settle(&["tic-tac-toe"])), (here, file));
}

#[test]
fn a_finished_game_neither_comes_back_half_played_nor_becomes_abandoned() {
    let half_played = classic(Controller::CLEVER, "A1 A2");
    let mut results = wins(&[0..1, 1..2]);
    let here =
        Backup { parts: vec![(Results::NAME, format::write(&results))], ..Backup::default() };
    assert!(Import::of(&backup_of(&half_played), &here, &Part::general()).is_empty());
    let left = Entry::new(half_played.id(), 9, false, half_played.transcript().unwrap());
    results.post(&Posting::Add(Box::new(left)));
    assert_eq!(results, wins(&[0..1, 1..2]));
}

#[test]
fn abandoned_games_that_an_earlier_release_tallied_do_not_count_twice() {
    let leaving = |ids: Range<u64>| {
        let (mut results, game) =
            (wins(&[0..1, 1..2]), classic(Controller::CLEVER, "A1").transcript().unwrap());
        ids.for_each(|id| {
            results.post(&Posting::Add(Box::new(Entry::new(id, id, false, game.clone()))))
        });
        results
    };
    let mut saved: Value = format::write(&leaving(15..35)).parse().unwrap();
    saved["data"]["earlier"] =
        json!([{"rules": "tic-tac-toe", "opponent": "clever", "abandoned": 5}]);
    let here = format::read(Results::NAME, &saved.to_string()).value().unwrap();
    assert_eq!(together(&here, &leaving(10..15)), 27);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_file_of_what_is_here_changes_nothing_and_fills_an_empty_browser(table in tables()) {
        let file = backup_of(&table);
        prop_assert!(Import::of(&file, &file, &Part::general()).is_empty());
        prop_assert_eq!(Import::of(&file, &Backup::default(), &Part::general()).settle(&[]), file);
    }
}
