//! What a review says of a lost game.

use quadrille_engine::mnk::{Mnk, Rules};
use quadrille_engine::protocol::{
    Grade, Level, Value, Verdict, turning_point, was_lost_from_start,
};
use quadrille_engine::{Cell, Game, Outcome, Seat};

use crate::lines_support::{Engine, Minimax, after, cells, positions};

/// The loser's turning point, as an index into the moves, and its grade.
fn turn_of(engine: Engine, moves: &[Cell], loser: Seat) -> (usize, Grade) {
    let plies: Vec<usize> = (loser as usize..moves.len()).step_by(2).collect();
    let grades: Vec<Grade> = plies.iter().map(|&ply| engine.grade(&moves[..=ply])).collect();
    let turn = turning_point(&grades).unwrap();
    (plies[turn], grades[turn].clone())
}

#[track_caller]
fn assert_loses_needlessly(grade: &Grade, better: &str) {
    assert_eq!((grade.verdict, grade.played.value), (Verdict::Mistake, Value::Loss), "{grade:?}");
    assert!(cells(better).contains(&grade.best.cell), "{grade:?}");
    assert!(grade.comment.contains(&grade.best.cell.to_string()), "{grade:?}");
}

#[test]
fn ignoring_an_open_three_or_a_four_is_a_mistake_even_with_no_time() {
    for engine in [Engine::of("gomoku"), Engine::of("gomoku").hurried(0)] {
        assert_loses_needlessly(&engine.grade(&cells("H8 H9 I8 I9 J8 G7")), "G8 K8");
        assert_loses_needlessly(&engine.grade(&cells("H8 G8 I8 G10 J8 F11 K8 E12")), "L8");
    }
}

#[test]
fn in_a_lost_game_it_is_a_mistake_to_ignore_a_threat_and_lose_sooner() {
    let grade = |moves: String| Engine::of("gomoku").grade(&cells(&moves));
    let four_and_three = "H8 G8 I8 A1 J8 O1 K9 A15 K10 O15 K8";
    let ignoring = grade(format!("{four_and_three} B7"));
    assert_eq!(ignoring.best.value, Value::Loss);
    assert_loses_needlessly(&ignoring, "L8");
    assert_eq!(grade(format!("{four_and_three} L8")).verdict, Verdict::Good);

    // One three can be stopped, and the game then lasts until two more have been made.
    let three_and_more = "C3 A15 D3 O1 E4 O15 E5 H15 J10 A8 K10 O8 L11 H1 L12 D14 J3 A12 K3 O4 L3";
    let ignoring = grade(format!("{three_and_more} F9"));
    assert_eq!(ignoring.best.value, Value::Loss);
    assert_loses_needlessly(&ignoring, "I3 M3");

    let open_four = "H8 A1 I8 O1 J8 A15 K8";
    assert_eq!(grade(format!("{open_four} B7")).verdict, Verdict::Good);
}

#[test]
fn a_game_that_slid_away_has_a_mistake_for_its_turning_point() {
    let gomoku = "H8 F5 H7 G8 H9 H10 H5 H6 G9 I9 I7 J6 F10 E11 J7 K7 J8 I5 L8 K8 G7 F7 G3 K6 \
                  I6 K5 K9 K4";
    let ultimate = "C1 H1 F1 H2 E6 E7 D1 A1 C2 H4 E1 H3 F8 G5 B4 G8 A4 A2 C4 F6 I9 I8 I6 H8 \
                    F4 G6 C7 G4";
    for (game, moves, expected) in [("gomoku", gomoku, "J7"), ("ultimate", ultimate, "I6")] {
        let (_, grade) = turn_of(Engine::of(game), &cells(moves), Seat::First);
        assert_eq!((grade.played.cell, grade.verdict), (cells(expected)[0], Verdict::Mistake));
    }
}

#[test]
fn on_a_solved_board_the_turning_point_is_the_last_move_that_could_have_saved_the_game() {
    let (engine, start) = (Engine::of("tic-tac-toe"), Mnk::new(Rules::CLASSIC));
    let (mut minimax, mut lost_games) = (Minimax::new(), 0);
    for seed in 0..60 {
        let moves = engine.game(&start, [Level::Hopeless; 2], seed);
        let Some(Outcome::Won(winner)) = after(&start, &moves).outcome() else { continue };
        let loser = winner.other();
        let is_open = |&ply: &usize| minimax.of(&after(&start, &moves[..ply])).0 != Value::Loss;
        let last_chance = (loser as usize..moves.len()).step_by(2).rfind(is_open);
        let (ply, grade) = turn_of(engine, &moves, loser);
        assert_eq!((Some(ply), grade.played.value), (last_chance, Value::Loss), "{moves:?}");
        lost_games += 1;
    }
    assert!(lost_games >= 40, "{lost_games}");
}

#[test]
fn the_second_player_in_four_in_a_row_is_lost_from_the_start_unless_the_first_slips() {
    let was_lost = |moves: &str| {
        let (engine, moves) = (Engine::of("four-in-a-row"), cells(moves));
        let plies = (1..moves.len()).step_by(2);
        was_lost_from_start(&Vec::from_iter(plies.map(|ply| engine.grade(&moves[..=ply]))))
    };
    assert!(was_lost("D6 D5 D4 D3 D2 D1 E6 F6"));
    assert!(!was_lost("D6 D5 A6 D4"));
}

#[test]
fn a_hint_and_its_mark_count_a_win_alike() {
    let (engine, mut wins) = (Engine::of("tic-tac-toe"), 0);
    let openings = positions(&Mnk::new(Rules::CLASSIC)).into_iter();
    for (_, moves) in openings.take_while(|(_, moves)| moves.len() <= 2) {
        let advice = engine.advise(&moves);
        let best = advice.marks[0];
        if best.value == Value::Win {
            assert_eq!((best.plies, best.moves()), (Some(5), Some(3)));
            assert!(advice.reason.ends_with("forces a win in 3 moves."), "{}", advice.reason);
            wins += 1;
        }
    }
    assert!(wins > 0);
}
