//! The computer under exactly five, Renju and Swap2, and what analysis asks of it.

use quadrille_engine::mnk::{Mnk, Rules};
use quadrille_engine::protocol::{Answer, Ask, Level, Value, answer_line};
use quadrille_engine::{Arrangement, Cell, Choice, Game, Record, Seat, Setup};

use crate::lines_support::*;

/// Asks about a position that is set up. Black is the first seat.
fn ask(game: &str, ask: Ask, [first, second]: [&str; 2], turn: Seat, level: Level) -> Answer {
    let setup = Arrangement { first: cells(first), second: cells(second), turn };
    Engine::of(game)
        .hurried(100)
        .ask(ask, &[], |it| (it.setup, it.level) = (Some(setup.clone()), Some(level)))
}

fn plays(name: &str) -> Answer {
    Answer::Move { cell: name.parse().unwrap() }
}

#[test]
fn every_level_keeps_the_rules_to_the_end_and_is_graded() {
    for rules in [Rules::GOMOKU_EXACT, Rules::RENJU, Rules::GOMOKU_SWAP2, Rules::GOMOKU_EXACT_SWAP2]
    {
        let engine = Engine::of(&quadrille_engine::Variant::Mnk(rules).to_string()).hurried(3);
        for (seed, level) in (0..).zip(Level::ALL) {
            let moves = engine.game(&Mnk::new(rules), [level, Level::Medium], seed);
            for count in (1..=7).chain([moves.len()]).filter(|_| seed % 3 == 0) {
                assert_eq!(engine.grade(&moves[..count]).played.cell, moves[count - 1]);
            }
        }
    }
}

#[test]
fn six_in_a_row_is_not_mistaken_for_a_win() {
    let position = ["A8 B8 C8 E8 F8", "A1 B1 C1 D1 O15"];
    for level in [Level::Medium, Level::Hard, Level::Expert, Level::Clever] {
        let choose = |game| ask(game, Ask::Move, position, Seat::First, level);
        assert_eq!(["gomoku", "gomoku-exact", "renju"].map(choose), ["D8", "E1", "E1"].map(plays));
    }
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    // H8 is a double three for Black, and White's diagonal runs through it.
    let position = ["F8 G8 H6 H7 M3", "L4 K5 J6 A1"];
    let value = |game| ask(game, Ask::Value, position, Seat::Second, Level::Clever);
    assert_eq!(value("renju"), Answer::Value { value: Value::Win });
    assert_ne!(value("gomoku"), Answer::Value { value: Value::Win });
    let Answer::Advice(advice) = ask("renju", Ask::Advise, position, Seat::Second, Level::Clever)
    else {
        panic!()
    };
    assert_eq!(
        advice.reason,
        "I7 makes a four that Black may not block and forces a win in 2 moves."
    );
}

/// Where the engine claims a win, it must deliver one against its own best defence.
#[test]
fn a_claimed_win_comes_true() {
    for (name, rules) in [("renju", Rules::RENJU), ("gomoku-exact", Rules::GOMOKU_EXACT)] {
        let (engine, mut claims) = (Engine::of(name).hurried(20), 0);
        for seed in 0..4 {
            let moves = engine.game(&Mnk::new(rules), [Level::Medium; 2], seed);
            let Some(start) =
                (0..moves.len()).find(|&count| engine.value(&moves[..count]) == Value::Win)
            else {
                continue;
            };
            let (mut game, mut line) =
                (after(&Mnk::new(rules), &moves[..start]), moves[..start].to_vec());
            while game.outcome().is_none() {
                let is_winner = line.len() % 2 == start % 2;
                line.push(engine.hurried(if is_winner { 200 } else { 20 }).choose(
                    Level::Clever,
                    0,
                    &line,
                ));
                game.play(line[line.len() - 1]).unwrap();
            }
            assert_eq!(
                game.outcome().unwrap().winner(),
                Some(Seat::BOTH[start % 2]),
                "{name}: {line:?}"
            );
            claims += 1;
        }
        assert!(claims > 2);
    }
}

#[test]
fn the_upper_levels_take_the_side_that_is_plainly_better() {
    let engine = Engine::of("gomoku-swap2").hurried(50);
    for level in [Level::Hard, Level::Expert, Level::Clever] {
        let choose = |moves| engine.choose(level, 1, &cells(moves)).choice();
        assert_eq!(choose("H8 A1 I9"), Some(Choice::TakeBlack));
        assert_eq!(choose("A1 H8 O15"), Some(Choice::TakeWhite));
        assert_eq!(choose("A1 H8 O15 place-two I9 A15"), Some(Choice::TakeWhite));
    }
}

#[test]
fn thought_buys_depth_and_lines_that_can_be_played() {
    for (game, moves) in [
        ("renju", "H8 H9 J10"),
        ("ultimate", "E5"),
        ("four-in-a-row", "A6 B6"),
        ("dots-4-4", "B1"),
        ("misere", "B2"),
    ] {
        let advise = |think| {
            let answer =
                Engine::of(game).ask(Ask::Advise, &cells(moves), |it| it.think = Some(think));
            let Answer::Advice(advice) = answer else { panic!("{answer:?}") };
            advice
        };
        let (brief, long) = (advise(10), advise(900));
        assert!(long.depth.is_none() || long.depth > brief.depth, "{game}");
        assert_eq!((long.lines.len(), long.lines[0].moves[0]), (3, long.best[0]), "{game}");
        for line in long.lines {
            let setup = Setup::without_secrets(game.parse().unwrap(), Seat::First).unwrap();
            let whole: Vec<Cell> = [cells(moves), line.moves.clone()].concat();
            assert!(
                line.moves.len() > 2 && Record::replay(setup, &whole).is_ok(),
                "{game}: {line:?}"
            );
        }
    }
}

#[test]
fn a_position_that_cannot_be_set_up_is_named() {
    for (game, setup, fault) in [
        ("tic-tac-toe", r#"{"first": ["A1", "a2", "A3"]}"#, "A1 is in a line"),
        ("tic-tac-toe", r#"{"first": ["A1"], "Second": ["A1"]}"#, "A1 is already taken"),
        ("ultimate", r#"{"first": ["J1"], "turn": "SECOND"}"#, "J1 is not on the grid"),
        ("four-in-a-row", "{}", "cannot start from a position"),
    ] {
        let answer = answer_line(
            &format!(r#"{{"ask": "legal", "game": "{game}", "setup": {setup}}}"#),
            &|| 0.0,
        );
        assert!(answer.contains(fault), "{answer}");
    }
}
