//! Other fleets than the standard one: fitting, drawing, odds, players and the protocol.

use std::collections::HashSet;

use quadrille_engine::battleship::{BadLineup, Draft, Fleet, GRID, Heading, Report, Rules, Ship};
use quadrille_engine::protocol::{Answer, Ask, Level, Odds, Question, Verdict};
use quadrille_engine::{Cell, Size, Variant};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::battleship_support::{ask, ask_json, cells, fire, history, hunt, mean};

const TEN: &str = r#""ships": [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], "touching": false"#;

fn rules(sizes: &str, touching: bool) -> Rules {
    Rules { ships: sizes.parse().unwrap(), touching, ..Rules::STANDARD }
}

fn question(ask: Ask, rules: Rules, shots: &[Report]) -> Question {
    let mut question = Question::new(ask, Variant::Battleship(rules));
    question.shots = shots.to_vec();
    question
}

fn mover(level: Level, seed: u64, rules: Rules) -> Question {
    let mut question = question(Ask::Move, rules, &[]);
    (question.level, question.seed) = (Some(level), seed);
    question
}

fn odds(rules: Rules, shots: &[Report]) -> Odds {
    let Answer::Odds(odds) = ask(&question(Ask::Odds, rules, shots)) else { panic!("not odds") };
    odds
}

fn random(seed: u64, rules: Rules) -> Fleet {
    Fleet::random_under(seed, rules).unwrap()
}

fn hide(level: Level, seed: u64, rules: Rules) -> Fleet {
    let mut question = mover(level, seed, rules);
    question.ask = Ask::Fleet;
    let Answer::Fleet { fleet } = ask(&question) else { panic!("not a fleet") };
    fleet.finish_under(rules).unwrap()
}

fn covering(fleets: &[Fleet]) -> Vec<u64> {
    let mut covering = vec![0; GRID.area()];
    for cell in fleets.iter().flat_map(Fleet::ships).flat_map(|ship| ship.cells()) {
        covering[GRID.index(cell)] += 1;
    }
    covering
}

#[test]
fn the_tightest_fleets_are_drawn_and_hidden_in_more_than_one_way() {
    for rules in [
        rules("4 4 4 4 4 4 4 4 4 4 4 4", false),
        rules("5 5 5 5 5 5 5 5 2", false),
        rules("5 5 4 4 4 4 4 4 4 4 4 2", false),
        rules("5 5 5 5 5 5 5 5 5 5 5 5", true),
    ] {
        let drawn: HashSet<_> = (0..6).map(|seed| random(seed, rules)).collect();
        let hidden: HashSet<_> = (0..6).map(|seed| hide(Level::Clever, seed, rules)).collect();
        assert!(drawn.len() > 1 && hidden.len() > 1, "{rules:?}");
        let fleet = random(0, rules);
        assert!(hunt(&mover(Level::Clever, 0, rules), &fleet, true).len() < 95, "{rules:?}");
    }
    let too_many = rules("5 4 4 4 4 4 4 4 4 4 4 4", false);
    assert_eq!(too_many.checked(), Err(BadLineup::NoRoom));
    assert_eq!(Fleet::random_under(0, too_many), None);
}

#[test]
fn estimates_agree_with_the_known_count_and_with_random_fleets() {
    // The second is too crowded to be drawn by throwing.
    for (rules, fleets) in [(Rules::RUSSIAN, 600), (Rules::GERMAN, 150)] {
        let Odds { layouts, cells, estimated, .. } = odds(rules, &[]);
        assert!(estimated);
        let on_rim = |cell: Cell| [cell.row(), cell.column()].iter().any(|place| place % 9 == 0);
        let rim = GRID.cells().filter(|&cell| on_rim(cell)).map(|cell| cells[GRID.index(cell)]);
        let expected = rim.sum::<u64>() as f64 / layouts as f64;
        let (drawn, error) = mean((0..fleets).map(|seed| {
            let ships = Draft::from(random(seed, rules)).ships();
            ships.flat_map(Ship::cells).filter(|&cell| on_rim(cell)).count() as f64
        }));
        assert!((drawn - expected).abs() < 3.5 * error, "{drawn} ± {error}, not {expected}");
    }
    let share = odds(Rules::RUSSIAN, &[]).layouts as f64 / 1_855_545_978_831_780.0;
    assert!((0.97..1.03).contains(&share), "{share}");
}

