//! Wins made only of fours, against a slow search that tries every order.

use std::sync::LazyLock;

use quadrille_engine::mnk::{Mnk, Rules};
use quadrille_engine::protocol::{Level, Value, Verdict};
use quadrille_engine::{Game, Outcome, Seat};

use crate::fours_support::{Puzzle, SlowSearch};
use crate::lines_support::{Engine, after, with};

static SLOW: LazyLock<SlowSearch> = LazyLock::new(|| SlowSearch::new(Rules::GOMOKU));
static PUZZLES: LazyLock<[Puzzle; 5]> = LazyLock::new(|| {
    [(1, 6), (5, 9), (3, 12), (9, 12), (4, 20)]
        .map(|(seed, fours)| SLOW.puzzle(seed, fours).unwrap())
});

#[test]
fn a_long_win_is_proved_and_played_out() {
    let (engine, start) = (Engine::of("gomoku"), Mnk::new(Rules::GOMOKU));
    for Puzzle { won, fours, .. } in &*PUZZLES {
        assert_eq!(engine.value(won), Value::Win, "{won:?}");
        assert_eq!(engine.advise(won).marks[0].value, Value::Win, "{won:?}");
        let mut moves = won.clone();
        while let Some(seat) = after(&start, &moves).turn() {
            let engine = if seat == Seat::First { engine } else { engine.hurried(20) };
            moves.push(engine.choose(Level::Clever, 0, &moves));
        }
        assert_eq!(after(&start, &moves).outcome(), Some(Outcome::Won(Seat::First)), "{moves:?}");
        assert!(moves.len() - won.len() <= 2 * *fours as usize + 3, "{fours} {moves:?}");
    }
}

#[test]
fn a_long_win_is_stopped_and_ignoring_it_is_a_mistake() {
    let (engine, mut stopped) = (Engine::of("gomoku"), 0);
    for Puzzle { threatened, won, .. } in &*PUZZLES {
        let grade = engine.grade(won);
        assert_eq!(grade.played.value, Value::Loss, "{won:?}");
        assert_eq!(grade.verdict == Verdict::Good, grade.best.value == Value::Loss, "{won:?}");
        if SLOW.has_defence(threatened) {
            for cell in [engine.choose(Level::Clever, 0, threatened), grade.best.cell] {
                assert_eq!(SLOW.is_safe(threatened, cell), Ok(true), "{threatened:?} {cell}");
            }
            stopped += 1;
        }
    }
    assert!(stopped >= 4, "{stopped}");
}

#[test]
fn the_wins_that_arise_in_play_are_found_on_any_board() {
    for (width, height, line) in [(15, 15, 5), (15, 9, 6), (12, 15, 4)] {
        let rules = Rules::new(width, height, line).unwrap();
        let (engine, slow) =
            (Engine::of(&format!("mnk-{width}-{height}-{line}")), SlowSearch::new(rules));
        let mut wins = 0;
        for seed in 0..6 {
            let record = engine.game(&Mnk::new(rules), [Level::Easy; 2], seed);
            let is_won = |moves: &&[_]| matches!(slow.fewest_fours(moves), Ok(Some(1..)));
            for moves in (0..record.len()).map(|plies| &record[..plies]).filter(is_won).take(2) {
                let cell = engine.choose(Level::Clever, seed, moves);
                assert_eq!(engine.value(&with(moves, cell)), Value::Loss, "{moves:?} {cell}");
                wins += 1;
            }
        }
        assert!(wins >= 4, "{rules:?} {wins}");
    }
}
