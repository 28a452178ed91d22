//! Holds what the page would tell a player against the slow searches.

use std::collections::BTreeSet;

use quadrille_engine::protocol::Ruling;
use quadrille_engine::{Cell, GameId};
use quadrille_study::puzzles::{Attempt, GAMES, Listed, Puzzle};

use crate::puzzles::slow::{self, Oracle};
use crate::puzzles::support::{set_of, solution, trial};

/// Right moves can branch without end in Dots and Boxes. The main line always comes first.
const MOST_POSITIONS: usize = 24;
/// At each position, so many wrong moves have their refutations checked.
const REFUTATIONS: usize = 3;

struct Check {
    oracle: Box<dyn Oracle>,
    code: String,
    positions: usize,
}

impl Check {
    fn run(puzzle: Puzzle) -> usize {
        let mut check =
            Self { oracle: slow::oracle(&puzzle), code: puzzle.to_code(), positions: 0 };
        check.visit(&Attempt::new(puzzle, None), true);
        check.positions
    }

    fn visit(&mut self, attempt: &Attempt, is_main_line: bool) {
        self.positions += 1;
        let (record, goal) =
            (attempt.game_after(&attempt.moves).record, attempt.goal_after(&attempt.moves));
        let place = format!("{} after {:?}", self.code, attempt.moves);
        let legal = record.legal_moves().into_iter();
        let (right, wrong): (BTreeSet<_>, BTreeSet<_>) =
            legal.partition(|&cell| self.oracle.is_right(&record, goal, cell));
        let claimed = solution(attempt).right;
        assert!(!right.is_empty(), "{place}");
        assert_eq!(BTreeSet::from_iter(claimed.iter().copied()), right, "{place}");
        if let Some(moves @ 2..) = goal.moves() {
            assert!(
                !self.oracle.can_meet(&record, goal.after(1)),
                "{place} takes fewer than {moves} moves"
            );
        }

        let then = |cell: Cell, reply: &[Cell]| {
            let mut next = attempt.clone();
            next.moves.extend([cell].iter().chain(reply));
            next
        };
        for &cell in wrong.iter().step_by(wrong.len().div_ceil(REFUTATIONS).max(1)) {
            let trial = trial(attempt, cell);
            let refuted = attempt.game_after(&then(cell, &trial.reply).moves).record;
            let is_shown =
                trial.ruling == Ruling::Missed && !self.oracle.can_meet(&refuted, goal.after(1));
            assert!(is_shown || trial.ruling == Ruling::NoFour, "{place}: {cell} gets {trial:?}");
        }
        for (index, cell) in claimed.into_iter().enumerate() {
            let trial = trial(attempt, cell);
            let [played, answered] = [&[][..], &trial.reply]
                .map(|reply| attempt.game_after(&then(cell, reply).moves).record);
            let is_won = self.oracle.is_won(&played);
            assert_eq!(
                trial.ruling,
                if is_won { Ruling::Solved } else { Ruling::Right },
                "{place}: {cell}"
            );
            if !is_won {
                assert!(
                    self.oracle.is_toughest(&played, &answered, goal.after(1)),
                    "{place}: {cell} gets {trial:?}"
                );
                let is_main_line = is_main_line && index == 0;
                if is_main_line || self.positions < MOST_POSITIONS {
                    self.visit(&then(cell, &trial.reply), is_main_line);
                }
            }
        }
    }
}

fn check(game: GameId, one_in: usize) {
    let confirm = |listed: Listed| {
        let idea = solution(&Attempt::new(listed.puzzle(), None)).idea;
        assert_eq!(idea, Some(listed.idea), "{}", listed.code);
        Check::run(listed.puzzle())
    };
    let positions: Vec<_> = set_of(game).entries().step_by(one_in).map(confirm).collect();
    println!(
        "{}: {} puzzles, {} positions",
        game.slug(),
        positions.len(),
        positions.iter().sum::<usize>()
    );
}

#[test]
fn a_sample_of_each_set_is_confirmed() {
    check(GAMES[0], 1);
    GAMES[1..].iter().for_each(|&game| check(game, 60));
}

#[test]
#[ignore = "scripts/check puzzles runs it"]
fn every_puzzle_is_confirmed() {
    std::thread::scope(|scope| {
        for game in GAMES {
            scope.spawn(move || check(game, 1));
        }
    });
}
