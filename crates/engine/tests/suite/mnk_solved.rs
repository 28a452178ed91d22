//! The solver's proofs, against known results and plain minimax.

use quadrille_engine::mnk::{Mnk, Rules};
use quadrille_engine::protocol::{Level, Value};
use quadrille_engine::{Cell, Game, Outcome, Seat};

use crate::lines_support::{Engine, Minimax, after, cells, true_verdict, with};

fn board(width: u8, height: u8, line: u8) -> (Engine, Mnk) {
    let start = Mnk::new(Rules::new(width, height, line).unwrap());
    (Engine::of(&format!("mnk-{width}-{height}-{line}")), start)
}

#[test]
fn empty_boards_have_their_known_values() {
    for name in ["mnk-3-3-3", "misere", "mnk-4-4-4", "mnk-5-5-4", "mnk-6-6-5"] {
        assert_eq!(Engine::of(name).value(&[]), Value::Draw, "{name}");
    }
    for name in ["mnk-4-3-3", "mnk-4-4-3", "mnk-6-5-4", "mnk-5-6-4", "mnk-6-6-4", "mnk-15-15-3"] {
        assert_eq!(Engine::of(name).value(&[]), Value::Win, "{name}");
    }
}

#[test]
fn what_cannot_be_proved_in_time_is_unknown() {
    assert_eq!(Engine::of("mnk-5-5-4").hurried(0).value(&[]), Value::Unknown);
    assert_eq!(Engine::of("mnk-7-9-5").hurried(20).value(&[]), Value::Unknown);
    assert_eq!(Engine::of("gomoku").hurried(20).value(&cells("H8 H7")), Value::Unknown);
}

#[test]
fn values_marks_moves_and_grades_agree_with_minimax() {
    for (width, height, line, empty) in [
        (4, 3, 3, 11),
        (3, 5, 3, 10),
        (4, 4, 3, 10),
        (4, 4, 4, 10),
        (5, 4, 4, 9),
        (5, 5, 4, 9),
        (7, 3, 4, 8),
        (6, 6, 5, 8),
        (9, 8, 6, 7),
    ] {
        let ((engine, start), mut minimax) = (board(width, height, line), Minimax::new());
        let (first, mut checked) = (usize::from(width * height - empty), 0);
        for seed in 0..12 {
            let level = [Level::Hopeless, Level::Easy, Level::Medium][seed as usize % 3];
            let record = engine.game(&start, [level; 2], seed);
            for moves in (first..record.len()).map(|plies| &record[..plies]) {
                let game = after(&start, moves);
                let best = minimax.of(&game);
                assert_eq!(engine.value(moves), best.0, "{game:?}");
                let marks = engine.advise(moves).marks;
                assert_eq!(marks.len(), game.legal_moves().len());
                for mark in marks {
                    let (value, plies) = minimax.of_move(&game, mark.cell);
                    assert_eq!(
                        (mark.value, mark.plies),
                        (value, Some(plies)),
                        "{moves:?} {mark:?}"
                    );
                }
                assert_eq!(minimax.of_move(&game, engine.choose(Level::Clever, seed, moves)), best);
                let played = minimax.of_move(&game, record[moves.len()]).0;
                let verdict = engine.grade(&record[..=moves.len()]).verdict;
                assert_eq!(verdict, true_verdict(best.0, played));
                checked += 1;
            }
        }
        assert!(checked >= 10, "{width}×{height}");
    }
}

/// Whether the side to move wins within some plies, trying every move for both sides.
fn wins_within(game: &Mnk, plies: u32) -> bool {
    let replies_lose = |next: &Mnk| {
        let loses = |reply| wins_within(&after(next, &[reply]), plies - 2);
        plies > 1 && next.turn().is_some() && next.legal_moves().into_iter().all(loses)
    };
    let mut nexts = game.legal_moves().into_iter().map(|cell| after(game, &[cell]));
    nexts.clone().any(|next| !next.lines().is_empty()) || nexts.any(|next| replies_lose(&next))
}

#[test]
fn short_wins_on_open_boards_agree_with_a_full_width_search() {
    let ((engine, start), mut wins) = (board(5, 5, 4), 0);
    for seed in 0..30 {
        let moves = &engine.game(&start, [Level::Hopeless; 2], seed)[..6];
        let best = engine.advise(moves).marks[0];
        let is_short_win = best.value == Value::Win && best.plies <= Some(5);
        assert_eq!(is_short_win, wins_within(&after(&start, moves), 5), "{moves:?}");
        wins += u32::from(is_short_win);
    }
    assert!((5..25).contains(&wins), "{wins}");
}

#[test]
fn clever_wins_a_won_board_against_every_defence() {
    fn walk(engine: Engine, game: &Mnk, moves: &[Cell]) {
        let moves = with(moves, engine.choose(Level::Clever, 3, moves));
        let game = after(game, &moves[moves.len() - 1..]);
        assert!(game.turn().is_some() || game.outcome() == Some(Outcome::Won(Seat::First)));
        for reply in game.legal_moves() {
            walk(engine, &after(&game, &[reply]), &with(&moves, reply));
        }
    }
    for (engine, start) in [board(4, 3, 3), board(4, 4, 3)] {
        walk(engine, &start, &[]);
    }
}

#[test]
fn clever_never_loses_the_drawn_boards() {
    for (engine, start) in [board(4, 4, 4), board(5, 5, 4)] {
        let result = |levels, seed| after(&start, &engine.game(&start, levels, seed)).outcome();
        assert_eq!(result([Level::Clever; 2], 0), Some(Outcome::Draw));
        for seed in 0..4 {
            assert_ne!(
                result([Level::Medium, Level::Clever], seed),
                Some(Outcome::Won(Seat::First))
            );
        }
    }
}

#[test]
fn every_opening_of_five_by_five_is_labelled_within_the_budget() {
    for moves in ["", "A1", "B1", "C1", "B2", "C2", "C3", "C1 C4"].map(cells) {
        let marks = Engine::of("mnk-5-5-4").advise(&moves).marks;
        assert_eq!((marks.len(), marks[0].value), (25 - moves.len(), Value::Draw), "{moves:?}");
        assert!(marks.iter().all(|mark| mark.value != Value::Unknown && mark.plies.is_some()));
    }
}
