//! The English catalogue says of each why exactly what the engine's own sentence says.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use quadrille_engine::battleship::{Draft, Fleet, GRID, Hunt, Misplaced, ShipKind};
use quadrille_engine::mnk::BadRules;
use quadrille_engine::protocol::{Why, answer_line};
use quadrille_engine::ultimate::Ninth;
use quadrille_engine::{Cell, Game, Refusal, Seat, dots};
use quadrille_words::Catalogue;
use serde_json::{Value, json};

const ENGLISH: &str = include_str!("../../../locales/en.ftl");

fn english() -> Catalogue {
    Catalogue::new("en", ENGLISH.to_owned()).unwrap()
}

fn ask(question: &Value) -> Value {
    serde_json::from_str(&answer_line(&question.to_string(), &|| 0.0)).unwrap()
}

#[track_caller]
fn assert_worded_alike(catalogue: &Catalogue, question: &Value) {
    let answer = ask(question);
    let mut sentences = ["reason", "comment", "noticed", "error"].iter();
    let sentence = sentences.find_map(|&field| answer[field].as_str()).unwrap();
    let why: Why = serde_json::from_value(answer["why"].clone()).unwrap();
    assert_eq!(catalogue.explain(&why), sentence, "{question}");
}

/// The codes that the Rust files under a folder give to `sentence!` and `Why::new`.
fn codes_in(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        return entries.flat_map(|entry| codes_in(&entry.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let calls = ["sentence!(", "Why::new("].into_iter().flat_map(|call| source.split(call).skip(1));
    let codes = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    codes.map(str::to_owned).collect()
}

#[test]
fn every_code_has_a_message_and_every_message_a_code() {
    let codes = codes_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../engine/src"));
    let messages = ENGLISH.lines().filter_map(|line| line.strip_prefix("why-")?.split(' ').next());
    let messages: BTreeSet<_> = messages.map(str::to_owned).collect();
    assert_eq!(codes.symmetric_difference(&messages).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn what_the_rules_refuse_is_worded_alike() {
    let (catalogue, cell) = (english(), Cell::new(1, 2));
    let of_cells = [Refusal::OffGrid, Refusal::Taken, Refusal::AlreadyFired, Refusal::ClosedBoard];
    let refusals = of_cells.map(|refusal| refusal(cell)).into_iter().chain([Refusal::GameOver]);
    for refusal in refusals.chain(Ninth::ALL.map(|board| Refusal::WrongBoard(cell, board))) {
        assert_eq!(catalogue.explain(&refusal.why()), refusal.to_string());
    }
    for (ship, other) in ShipKind::ALL.into_iter().zip(ShipKind::ALL.into_iter().cycle().skip(1)) {
        for fault in [
            Misplaced::OffGrid(ship),
            Misplaced::Overlaps(ship, other),
            Misplaced::Touches(ship, other),
            Misplaced::AlreadyPlaced(ship),
            Misplaced::Missing(ship),
            Misplaced::Misshapen(ship),
        ] {
            assert_eq!(catalogue.explain(&fault.why()), fault.to_string());
        }
    }
    for fault in [BadRules::Side, BadRules::Line, BadRules::LineTooLong(5)] {
        assert_eq!(catalogue.explain(&fault.why()), fault.to_string());
    }
}

#[test]
fn the_errors_that_a_player_can_meet_are_worded_alike() {
    let catalogue = english();
    for moves in [json!(["A1", "A1"]), json!(["A1", "A2", "B1", "B2", "C1"])] {
        let question = json!({"ask": "advise", "game": "tic-tac-toe", "moves": moves});
        assert_worded_alike(&catalogue, &question);
    }
    let shot = |cell, result| json!({"cell": cell, "result": result});
    let sunk = |cell| json!({"cell": cell, "result": "sunk", "ship": "destroyer"});
    let outlined =
        json!({"cell": "A1", "result": "sunk", "ship": "destroyer", "cells": ["A1", "A2"]});
    for shots in [
        json!([shot("A1", "miss"), shot("A1", "miss")]),
        json!([shot("A1", "hit"), shot("A2", "miss"), shot("B1", "miss")]),
        json!([shot("A2", "miss"), shot("B1", "miss"), shot("A1", "hit")]),
        json!([shot("A1", "hit"), sunk("A2"), sunk("A3")]),
        json!([sunk("A1")]),
        json!([outlined]),
    ] {
        for touching in [true, false] {
            let question =
                json!({"ask": "odds", "game": "battleship", "shots": shots, "touching": touching});
            assert_worded_alike(&catalogue, &question);
        }
    }
}

#[test]
fn the_line_games_hints_and_reviews_are_worded_alike() {
    let catalogue = english();
    let games =
        [("tic-tac-toe", 30), ("misere", 20), ("mnk-4-4-3", 6), ("gomoku", 4), ("ultimate", 4)];
    for (game, seed) in games.into_iter().flat_map(|(game, n)| (0..n).map(move |seed| (game, seed)))
    {
        let mut moves = Vec::new();
        loop {
            let level = ["hopeless", "easy", "medium", "medium"][(seed + moves.len() % 2) % 4];
            let question = |ask, moves: &[Value]| json!({"ask": ask, "game": game, "moves": moves, "level": level, "seed": seed, "ms": 0});
            assert_worded_alike(&catalogue, &question("advise", &moves));
            let Some(cell) = ask(&question("move", &moves)).get("move").cloned() else { break };
            moves.push(cell);
            assert_worded_alike(&catalogue, &question("grade", &moves));
        }
    }
}

#[test]
fn four_in_a_rows_refusals_hints_and_reviews_are_worded_alike() {
    let catalogue = english();
    let question = |ask, moves: &[Value], seed: usize| json!({"ask": ask, "game": "four-in-a-row", "moves": moves, "level": "easy", "seed": seed, "ms": 0});
    for refused in [vec![json!("A1")], vec![json!("A"); 7]] {
        assert_worded_alike(&catalogue, &question("legal", &refused, 0));
    }
    for seed in 0..8 {
        let mut moves = Vec::new();
        while let Some(cell) = ask(&question("move", &moves, seed)).get("move").cloned() {
            assert_worded_alike(&catalogue, &question("advise", &moves, seed));
            moves.push(cell);
            assert_worded_alike(&catalogue, &question("grade", &moves, seed));
        }
    }
}

#[test]
fn battleships_hints_and_reviews_are_worded_alike() {
    let catalogue = english();
    for (seed, level) in (0..).zip(["hopeless", "medium", "clever"]) {
        let mut hunt = Hunt::start(&Fleet::random(seed, true));
        let question = |ask, hunt: &Hunt, count: usize| {
            let shots = hunt.view(Seat::First).reports;
            let count = count.min(GRID.area() - shots.len()).max(1);
            json!({"ask": ask, "game": "battleship", "level": level, "seed": seed, "shots": shots, "count": count})
        };
        while hunt.outcome().is_none() {
            let aimed = ask(&question("move", &hunt, 1));
            hunt.play(aimed["moves"][0].as_str().unwrap().parse().unwrap()).unwrap();
            // The exact odds of a nearly empty grid are slow.
            let fired = hunt.view(Seat::First).reports.len();
            if fired > 20 {
                let count = [1, 1, 2, 5][fired % 4];
                assert_worded_alike(&catalogue, &question("grade", &hunt, count));
                assert_worded_alike(&catalogue, &question("advise", &hunt, count));
            }
        }
    }
}

#[test]
fn the_habits_that_clever_notices_are_worded_alike() {
    let catalogue = english();
    let is_on_rim = |cell: Cell| [cell.column(), cell.row()].iter().any(|at| [0, 9].contains(at));
    let by_ships = |least: usize, suits: &dyn Fn(Vec<Cell>) -> bool| -> Vec<Fleet> {
        let is_suited = |fleet: &Fleet| {
            fleet.ships().iter().filter(|ship| suits(ship.cells().collect())).count() >= least
        };
        (0..).map(|seed| Fleet::random(seed, true)).filter(is_suited).take(8).collect()
    };
    let mut histories = vec![
        vec![],
        vec![Fleet::random(1, true)],
        vec![Fleet::random(1, true); 3],
        (0..8).map(|seed| Fleet::random(seed, false)).collect(),
        by_ships(5, &|cells| cells.into_iter().any(is_on_rim)),
        by_ships(5, &|cells| !cells.into_iter().any(is_on_rim)),
        by_ships(5, &|cells| cells[0].row() == cells[1].row()),
        by_ships(5, &|cells| cells[0].column() == cells[1].column()),
        by_ships(5, &|cells| cells.iter().all(|cell| cell.column() < 5)),
        by_ships(5, &|cells| cells.iter().all(|cell| cell.column() >= 5)),
        by_ships(5, &|cells| cells.iter().all(|cell| cell.row() < 5)),
        by_ships(5, &|cells| cells.iter().all(|cell| cell.row() >= 5)),
    ];
    let first = Fleet::random(1, true);
    histories.push(by_ships(2, &|cells| {
        first.ships().iter().any(|ship| ship.cells().eq(cells.iter().copied()))
    }));
    for (index, fleets) in histories.into_iter().enumerate() {
        let fired: Vec<_> =
            GRID.cells().filter(|&cell| is_on_rim(cell) == (index % 2 == 0)).collect();
        let games =
            fleets.into_iter().map(|fleet| json!({"fleet": Draft::from(fleet), "fired": fired}));
        let history: Vec<_> = games.collect();
        let question = json!({"ask": "habits", "game": "battleship", "history": history});
        assert_worded_alike(&catalogue, &question);
    }
}

#[test]
fn dots_and_boxes_is_worded_alike() {
    let catalogue = english();
    for refusal in [Refusal::DotNotLine, Refusal::BoxNotLine, Refusal::AlreadyDrawn] {
        let refusal = refusal(Cell::new(1, 2));
        assert_eq!(catalogue.explain(&refusal.why()), refusal.to_string());
    }
    assert_eq!(catalogue.explain(&dots::BadRules::Side.why()), dots::BadRules::Side.to_string());

    let chains = "B1 D1 F1 B3 D3 F3 G4 B5 D5 G6 B7 D7 F7";
    for (code, moves) in [
        ("safe", "F1 E2 E6 E4 D7 F5 D3 B1 B7"),
        ("sacrifices", "F5 B5 D3 A4 D7 D5 A6 G4 C2"),
        ("opens-early", "D1 F5 F3 D7 G6 C4 B1 D3 A6 G2 A2"),
        ("opens-loop", "F7 D7 A4 E6 E4 D1 B5 A2 A6 B1 G4 E2 G2 C6 D5 B7"),
        ("declines-four", "B1 G2 A2 F7 D3 D1 A4 G6 C6 B7 G4 F3 C4 D7 E6"),
        ("one-box", "B1 A2 C4 A4 B7 A6 D1 D3 F1 G2 G4 G6 F7 D7"),
        ("gives-least", chains),
        ("takes-box", &format!("{chains} A2")),
        ("declines-two", &format!("{chains} A2 C2")),
        ("takes-two", &format!("{chains} A2 C2 G2")),
    ] {
        let moves: Vec<_> = moves.split(' ').collect();
        let question = json!({"ask": "advise", "game": "dots-3-3", "moves": moves});
        assert_worded_alike(&catalogue, &question);
        let why = ask(&question)["why"].to_string();
        assert!(why.contains(&format!("dots-{code}")), "{code}: {why}");
    }
}