/// Every fleet that lies within some cells.
fn fleets_within(pond: &[Cell], rules: Rules) -> Vec<Fleet> {
    let mut drafts = HashSet::from([Draft::default()]);
    for kind in rules.ships.kinds() {
        let at = |&origin| {
            [Heading::Across, Heading::Down].map(|heading| Ship { kind, origin, heading })
        };
        let ships = pond.iter().flat_map(at).filter(|it| it.cells().all(|it| pond.contains(&it)));
        let extended = drafts.iter().flat_map(|&draft| {
            ships.clone().filter_map(move |ship| {
                let mut draft = draft;
                draft.place_under(ship, rules).ok().map(|()| draft)
            })
        });
        drafts = extended.collect();
    }
    let mut fleets: Vec<_> = drafts.iter().map(|it| it.finish_under(rules).unwrap()).collect();
    fleets.sort_by(|one, other| one.ships().cmp(other.ships()));
    fleets
}

#[test]
fn exact_odds_agree_with_brute_force() {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    for (rules, width, height) in
        [(rules("3 2 2 1 1", false), 5, 5), (rules("2 2 1 1", true), 4, 3)]
    {
        let pond: Vec<_> = Size { width, height }.cells().collect();
        let all = fleets_within(&pond, rules);
        for _ in 0..6 {
            let mut order = pond.clone();
            order.sort_by_cached_key(|_| chance.random::<u64>());
            let truth = all[chance.random_range(0..all.len())];
            let outlines = chance.random_bool(0.5);
            let heard = |fleet, cells: &[Cell]| -> Vec<_> {
                let reports = fire(&fleet, cells).into_iter();
                reports.map(|it| if outlines { it } else { it.without_outline() }).collect()
            };
            let fence = GRID.cells().filter(|cell| !pond.contains(cell)).collect::<Vec<_>>();
            let mut fitting = all.clone();
            for known in 0..pond.len() {
                let reports = heard(truth, &order[..known]);
                fitting.retain(|&fleet| heard(fleet, &order[..known]) == reports);
                let odds = odds(rules, &[fire(&truth, &fence), reports].concat());
                let expected = (fitting.len() as u64, covering(&fitting), false);
                assert_eq!((odds.layouts, odds.cells, odds.estimated), expected, "{truth:?}");
            }
        }
    }
}

