//! One device's puzzles taken in by another.

use quadrille_engine::GameId;
use quadrille_study::puzzles::{DailyLevel, DailyPuzzles, Ending, Event, GAMES, Progress, Puzzle};
use quadrille_table::Date;
use quadrille_table::format::{self, Stored};
use serde_json::Value;

use crate::puzzles::support::{puzzles_of, set_of, solution, today};

const GAME: GameId = GAMES[1];

fn having_solved(puzzles: &[(u16, Puzzle)]) -> Progress {
    let mut progress = Progress::default();
    for (_, puzzle) in puzzles {
        let solved = Event::End(Ending::Solved, Vec::new());
        progress.record(
            &progress.attempt(puzzle, None),
            solved,
            set_of(puzzle.game_id()).find(puzzle),
            today(),
        );
    }
    progress
}

/// Also checks that merging again, or with itself, changes nothing.
fn merged(ours: &Progress, theirs: &Progress) -> Progress {
    let mut both = ours.clone();
    both.merge(theirs.clone());
    for known in [ours, theirs, &both] {
        let mut again = both.clone();
        again.merge(known.clone());
        assert_eq!(again, both);
    }
    both
}

#[test]
fn every_puzzle_counts_once_and_the_rating_with_more_tries_stays() {
    let puzzles = puzzles_of(GAME);
    let (few, many) = (having_solved(&puzzles[..20]), having_solved(&puzzles[15..60]));
    assert_ne!(few.standing(GAME).rating, many.standing(GAME).rating);
    for both in [merged(&few, &many), merged(&many, &few)] {
        assert_eq!((both.solved(), both.standing(GAME).rating), (60, many.standing(GAME).rating));
        assert_eq!(both.standing(GAME).history, many.standing(GAME).history);
        let next = set_of(GAME).next(&both.standing(GAME), None);
        assert!(puzzles[..60].iter().all(|(_, tried)| *tried != next));
    }
    let other_game = having_solved(&puzzles_of(GAMES[0])[..2]);
    assert_eq!(merged(&few, &other_game).standing(GAMES[0]), other_game.standing(GAMES[0]));
    assert_eq!(merged(&Progress::default(), &many), many);
}

#[test]
fn the_further_attempt_stays_with_all_its_slips_and_an_ended_one_is_never_undone() {
    let (puzzle, day) = (puzzles_of(GAME).remove(50).1, today());
    let attempt = |progress: &Progress| progress.attempt(&puzzle, Some(DailyLevel::Hard.on(day)));
    let after = |event| {
        let mut progress = Progress::default();
        progress.record(&attempt(&progress), event, None, day);
        progress
    };
    let line = solution(&attempt(&Progress::default())).line;
    let (slipped, further) = (after(Event::Wrong), after(Event::Right(line[..2].to_vec())));
    for both in [merged(&slipped, &further), merged(&further, &slipped)] {
        assert_eq!((attempt(&both).moves.len(), attempt(&both).wrong_moves), (2, 1));
    }
    let [shown, solved] =
        [Ending::Shown, Ending::Solved].map(|ending| after(Event::End(ending, line.clone())));
    assert_eq!(merged(&further, &shown), shown);
    for other in [slipped, further, solved] {
        assert_eq!(merged(&shown, &other), shown);
    }
}

#[test]
fn every_solved_date_is_kept_once() {
    let solved = |days: &[u32]| {
        let mut dailies = DailyPuzzles::default();
        days.iter().for_each(|&day| dailies.mark_solved(Date::new(2027, 1, day).unwrap()));
        dailies
    };
    let mut ours = solved(&[1, 2]);
    for _ in 0..2 {
        ours.merge(solved(&[2, 3]));
        assert_eq!(ours, solved(&[1, 2, 3]));
    }
}

#[test]
fn what_a_file_lists_twice_is_read_once() {
    let progress = having_solved(&puzzles_of(GAME)[..2]);
    let mut saved: Value = format::write(&progress).parse().unwrap();
    for list in ["standings", "attempts"] {
        let items = saved["data"][list].as_array_mut().unwrap();
        items.extend(items.clone());
    }
    assert_eq!(format::read(Progress::NAME, &saved.to_string()).value(), Some(progress));
}
