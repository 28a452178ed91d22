//! Every level's shooting and hiding, through the protocol.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_engine::battleship::{BATTLESHIP, Fleet, GRID, Report, ShipKind, ShotResult};
use quadrille_engine::protocol::{Answer, Ask, Level, PastGame, answer};
use quadrille_engine::{Cell, Outcome, Seat};

use crate::battleship_support::{
    ask, ask_json, cells, fire, hide, hunt, mean, mover, odds, question,
};

fn levels() -> impl Iterator<Item = Level> {
    BATTLESHIP.default_variant().levels()
}

#[test]
fn every_level_sinks_a_fleet_legally_under_every_rule() {
    let mut seed = 0;
    for level in levels() {
        for (touching, outlines) in [(true, true), (true, false), (false, true), (false, false)] {
            for count in [None, Some(1), Some(3), Some(5), Some(100)] {
                seed += 1;
                let mut mover = mover(level, seed, touching);
                mover.count = count;
                let reports = hunt(&mover, &hide(level, seed, touching, &[]), outlines);
                let Answer::Legal(end) = ask(&question(Ask::Legal, &reports, touching)) else {
                    panic!()
                };
                assert_eq!((end.legal, end.outcome), (vec![], Some(Outcome::Won(Seat::First))));
            }
        }
    }
}

#[test]
fn from_medium_up_no_level_fires_where_no_ship_could_be() {
    for level in levels() {
        let wasted = (0..12).flat_map(|seed| {
            let touching = seed % 2 == 0;
            let reports =
                hunt(&mover(level, seed, touching), &Fleet::random(seed, touching), seed % 4 < 2);
            (20..reports.len()).filter(move |&known| {
                odds(&reports[..known], touching).cells[GRID.index(reports[known].cell)] == 0
            })
        });
        let is_careless = matches!(level, Level::Hopeless | Level::Beginner | Level::Easy);
        assert_eq!(wasted.count() > 0, is_careless, "{level:?}");
    }
}

#[test]
fn each_level_needs_about_its_share_of_shots() {
    for (level, expected) in levels().zip([95.4, 75.0, 69.0, 62.5, 55.0, 49.5, 43.8]) {
        let games =
            (0..200).map(|seed| hunt(&mover(level, seed, true), &Fleet::random(seed, true), false));
        let (shots, error) = mean(games.map(|reports| reports.len() as f64));
        assert!((shots - expected).abs() < 3.0 * error, "{level:?}: {shots} ± {error}");
    }
}

/// How often in a hundred a level's next shot is one of some cells.
fn aims_at(level: Level, reports: &[(&str, ShotResult)], wanted: &str) -> usize {
    let report = |&(cell, result): &(&str, _)| Report { cell: cell.parse().unwrap(), result };
    let is_wanted = |&seed: &u64| {
        let mut question = mover(level, seed, true);
        question.shots = reports.iter().map(report).collect();
        matches!(ask(&question), Answer::Move { cell } if cells(wanted).contains(&cell))
    };
    (0..100).filter(is_wanted).count()
}

#[test]
fn every_rung_follows_up_a_fresh_hit() {
    for &level in &Level::ALL[1..6] {
        assert_eq!(aims_at(level, &[("E5", ShotResult::Hit)], "D5 F5 E4 E6"), 100, "{level:?}");
        let line = [("E5", ShotResult::Hit), ("F5", ShotResult::Hit)];
        assert_eq!(aims_at(level, &line, "D5 G5"), 100, "{level:?}");
    }
}

#[test]
fn the_two_weakest_rungs_forget_a_wounded_ships_other_end() {
    let shots = [("E5", ShotResult::Hit), ("F5", ShotResult::Hit), ("G5", ShotResult::Miss)];
    for level in [Level::Beginner, Level::Easy] {
        assert!(aims_at(level, &shots, "D5") < 30, "{level:?}");
    }
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        assert_eq!(aims_at(level, &shots, "D5"), 100, "{level:?}");
    }
}

#[test]
fn each_rung_hides_nearer_the_rim_than_the_one_below() {
    let is_on_rim = |cell: &Cell| [cell.row(), cell.column()].iter().any(|it| it % 9 == 0);
    for touching in [true, false] {
        let on_rim = |&level: &Level| {
            let ships = (0..300).flat_map(|seed| hide(level, seed, touching, &[]).ships().to_vec());
            ships.map(|ship| ship.cells().filter(is_on_rim).count()).sum::<usize>()
        };
        let counts: Vec<_> = Level::ALL[1..6].iter().map(on_rim).collect();
        assert!(counts.is_sorted_by(|weaker, stronger| weaker < stronger), "{counts:?}");
    }
}

#[test]
fn hopeless_fires_evenly_at_the_untried_cells() {
    let fleet = Fleet::random(1, true);
    let tried: Vec<Cell> =
        GRID.cells().filter(|&cell| fleet.ship_at(cell).is_none()).skip(3).collect();
    let mut question = mover(Level::Hopeless, 0, true);
    question.shots = fire(&fleet, &tried);
    let mut counts = [0; 100];
    for seed in 0..4000 {
        question.seed = seed;
        let Answer::Move { cell } = ask(&question) else { panic!() };
        counts[GRID.index(cell)] += 1;
    }
    for (cell, count) in GRID.cells().zip(counts) {
        let expected = if tried.contains(&cell) { 0..1 } else { 150..250 };
        assert!(expected.contains(&count), "{cell}: {count}");
    }
}

