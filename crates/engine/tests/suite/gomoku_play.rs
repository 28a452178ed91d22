//! The players and the coach on boards too large to solve.

use std::collections::BTreeSet;

use quadrille_engine::mnk::{Mnk, Rules};
use quadrille_engine::protocol::{Level, Value, Verdict};
use quadrille_engine::{Cell, Game, Outcome, Seat};

use crate::lines_support::{Engine, after, assert_coach_is_consistent, cells, with};

fn gomoku() -> Engine {
    Engine::of("gomoku").hurried(60)
}

/// The cells where the side to move would complete a line.
fn wins(game: &Mnk) -> Vec<Cell> {
    let completes = |&cell: &Cell| !after(game, &[cell]).lines().is_empty();
    game.legal_moves().into_iter().filter(completes).collect()
}

#[test]
fn a_win_is_taken_and_a_loss_blocked_on_any_board_even_with_no_time() {
    let mut blocks = 0;
    for (seed, (width, height, line)) in (0..).zip([
        (15, 15, 5),
        (15, 15, 6),
        (15, 15, 4),
        (15, 3, 5),
        (3, 15, 6),
        (9, 7, 3),
        (8, 8, 5),
        (20, 20, 5),
    ]) {
        let engine = Engine::of(&format!("mnk-{width}-{height}-{line}")).hurried(0);
        let rules = Rules::new(width, height, line).ok().or(Rules::GOMOKU.on_side(width));
        let start = Mnk::new(rules.unwrap());
        let record = engine.game(&start, [Level::Beginner; 2], seed);
        for moves in (record.len().saturating_sub(8)..record.len()).map(|plies| &record[..plies]) {
            let game = after(&start, moves);
            let is_safe = |cell| wins(&after(&game, &[cell])).is_empty();
            for level in [Level::Medium, Level::Hard, Level::Expert, Level::Clever] {
                let cell = engine.choose(level, seed, moves);
                if !wins(&game).is_empty() {
                    assert!(wins(&game).contains(&cell), "{level:?} {moves:?}");
                } else if let [threat] = wins(&after(&game, &[cell]))[..] {
                    assert!(!is_safe(threat), "{level:?} {moves:?}");
                } else {
                    blocks += u32::from(!is_safe(record[moves.len()]));
                }
            }
        }
    }
    assert!(blocks >= 12, "{blocks}");
}

#[test]
fn an_open_three_is_answered() {
    for (moves, answers) in [
        ("H8 A1 I8 O1 J8", "G8 K8"),
        ("H8 A1 I9 O1 K11", "G7 J10 L12"),
        ("B2 O15 B3 A15 B4", "B1 B5 B6"),
    ] {
        for (seed, level) in (0..).zip([Level::Hard, Level::Clever, Level::Clever, Level::Expert]) {
            let cell = gomoku().choose(level, seed, &cells(moves));
            assert!(cells(answers).contains(&cell), "{level:?} {moves} {cell}");
        }
        assert!(cells(answers).contains(&gomoku().hurried(0).choose(
            Level::Clever,
            0,
            &cells(moves)
        )));
    }
}

#[test]
fn crossing_threes_are_a_proved_win_that_medium_does_not_see_coming() {
    let moves = cells("H8 A1 I8 O1 J9 A15 J10 O15");
    let advice = gomoku().advise(&moves);
    assert_eq!((gomoku().value(&moves), advice.marks[0].value), (Value::Win, Value::Win));
    assert!(advice.reason.ends_with("forces a win in at most 3 moves."), "{}", advice.reason);
    assert_eq!(advice.marks[0].plies, None);
    assert_eq!(gomoku().value(&with(&moves, advice.best[0])), Value::Loss);

    let quiet = &moves[..7];
    let allows_fork = |seed| {
        let reply = gomoku().choose(Level::Medium, seed, quiet);
        gomoku().value(&with(quiet, reply)) == Value::Win
    };
    assert!((0..10).any(allows_fork));
}

#[test]
fn two_open_threes_outlast_a_four_but_not_an_open_three() {
    let moves = cells("H8 B2 I8 C2 J9 D2 J10 A15 A2 O15");
    let mark = gomoku().grade(&with(&moves, cells("J8")[0])).played;
    assert_eq!((mark.value, mark.plies), (Value::Win, None));

    let moves = cells("H8 F3 I8 G3 J9 H3 J10 A15 J8");
    let grade = gomoku().grade(&moves);
    assert_eq!((grade.played.value, grade.verdict), (Value::Loss, Verdict::Mistake), "{grade:?}");
    assert!(grade.comment.contains(&grade.best.cell.to_string()));
}

#[test]
fn a_claimed_win_is_carried_through_against_clevers_defence() {
    let (start, mut claims) = (Mnk::new(Rules::GOMOKU), 0);
    for seed in 0..6 {
        let record = gomoku().game(&start, [Level::Medium; 2], seed);
        let is_won = |&plies: &usize| gomoku().value(&record[..plies]) == Value::Win;
        let Some(plies) = (4..record.len()).find(is_won) else { continue };
        let (mut moves, winner) = (record[..plies].to_vec(), Seat::BOTH[plies % 2]);
        while after(&start, &moves).turn().is_some() {
            let engine = if moves.len() % 2 == plies % 2 { Engine::of("gomoku") } else { gomoku() };
            moves.push(engine.choose(Level::Clever, seed, &moves));
        }
        assert_eq!(after(&start, &moves).outcome(), Some(Outcome::Won(winner)), "{moves:?}");
        claims += 1;
    }
    assert!(claims >= 5);
}

#[test]
fn clever_opens_near_the_centre_and_varies_by_seed() {
    let openings =
        BTreeSet::from_iter((0..12).map(|seed| gomoku().choose(Level::Clever, seed, &[])));
    assert!(
        openings.len() > 1 && openings.is_subset(&cells("H7 G8 H8 I8 H9").into_iter().collect())
    );
}

#[test]
fn the_coach_does_not_contradict_itself() {
    let record = gomoku().game(&Mnk::new(Rules::GOMOKU), [Level::Medium, Level::Easy], 5);
    for plies in [3, record.len() - 4, record.len() - 1] {
        assert_coach_is_consistent(Engine::of("gomoku"), &record[..plies], record[plies]);
    }
}

#[test]
fn on_the_large_boards_a_line_reaches_every_edge_and_never_wraps_round() {
    let cells = |text: &str| text.split(' ').map(|it| it.parse().unwrap()).collect::<Vec<Cell>>();
    for (game, moves, win) in [
        ("gomoku-20", "T16 T15 T17 A1 T18 C1 T19 E1", "T20"),
        ("gomoku-exact-20", "E16 F15 D17 A1 C18 C1 B19 E1", "A20"),
        ("gomoku-19", "O19 N19 P19 A1 Q19 C1 R19 E1", "S19"),
    ] {
        assert_eq!([Engine::of(game).choose(Level::Clever, 0, &cells(moves))], cells(win)[..]);
    }
    // Black's stones run on from the end of one row into the next, and White has a real four.
    let moves = cells("S10 A20 T10 B20 A11 C20 B11 D20");
    assert_eq!([Engine::of("gomoku-20").choose(Level::Clever, 0, &moves)], cells("E20")[..]);
    // Q18 makes a four and an open three.
    let moves = cells("T18 A1 S18 C1 R18 E1 Q17 G1 Q16 A3");
    assert_eq!(Engine::of("gomoku-20").value(&moves), Value::Win);
}
