use proptest::prelude::*;
use quadrille_engine::Seat;
use quadrille_table::format::{self, Reading, Stored, Texts};
use quadrille_table::{Controller, Entry, Opponent, Posting, Results, Settings, Table, Theme};
use serde_json::{Value, json};

use crate::commands::{advance, tables};
use crate::support::*;

fn parsed(text: &Option<String>) -> Value {
    text.as_ref().unwrap().parse().unwrap()
}

fn with_damage(value: &impl Stored, pointer: &str, damage: Value) -> Texts {
    let [first, second] = format::write(value);
    let mut saved = parsed(&first);
    *saved.pointer_mut(pointer).unwrap() = damage;
    [Some(saved.to_string()), second]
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
    let read = |texts: [Option<&str>; 2]| {
        format::read::<Settings>(Settings::NAME, &texts.map(|text| text.map(str::to_owned)))
    };
    assert_eq!(read([None, None]), Reading::Absent);
    assert_eq!(read([Some(r#"{"version": 2, "data": []}"#), None]), Reading::Newer);
    let [sound, _] = format::write(&Settings::default());
    assert_eq!(read([sound.as_deref(), Some(r#"{"version": 3}"#)]), Reading::Newer);
    for damaged in
        ["", "null", r#"{"version": 1}"#, r#"{"version": 1, "data": {"#, &"[".repeat(100_000)]
    {
        assert_eq!(read([Some(damaged), None]), Reading::Damaged);
    }
}

/// Games 1 and 3 were played out, and game 2 was resigned.
fn mixed_results() -> Results {
    let mut results = Results::default();
    for mut posting in [finishing(1, true), resigning(2, 0), finishing(3, true)] {
        let Posting::Add(entry) = &mut posting else { panic!("a result is added") };
        entry.at = entry.id;
        results.post(&posting);
    }
    results
}

fn ids(results: &Results) -> Vec<u64> {
    results.finished().map(|entry| entry.id).collect()
}

#[test]
fn the_first_key_alone_reads_whole_and_holds_only_version_1_codes() {
    let [first, second] = format::write(&mixed_results());
    let versions = |text| {
        let saved = parsed(text);
        let entries = saved["data"]["recent"].as_array().unwrap().iter();
        let codes = entries.map(|entry| &entry["game"].as_str().unwrap()[..1]);
        (saved["version"].as_u64().unwrap(), String::from_iter(codes))
    };
    assert_eq!([&first, &second].map(versions), [(1, "11".to_owned()), (2, "2".to_owned())]);
    let Reading::Whole(alone) = format::read(Results::NAME, &[first, None]) else {
        panic!("it should be whole")
    };
    assert_eq!(ids(&alone), [3, 1]);
}

#[test]
fn results_are_joined_in_order_and_use_the_second_key_only_while_they_need_it() {
    let mut results = mixed_results();
    assert_survives(Results::NAME, &results);
    results.post(&Posting::Withdraw(2));
    assert_eq!(format::write(&results)[1], None);
}

#[test]
fn a_table_is_under_the_second_key_alone_if_the_first_release_lacks_its_strength() {
    for (player, moves) in Controller::LADDER.into_iter().flat_map(|it| [(it, ""), (it, "A1")]) {
        let table = classic(player, moves);
        let is_known = first_release_knows(player);
        assert_eq!(format::write(&table).map(|text| text.is_some()), [is_known, !is_known]);
        assert_survives("tic-tac-toe", &table);
    }
}

/// Enough games that the oldest have dropped into the tallies.
#[test]
fn an_old_tab_that_rewrites_the_first_key_loses_no_result_at_any_strength() {
    const EACH: u32 = 40;
    let mut results = Results::default();
    for (id, player) in (1..=u64::from(6 * EACH)).zip(Controller::LADDER.into_iter().cycle()) {
        let game = classic(player, FIRST_WINS).transcript().unwrap();
        results.post(&Posting::Add(Box::new(Entry { id, at: id, assisted: false, game })));
    }
    let wins = |results: &Results| {
        let tallies = results.tallies();
        Controller::LADDER.map(|player| {
            let against = tallies.iter().filter(|it| it.opponent == Opponent::Seated(player));
            against.map(|tally| tally.wins).sum::<u32>()
        })
    };

    let [first, second] = format::write(&results);
    let Reading::Whole(mut old_tab) = format::read(Results::NAME, &[first, None]) else {
        panic!("it should be whole")
    };
    assert_eq!(wins(&old_tab), [0, EACH, EACH, 0, 0, EACH]);
    let game = classic(Controller::CLEVER, FIRST_WINS).transcript().unwrap();
    old_tab.post(&Posting::Add(Box::new(Entry { id: 999, at: 999, assisted: false, game })));
    let [first, None] = format::write(&old_tab) else { panic!("version 1 holds it") };

    let Reading::Whole(joined) = format::read(Results::NAME, &[first, second]) else {
        panic!("it should be whole")
    };
    assert_eq!(wins(&joined), [EACH, EACH, EACH, EACH, EACH, EACH + 1]);
}

#[test]
fn a_clock_set_back_does_not_reorder_the_results() {
    let mut results = mixed_results();
    results.post(&finishing(4, true));
    assert_eq!(results.finished().next().unwrap().at, 0);
    assert_survives(Results::NAME, &results);
}

#[test]
fn damage_under_one_key_leaves_what_is_under_the_other() {
    for (key, left) in [(0, &[2][..]), (1, &[3, 1])] {
        let mut texts = format::write(&mixed_results());
        texts[key] = Some("{".to_owned());
        let Reading::Salvaged(results) = format::read(Results::NAME, &texts) else {
            panic!("it should be salvaged")
        };
        assert_eq!(ids(&results), left);
    }
}

#[test]
fn items_that_only_a_later_release_knows_are_carried_untouched() {
    let [first, second] = format::write(&mixed_results());
    let mut later = parsed(&second);
    let entry = json!({"id": 4, "at": 4, "assisted": false, "game": "3zzzzzz", "friend": "Zoë"});
    let tally = json!({"rules": "renju", "opponent": "expert", "wins": 7});
    later["data"]["recent"].as_array_mut().unwrap().push(entry);
    later["data"]["earlier"] = json!([tally]);

    let texts = [first, Some(later.to_string())];
    let Reading::Whole(mut results) = format::read(Results::NAME, &texts) else {
        panic!("it should be whole")
    };
    assert_eq!(ids(&results), [3, 2, 1]);
    assert_eq!(format::write(&results)[0], texts[0]);
    results.post(&finishing(5, true));
    assert_eq!(parsed(&format::write(&results)[1]), later);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_table_survives_the_round_trip(table in tables()) {
        assert_survives(table.game().slug(), &table);
    }

    #[test]
    fn whatever_is_salvaged_can_be_played_on_and_saved(table in tables(), at in any::<prop::sample::Index>(), noise in "[ -~]{0,2}") {
        let mut texts = format::write(&table);
        let text = texts.iter_mut().flatten().next().unwrap();
        let at = at.index(text.len());
        text.replace_range(at..=at, &noise);
        if let Some(mut table) = format::read::<Table>(table.game().slug(), &texts).value() {
            advance(&mut table, at);
            assert_survives(table.game().slug(), &table);
        }
    }
}
