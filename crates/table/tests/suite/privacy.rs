//! Two people at one device: a fleet that one hid from the other stays hidden while it matters.

use proptest::prelude::*;
use quadrille_engine::battleship::{Draft, Fleet, Rules};
use quadrille_engine::{Seat, Variant};
use quadrille_table::{Controller, Setting, Table, format};
use serde_json::Value;

use crate::commands::{Command, advance, commands};
use crate::support::*;

fn both_hidden() -> Table {
    let mut table = two_people();
    for seed in [1, 2] {
        table.arrange(fleet(seed));
        table.finish_hiding().unwrap();
    }
    table
}

fn at_war() -> Table {
    let mut table = both_hidden();
    play(&mut table, "A1");
    table
}

fn fleet_of(table: &Table, seat: Seat) -> Draft {
    table.record().map_or(table.draft(seat), |record| record.setup().secret(seat))
}

/// The fleets that a page may show without asking who is looking.
fn in_sight(table: &Table) -> Vec<Draft> {
    let open = Seat::BOTH
        .into_iter()
        .filter(|&seat| table.players()[seat].is_person() && !table.is_private(seat));
    let last = Seat::BOTH.into_iter().filter_map(|seat| table.open_last_secret(seat));
    open.map(|seat| fleet_of(table, seat)).chain(last).collect()
}

/// The fleets of the unfinished games between two people that are here or can be taken back.
fn at_stake(table: &Table) -> Vec<Draft> {
    let mut earlier = table.clone();
    earlier.take_back();
    let shared = [table, &earlier]
        .into_iter()
        .filter(|table| table.people() == 2 && table.outcome().is_none());
    let fleets = shared.flat_map(|table| Seat::BOTH.map(|seat| fleet_of(table, seat)));
    fleets.filter(|&fleet| fleet != Draft::default()).collect()
}

#[test]
fn take_back_does_not_show_a_fleet_that_has_since_been_hidden_from_a_friend() {
    let mut table = Table::new(page("battleship"), 1);
    table.arrange(fleet(1));
    table.new_game(2);
    table.change(Setting::Player(Seat::Second, Controller::Person), 3);
    table.reuse_last_secret();
    table.take_back();
    assert_eq!((table.people(), table.draft(Seat::First)), (1, fleet(1)));
    assert_eq!(in_sight(&table), []);
}

/// Two people sit down after a game that Player 1 won with `fleet(1)`.
fn after_a_game() -> Table {
    let mut table = won_battle(1, true);
    table.play_against(Controller::Person, 2);
    table
}

#[test]
fn hiding_a_fleet_from_a_friend_ends_the_chance_to_take_back() {
    let mut table = after_a_game();
    table.reuse_last_secret();
    assert!(table.can_take_back());
    table.finish_hiding().unwrap();
    assert!(!table.can_take_back());
}

#[test]
fn the_last_fleet_goes_out_of_sight_whether_or_not_it_is_used_again() {
    for place in [Table::reuse_last_secret, |table: &mut Table| table.arrange(fleet(5))] {
        let mut table = after_a_game();
        assert_eq!(in_sight(&table), [fleet(1)]);
        place(&mut table);
        assert_eq!(in_sight(&table), []);
    }
}

#[test]
fn forbidding_contact_does_not_tell_whether_a_hidden_fleet_touches() {
    let touching = (0..).map(fleet).find(|draft| draft.finish(false).is_err()).unwrap();
    let apart = Variant::Battleship(Rules { touching: false, ..Rules::STANDARD });
    for hidden in [touching, Fleet::random(1, false).into()] {
        let mut table = two_people();
        table.arrange(hidden);
        table.finish_hiding().unwrap();
        table.change(Setting::Variant(apart), 3);
        assert_eq!((table.hider(), table.draft(Seat::First)), (Some(Seat::First), hidden));
    }
}

#[test]
fn a_computer_cannot_be_set_to_find_a_friends_fleet() {
    let mut placing = two_people();
    placing.arrange(fleet(1));
    placing.finish_hiding().unwrap();
    placing.arrange(fleet(2));
    let mut cleared = at_war();
    cleared.new_game(3);
    for mut table in [placing, cleared] {
        table.change(Setting::Player(Seat::First, Controller::CLEVER), 4);
        table.hide(Seat::First, fleet(3));
        table.reuse_last_secret();
        assert_eq!((table.draft(Seat::Second), table.task()), (Draft::default(), None));
    }
}

#[test]
fn the_last_fleet_of_an_unfinished_game_can_be_used_but_not_seen() {
    let clearings: [fn(&mut Table, u64); 3] =
        [Table::new_game, Table::reset, |table, id| table.play_against(Controller::CLEVER, id)];
    for clear in clearings {
        let mut table = at_war();
        clear(&mut table, 3);
        assert!(table.has_last_secret(Seat::First));
        table.reuse_last_secret();
        assert_eq!(table.draft(Seat::First), fleet(1));
        assert!(!in_sight(&table).contains(&fleet(1)));
    }
}

#[test]
fn a_draft_stays_private_when_the_friend_leaves_until_it_is_cleared_or_played_with() {
    let mut table = two_people();
    table.arrange(fleet(1));
    table.change(Setting::Player(Seat::Second, Controller::CLEVER), 3);
    assert_eq!((table.draft(Seat::First), table.is_private(Seat::First)), (fleet(1), true));

    let mut cleared = table.clone();
    cleared.arrange(Draft::default());
    table.hide(Seat::Second, fleet(2));
    play(&mut table, "A1");
    assert!(!cleared.is_private(Seat::First) && !table.is_private(Seat::First));
}

#[test]
fn a_finished_game_has_no_secrets() {
    let mut table = at_war();
    (0..200).for_each(|_| advance(&mut table, 0));
    assert_eq!(in_sight(&table), [fleet(1), fleet(2)]);
    table.new_game(3);
    assert_eq!(in_sight(&table), [fleet(1), fleet(2)]);
}

#[test]
fn a_save_from_before_fleets_were_marked_private_gives_none_away() {
    for clear in [Table::new_game, Table::reset] {
        let mut table = at_war();
        clear(&mut table, 3);
        table.reuse_last_secret();
        let mut saved: Value = format::write(&table).parse().unwrap();
        saved["data"]["fleets"]
            .as_object_mut()
            .unwrap()
            .retain(|name, _| !name.ends_with("is_private"));
        let table = format::read("battleship", &saved.to_string()).value().unwrap();
        assert!(!in_sight(&table).contains(&fleet(1)) && !in_sight(&table).contains(&fleet(2)));
    }
}

fn walks() -> impl Strategy<Value = (Table, Vec<Command>)> {
    let starts = prop::sample::select(vec![two_people(), after_a_game(), both_hidden(), at_war()]);
    (starts, prop::collection::vec(commands(house_rules()), 0..40))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn no_commands_bring_a_fleet_into_sight_while_its_game_can_go_on((mut table, walk) in walks()) {
        // A fleet that was seen before it was at stake is no secret.
        let mut seen = Vec::new();
        for (id, command) in (100..).step_by(100).zip(walk) {
            command.run(&mut table, id);
            let at_stake = at_stake(&table);
            let offered = Seat::BOTH.map(|seat| table.open_last_secret(seat));
            prop_assert!(at_stake.is_empty() || offered == [None; 2]);
            for fleet in in_sight(&table) {
                prop_assert!(seen.contains(&fleet) || !at_stake.contains(&fleet));
                seen.push(fleet);
            }
        }
        assert_survives("battleship", &table);
    }
}