#[test]
fn clever_hunts_the_same_fleet_differently_for_each_seed_and_alike_for_one() {
    let fleet = Fleet::random(3, true);
    let play = |seed| hunt(&mover(Level::Clever, seed, true), &fleet, true);
    assert_eq!((0..20).map(play).collect::<HashSet<_>>().len(), 20);
    assert!((0..20).map(|seed| play(seed)[0].cell).collect::<HashSet<_>>().len() >= 4);
    assert_eq!(play(7), play(7));
}

#[test]
fn clevers_fleets_lean_to_the_rim_yet_use_every_cell() {
    let fleets: Vec<_> = (0..300).map(|seed| hide(Level::Clever, seed, true, &[])).collect();
    assert_eq!(fleets.iter().collect::<HashSet<_>>().len(), fleets.len());
    let cells: Vec<_> =
        fleets.iter().flat_map(Fleet::ships).flat_map(|ship| ship.cells()).collect();
    assert_eq!(cells.iter().collect::<HashSet<_>>().len(), 100);
    let destroyers = fleets.iter().flat_map(|fleet| fleet.ships()[4].cells());
    let on_rim = destroyers.filter(|cell| [cell.row(), cell.column()].iter().any(|it| it % 9 == 0));
    // Uniform fleets put 30% of the Destroyer's cells there.
    assert!((38..60).contains(&(100 * on_rim.count() / (2 * fleets.len()))));
}

#[test]
fn legal_lists_the_untried_cells() {
    let answer = ask_json(r#""ask": "legal", "shots": [{"cell": "a1", "result": "miss"}]"#);
    let legal = answer["legal"].as_array().unwrap();
    assert_eq!(
        (legal.len(), legal[0].as_str(), answer["outcome"].is_null()),
        (99, Some("B1"), true)
    );
}

#[test]
fn bad_questions_name_their_fault() {
    let won = hunt(&mover(Level::Clever, 0, true), &Fleet::random(0, true), true);
    let won = serde_json::to_string(&won).unwrap();
    let miss = r#"[{"cell": "A1", "result": "miss"}]"#;
    let cases = [
        (r#""ask": "value""#.to_owned(), "does not apply"),
        (r#""ask": "move""#.to_owned(), "level"),
        (r#""ask": "move", "level": "easy", "count": 0"#.to_owned(), "from 1 to 100"),
        (format!(r#""ask": "advise", "count": 100, "shots": {miss}"#), "from 1 to 99"),
        (format!(r#""ask": "move", "level": "clever", "shots": {won}"#), "All five ships are sunk"),
        (format!(r#""ask": "advise", "shots": {won}"#), "All five ships are sunk"),
        (r#""ask": "grade""#.to_owned(), "needs a shot"),
        (format!(r#""ask": "grade", "known": 1, "shots": {miss}"#), "at most 0"),
        (r#""ask": "par""#.to_owned(), "needs a \"fleet\""),
        (r#""ask": "par", "fleet": {"destroyer": ["A1", "A2"]}"#.to_owned(), "Carrier"),
        (r#""ask": "habits", "history": [{}, {"fired": ["A11"]}]"#.to_owned(), "history, game 2"),
        (r#""ask": "habits", "history": [{"fleet": {}}]"#.to_owned(), "game 1: The Carrier"),
    ];
    for (fields, words) in cases {
        let answer = ask_json(&fields);
        assert!(
            answer["error"].as_str().is_some_and(|error| error.contains(words)),
            "{fields}: {answer}"
        );
    }
}

/// The start of a true game, with up to two reports replaced by anything at all.
fn doubtful_reports() -> impl Strategy<Value = Vec<Report>> {
    let order = Just(GRID.cells().collect::<Vec<_>>()).prop_shuffle();
    let lies = prop::collection::vec((0..100_usize, 0..11_u8, 0..7_usize), 0..3);
    (any::<u64>(), any::<bool>(), order, 15..100_usize, lies).prop_map(
        |(seed, apart, order, length, lies)| {
            let reports = fire(&Fleet::random(seed, !apart), &order[..length]);
            let mut reports: Vec<_> = reports.into_iter().map(Report::without_outline).collect();
            for (place, column, result) in lies {
                let place = place % reports.len();
                let Report { cell, .. } = reports[place];
                let cell = if column > 8 { Cell::new(column, cell.row()) } else { cell };
                let sunk = ShipKind::ALL.map(|kind| ShotResult::Sunk { kind, outline: None });
                let result = [&sunk[..], &[ShotResult::Miss, ShotResult::Hit]].concat()[result];
                reports[place] = Report { cell, result };
            }
            reports
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_ask_takes_the_reports_that_some_layout_fits_and_no_others(
        shots in doubtful_reports(), touching: bool, level in 0..Level::ALL.len(), games in 0..4_u64,
    ) {
        let mut question = question(Ask::Odds, &shots, touching);
        question.level = Some(Level::ALL[level]);
        let past = |seed| PastGame { fleet: Some(Fleet::random(seed / 2, false).into()), fired: vec![] };
        question.history = (0..games).map(past).collect();
        let fits = match answer(&question, &|| 0.0) {
            Ok(Answer::Odds(odds)) => { prop_assert!(odds.layouts > 0); true }
            _ => false,
        };
        let goes_on = shots.iter().filter_map(|shot| shot.sunk()).count() < 5;
        for (ask, is_good) in [
            (Ask::Legal, fits), (Ask::Grade, fits), (Ask::Belief, fits),
            (Ask::Move, fits && goes_on), (Ask::Advise, fits && goes_on),
        ] {
            question.ask = ask;
            prop_assert_eq!(answer(&question, &|| 0.0).is_ok(), is_good, "{:?}", ask);
        }
    }
}
