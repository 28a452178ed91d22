//! Other fleets than the standard five ships.

use quadrille_engine::battleship::{Draft, Fleet, Lineup, Rules, ShipKind, ShotResult, Turns};
use quadrille_engine::{Seat, Variant};
use quadrille_table::battleship::{Challenges, Memory, PaperGame, hunt};
use quadrille_table::{Controller, Entry, Posting, Setting, Table, Transcript};

use crate::battles::{assert_survives, battle, play};

const STANDARD: Variant = Variant::Battleship(Rules::STANDARD);
const RUSSIAN: Variant = Variant::Battleship(Rules::RUSSIAN);

fn fleet(rules: Rules) -> Fleet {
    Fleet::random_under(1, rules).unwrap()
}

#[test]
fn rules_are_named_with_their_ships_unless_those_cannot_fit() {
    let name = "battleship apart hit-again ships-4-3-3-2-2-2-1-1-1-1";
    assert_eq!(
        (RUSSIAN.full_name().as_str(), Variant::from_full_name(name)),
        (name, Some(RUSSIAN))
    );
    let nine = "ships-5-5-5-5-5-5-5-5-5";
    assert!(
        Variant::from_full_name(&format!("battleship {nine}")).is_some_and(|it| !it.is_ranked())
    );
    assert_eq!(Variant::from_full_name(&format!("battleship {nine} apart")), None);
    assert_eq!(Variant::from_full_name(&format!("battleship apart {nine}")), None);
}

#[test]
fn ships_that_new_rules_lack_leave_the_grid_and_the_old_fleet_waits_as_the_last() {
    let mut table = battle(1, Rules::STANDARD);
    let placed = table.draft(Seat::First);
    table.change(Setting::Variant(RUSSIAN), 2);
    let places = |draft: Draft| Vec::from_iter(draft.ships().map(|ship| ship.origin));
    let (mut kept, mut but_carrier) =
        (places(table.draft(Seat::First)), places(placed).split_off(1));
    [&mut kept, &mut but_carrier].into_iter().for_each(|cells| cells.sort());
    assert_eq!(kept, but_carrier);
    assert!(table.draft(Seat::First).is_part_of(Lineup::RUSSIAN));
    assert!(!table.has_last_secret(Seat::First) && table.task().unwrap().is_hiding());
    table.change(Setting::Variant(STANDARD), 3);
    table.reuse_last_secret();
    assert_eq!(table.draft(Seat::First), placed);
}

#[test]
fn one_more_ship_leaves_the_others_where_they_are() {
    let mut table = battle(1, Rules::RUSSIAN);
    let ships = Lineup::RUSSIAN.with(5, 1).unwrap();
    table.change(Setting::Variant(Variant::Battleship(Rules { ships, ..Rules::RUSSIAN })), 2);
    assert_eq!(table.draft(Seat::First), fleet(Rules::RUSSIAN).into());
    assert_survives("battleship", &table);
}

#[test]
fn a_salvo_has_a_shot_for_each_of_ten_ships() {
    assert_eq!(battle(1, Rules { turns: Turns::Salvo, ..Rules::RUSSIAN }).turn_length(), 10);
}

#[test]
fn a_newcomers_rules_follow_their_language_until_they_choose_or_play() {
    let mut table = Table::for_newcomer(STANDARD, 1);
    table.follow_language(RUSSIAN, 2);
    assert_eq!(table.variant(), RUSSIAN);
    assert_survives("battleship", &table);
    assert!(table.would_follow_language(STANDARD));

    let mut chosen = table.clone();
    chosen.change(Setting::Variant(RUSSIAN), 3);
    table.arrange(fleet(Rules::RUSSIAN).into());
    assert!(!chosen.would_follow_language(STANDARD) && !table.would_follow_language(STANDARD));
    table.new_game(4);
    assert!(!table.would_follow_language(STANDARD));
}

#[test]
fn clever_remembers_each_fleets_games_apart() {
    let mut memory = Memory::default();
    for (id, rules) in (1..).zip([Rules::RUSSIAN, Rules::GERMAN, Rules::RUSSIAN]) {
        let mut table = battle(id, rules);
        play(&mut table, "A1");
        let mut game = table.transcript().unwrap();
        game.resigned = Some(Seat::Second);
        memory.post(&Posting::Add(Box::new(Entry::new(id, id, false, game))));
    }
    assert_eq!(Rules::NAMED.map(|rules| memory.history(rules).len()), [0, 2, 1]);
    assert_survives(Memory::NAME, &memory);
}

#[test]
fn a_challenge_and_a_game_on_paper_keep_their_ships() {
    let (mut challenges, hidden) = (Challenges::default(), fleet(Rules::GERMAN));
    assert_eq!(challenges.rules(Rules::RUSSIAN), Rules::RUSSIAN);
    challenges.arrange(hidden.into(), Rules::GERMAN);
    challenges.note_sent(hidden);
    assert_eq!(challenges.rules(Rules::STANDARD), Rules::GERMAN);
    assert_survives(Challenges::NAME, &challenges);
    assert_survives(PaperGame::NAME, &PaperGame::under(Rules::GERMAN));

    let game = hunt(hidden, Controller::Person);
    assert_eq!(Transcript::from_code(&game.to_code()), Ok(game));
}

#[test]
fn sinkings_on_paper_take_the_names_that_a_new_fleet_has() {
    let mut game = PaperGame::default();
    for (cell, kind) in [("C1", ShipKind::Submarine), ("C3", ShipKind::Cruiser)] {
        game.mark(cell.parse().unwrap(), Some(ShotResult::Sunk { kind, outline: None }));
    }
    let mut sunk_under = |rules: Rules| -> Vec<ShipKind> {
        game.change_rules(rules);
        game.reports.iter().filter_map(|report| report.sunk()).collect()
    };
    let apart = Rules { touching: false, ..Rules::STANDARD };
    assert_eq!(sunk_under(apart), [ShipKind::Submarine, ShipKind::Cruiser]);
    assert_eq!(sunk_under(Rules::RUSSIAN), [ShipKind::Cruiser; 2]);
    assert_eq!(sunk_under(Rules::STANDARD), [ShipKind::Cruiser, ShipKind::Submarine]);
}

#[test]
fn one_ship_fewer_leaves_the_rest_of_a_challenge_in_place() {
    let (mut challenges, hidden) = (Challenges::default(), fleet(Rules::RUSSIAN));
    let ships = Lineup::RUSSIAN.with(4, 0).unwrap();
    challenges.arrange(hidden.into(), Rules { ships, ..Rules::RUSSIAN });
    assert_eq!(challenges.draft, Draft::from(hidden).without(hidden.ships()[0]));
}