#[test]
fn an_estimate_keeps_none_and_all_for_the_impossible_and_the_certain() {
    let shots = r#"[{"cell": "A1", "result": "hit"}, {"cell": "A2", "result": "miss"}]"#;
    let odds = ask_json(&format!(r#""ask": "odds", {TEN}, "shots": {shots}"#));
    assert_eq!(odds["estimated"], true);
    let [b1, c1, b2] = [1, 2, 11].map(|cell| odds["cells"][cell].as_u64().unwrap());
    assert!(b1 == odds["layouts"] && (1..b1).contains(&c1) && b2 == 0, "{odds}");
    let advice = ask_json(&format!(r#""ask": "advise", {TEN}, "shots": {shots}"#));
    assert_eq!(advice["reason"], "B1: every fleet that still fits covers this cell.");
    let advice = ask_json(&format!(r#""ask": "advise", {TEN}"#));
    assert!(advice["reason"].as_str().unwrap().contains("about 2"), "{advice}");
    assert_eq!(advice["marks"][0]["estimated"], true);
}

#[test]
fn a_shot_beside_a_sunk_ship_is_wasted() {
    let fleet = random(2, Rules::RUSSIAN);
    let boat = fleet.ships()[9];
    let beside = GRID.cells().find(|&cell| boat.borders(cell)).unwrap();
    let shots = fire(&fleet, &[boat.origin, beside]);
    let graded = ask(&question(Ask::Grade, Rules::RUSSIAN, &shots));
    assert!(matches!(graded, Answer::Grade(grade) if grade.verdict == Verdict::Wasted));
}

#[test]
fn every_level_hides_and_sinks_any_fleet_singly_and_in_salvos() {
    for (seed, level) in (0..).zip(Level::ALL) {
        for rules in [Rules::RUSSIAN, rules("1", true), rules("5 5 2 2 1 1", true)] {
            let mut mover = mover(level, seed, rules);
            mover.count = (seed % 2 == 0).then_some(10);
            let shots = hunt(&mover, &hide(level, seed, rules), seed % 3 == 0);
            assert_eq!(shots.iter().filter_map(|it| it.sunk()).count(), rules.ships.total());
        }
    }
}

#[test]
fn clever_outshoots_easy_and_learns_a_repeated_fleet() {
    let shots = |question: &Question, fleet| hunt(question, &fleet, true).len() as f64;
    let [easy, clever] = [Level::Easy, Level::Clever].map(|level| {
        let play = |seed| shots(&mover(level, seed, Rules::RUSSIAN), random(seed, Rules::RUSSIAN));
        mean((0..12).map(play)).0
    });
    assert!(clever + 4.0 < easy, "{clever} {easy}");
    for rules in [Rules::RUSSIAN, Rules::GERMAN] {
        let (fleet, mut question) = (random(1, rules), mover(Level::Clever, 1, rules));
        question.history = history([fleet; 3]);
        let cells = rules.ships.sizes().map(f64::from).sum::<f64>();
        assert!(shots(&question, fleet) <= cells + 2.0);
    }
}

#[test]
fn a_sinking_needs_only_its_cells() {
    let sinking = |row| {
        let cells = cells(&format!("A{row} B{row} C{row}"));
        let hits = format!(
            r#"{{"cell": "A{row}", "result": "hit"}}, {{"cell": "B{row}", "result": "hit"}}"#
        );
        let cells = serde_json::to_string(&cells).unwrap();
        format!(r#"{hits}, {{"cell": "C{row}", "result": "sunk", "cells": {cells}}}"#)
    };
    let legal = |ships: &str, rows: &[u8]| {
        let shots = Vec::from_iter(rows.iter().copied().map(sinking)).join(", ");
        ask_json(&format!(r#""ask": "legal", {ships}, "shots": [{shots}]"#))
    };
    for ships in [TEN, r#""ships": [5, 4, 3, 3, 2]"#] {
        assert_eq!(legal(ships, &[1, 3])["legal"].as_array().map(Vec::len), Some(94), "{ships}");
        assert!(
            legal(ships, &[1, 3, 5])["error"].as_str().unwrap().starts_with("shot 9: The Cruiser")
        );
    }
    assert_eq!(legal(r#""ships": [3]"#, &[1])["outcome"], "first");
    assert_eq!(legal(TEN, &[1, 2])["why"]["code"], "contradiction-apart");
}

#[test]
fn a_fleet_numbers_the_ships_of_a_kind_and_is_read_back() {
    let fleet = &ask_json(&format!(r#""ask": "fleet", "level": "clever", {TEN}"#))["fleet"];
    assert_eq!(fleet["patrol-boat-4"].as_array().map(Vec::len), Some(1));
    let par = ask_json(&format!(r#""ask": "par", {TEN}, "fleet": {fleet}"#));
    assert!((20..100).contains(&par["shots"].as_u64().unwrap()));
}

#[test]
fn bad_ships_are_refused_with_the_reason() {
    for (ships, reason) in [
        ("[]", "1 to 12 ships"),
        ("[4, 6]", "1 to 5 cells"),
        ("[4, 300]", "1 to 5 cells"),
        ("4", "is not a list"),
        (r#"[5, 5, 5, 5, 5, 5, 5, 5, 3], "touching": false"#, "cannot fit"),
    ] {
        let answer = ask_json(&format!(r#""ask": "legal", "ships": {ships}"#));
        assert!(answer["error"].as_str().unwrap().contains(reason), "{answer}");
    }
}
