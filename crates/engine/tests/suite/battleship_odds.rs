//! The exact odds, against known counts and a brute force that shares no code with them.

use quadrille_engine::battleship::{
    Draft, Fleet, GRID, Heading, Report, Ship, ShipKind, ShotResult,
};
use quadrille_engine::{Cell, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::battleship_support::{ask_json, cells, fire, odds};

/// Every fleet that lies within some cells.
fn fleets_within(pond: &[Cell], touching: bool) -> Vec<Fleet> {
    let mut drafts = vec![Draft::default()];
    for kind in ShipKind::ALL {
        let ships: Vec<Ship> = (pond.iter())
            .flat_map(|&origin| {
                [Heading::Across, Heading::Down].map(|heading| Ship { kind, origin, heading })
            })
            .filter(|ship| ship.cells().all(|cell| pond.contains(&cell)))
            .collect();
        let extended = drafts.iter().flat_map(|&draft| {
            ships.iter().filter_map(move |&ship| {
                let mut draft = draft;
                draft.place(ship, touching).ok().map(|()| draft)
            })
        });
        drafts = extended.collect();
    }
    drafts.iter().map(|draft| draft.finish(touching).unwrap()).collect()
}

/// Whether a fleet would have given the last of these reports.
fn gives_last(fleet: &Fleet, reports: &[Report]) -> bool {
    let last = reports[reports.len() - 1];
    let is_fired = |cell| reports.iter().any(|report| report.cell == cell);
    match fleet.ship_at(last.cell) {
        None => last.result == ShotResult::Miss,
        Some(ship) if !ship.cells().all(is_fired) => last.result == ShotResult::Hit,
        Some(ship) => {
            last.sunk() == Some(ship.kind) && last.outline().is_none_or(|shown| shown == ship)
        }
    }
}

/// Misses fence off a pond, then random shots go into it, some sinkings outlined and some not.
fn agrees_with_brute_force(size: Size, corner: (i8, i8), touching: bool) {
    let pond: Vec<Cell> = size.cells().map(|cell| GRID.step(cell, corner).unwrap()).collect();
    let all = fleets_within(&pond, touching);
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..12 {
        let mut order = pond.clone();
        order.sort_by_cached_key(|_| chance.random::<u64>());
        order.splice(0..0, GRID.cells().filter(|cell| !pond.contains(cell)));
        let mut reports = fire(&all[chance.random_range(0..all.len())], &order);
        for report in reports.iter_mut().filter(|_| chance.random_bool(0.7)) {
            *report = report.without_outline();
        }
        let mut fitting = all.clone();
        for known in GRID.area() - pond.len()..=reports.len() {
            fitting.retain(|fleet| gives_last(fleet, &reports[..known]));
            let mut covering = vec![0; GRID.area()];
            for cell in fitting.iter().flat_map(Fleet::ships).flat_map(|ship| ship.cells()) {
                covering[GRID.index(cell)] += 1;
            }
            let odds = odds(&reports[..known], touching);
            assert_eq!(
                (odds.layouts, odds.cells),
                (fitting.len() as u64, covering),
                "{known} of {reports:?}"
            );
        }
    }
}

#[test]
fn odds_agree_with_brute_force_when_ships_may_touch() {
    agrees_with_brute_force(Size::square(5), (0, 0), true);
    agrees_with_brute_force(Size { width: 4, height: 6 }, (6, 4), true);
}

#[test]
fn odds_agree_with_brute_force_when_ships_may_not_touch() {
    agrees_with_brute_force(Size { width: 7, height: 6 }, (0, 0), false);
    agrees_with_brute_force(Size { width: 6, height: 7 }, (4, 3), false);
}

#[test]
fn an_empty_grid_has_the_known_number_of_layouts() {
    for (touching, layouts) in [(true, 30_093_975_536), (false, 3_851_502_784)] {
        let odds = odds(&[], touching);
        assert_eq!(odds.layouts, layouts);
        assert_eq!(odds.cells.iter().sum::<u64>(), 17 * layouts);
    }
}

#[test]
fn a_miss_and_a_hit_split_the_layouts_between_them() {
    for touching in [true, false] {
        let mut reports = Vec::new();
        for cell in cells("E5 B8 H2 J10") {
            let before = odds(&reports, touching);
            let [miss, hit] =
                [ShotResult::Miss, ShotResult::Hit].map(|result| Report { cell, result });
            let missed = odds(&[&reports[..], &[miss]].concat(), touching);
            reports.push(hit);
            let struck = odds(&reports, touching);
            assert_eq!(struck.layouts, before.cells[GRID.index(cell)]);
            let sums = missed.cells.iter().zip(&struck.cells).map(|(miss, hit)| miss + hit);
            assert!(sums.eq(before.cells));
        }
    }
}

#[test]
fn the_order_of_reports_matters() {
    let hit = |cell| format!(r#"{{"cell": "{cell}", "result": "hit"}}"#);
    let sunk = r#"{"cell": "B1", "result": "sunk", "ship": "destroyer"}"#;
    let layouts = |shots: [&str; 3]| {
        let answer = ask_json(&format!(r#""ask": "odds", "shots": [{}]"#, shots.join(",")));
        answer["layouts"].as_u64().unwrap()
    };
    let (left, right) = (hit("A1"), hit("C1"));
    // The Destroyer lies on whichever neighbour had been hit when it sank.
    assert_eq!(
        layouts([&left, &right, sunk]),
        layouts([&left, sunk, &right]) + layouts([&right, sunk, &left])
    );
}

#[test]
fn impossible_reports_are_refused_by_naming_the_first() {
    let hit = |cell| format!(r#"{{"cell": "{cell}", "result": "hit"}}"#);
    let miss = |cell| format!(r#"{{"cell": "{cell}", "result": "miss"}}"#);
    let sunk = |cell, more| {
        format!(r#"{{"cell": "{cell}", "result": "sunk", "ship": "destroyer"{more}}}"#)
    };
    let cases = [
        (true, vec![hit("A1"), miss("A2"), miss("B1"), miss("J1")], "shot 3, at B1, be a miss"),
        (true, vec![sunk("A1", "")], "shot 1, at A1, sink the Destroyer."),
        (true, vec![hit("A1"), sunk("A2", r#", "cells": ["A2", "A3"]"#)], "as outlined"),
        (true, vec![hit("A1"), sunk("A2", r#", "cells": ["Z9", "Z10"]"#)], "as outlined"),
        (true, vec![hit("A1"), sunk("A2", ""), hit("C1"), sunk("C2", "")], "already been sunk"),
        (false, vec![hit("E5"), hit("F6")], "ships do not touch lets shot 2, at F6, be a hit"),
        (true, vec![miss("E5"), miss("E5")], "shot 2: "),
        (true, vec![miss("K1")], "shot 1: "),
    ];
    for (touching, shots, words) in cases {
        for ask in ["odds", "legal", "move", "advise", "grade", "belief"] {
            let shots = shots.join(",");
            let answer = ask_json(&format!(
                r#""ask": "{ask}", "level": "hopeless", "touching": {touching}, "shots": [{shots}]"#
            ));
            assert!(
                answer["error"].as_str().is_some_and(|error| error.contains(words)),
                "{ask}: {answer}"
            );
        }
    }
}
