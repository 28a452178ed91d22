use quadrille_engine::GameId;
use quadrille_engine::protocol::Idea;
use quadrille_study::puzzles::{
    Attempt, DailyPuzzles, Ending, Event, GAMES, Listed, Progress, Puzzle, RatingHistory, Topic,
    parts,
};
use quadrille_table::format::{self, Reading};
use quadrille_table::{Backup, Date};

use crate::puzzles::support::{finish, january, puzzles_of, set_of, solution, today};

const GAME: GameId = GAMES[1];

const LISTED: Listed = Listed { difficulty: 800, code: "", idea: Idea::Fork, name: "a" };

fn record(progress: &mut Progress, puzzle: &Puzzle, event: Event) -> Attempt {
    progress.record(
        &progress.attempt(puzzle, None),
        event,
        set_of(puzzle.game_id()).find(puzzle),
        today(),
    );
    progress.attempt(puzzle, None)
}

fn unfinished(progress: &Progress, game: GameId) -> Option<&Puzzle> {
    progress.latest(game).filter(|latest| latest.ending.is_none()).map(|latest| &latest.puzzle)
}

fn end(progress: &mut Progress, puzzle: &Puzzle, ending: Ending) -> Attempt {
    let line = solution(&progress.attempt(puzzle, None)).line;
    record(progress, puzzle, Event::End(ending, line))
}

#[test]
fn an_even_puzzle_is_worth_half_a_step_either_way() {
    let puzzle = puzzles_of(GAME).remove(0).1;
    for (event, change) in [
        (Event::End(Ending::Solved, vec![]), 80),
        (Event::End(Ending::Shown, vec![]), -80),
        (Event::Wrong, -80),
        (Event::Hint, -80),
    ] {
        let mut progress = Progress::default();
        progress.record(&progress.attempt(&puzzle, None), event, Some(LISTED), today());
        assert_eq!(progress.attempt(&puzzle, None).rating_change, Some(change));
        assert_eq!(progress.standing(GAME).rating as i16, 800 + change);
        assert!(!progress.standing(GAMES[2]).is_rated());
    }
}

#[test]
fn only_a_first_try_moves_the_rating() {
    let (progress, puzzle) = (&mut Progress::default(), &puzzles_of(GAME).remove(50).1);
    record(progress, puzzle, Event::Wrong);
    let rating = progress.standing(GAME).rating;
    record(progress, puzzle, Event::Wrong);
    assert!(end(progress, puzzle, Ending::Solved).rating_change < Some(0));
    progress.restart(puzzle);
    assert_eq!(end(progress, puzzle, Ending::Solved).rating_change, None);
    assert_eq!((progress.standing(GAME).rating, progress.solved()), (rating, 1));
}

#[test]
fn a_puzzle_of_no_set_and_a_stale_tab_change_no_rating() {
    let (mut progress, puzzle) = (Progress::default(), puzzles_of(GAME).remove(50).1);
    let stale = progress.attempt(&puzzle, None);
    progress.record(&stale, Event::Hint, None, today());
    progress.record(&stale, Event::End(Ending::Solved, vec![]), Some(LISTED), today());
    assert_eq!(progress.attempt(&puzzle, None).ending, None);
    assert!(!progress.standing(GAME).is_rated());
}

#[test]
fn the_puzzles_on_offer_settle_at_a_players_level() {
    for level in [700, 1200, 1800] {
        let (progress, set) = (&mut Progress::default(), set_of(GAME));
        let mut offered = Vec::new();
        for _ in 0..50 {
            let puzzle = set.next(&progress.standing(GAME), None);
            let can_solve = set.find(&puzzle).unwrap().difficulty <= level;
            record(
                progress,
                &puzzle,
                Event::End(if can_solve { Ending::Solved } else { Ending::Shown }, vec![]),
            );
            assert!(!offered.contains(&puzzle));
            offered.push(puzzle);
        }
        assert!(progress.standing(GAME).rating.abs_diff(level) < 150, "{level}");
    }
}

#[test]
fn the_history_keeps_its_start_and_the_end_of_each_day_when_it_is_full() {
    let (progress, mut evenings) = (&mut Progress::default(), Vec::new());
    for (puzzles, day) in puzzles_of(GAME).chunks(10).zip(1..=9) {
        puzzles.iter().for_each(|(_, puzzle)| finish(progress, puzzle, Ending::Solved, day));
        evenings.push((january(day), progress.standing(GAME).rating));
    }
    let history = progress.standing(GAME).history;
    let points = Vec::from_iter(history.points().iter().map(|point| (point.date, point.rating)));
    assert_eq!((points.len(), points[0]), (RatingHistory::KEPT, (january(1), 800)));
    assert!(evenings.iter().all(|evening| points.contains(evening)));
    let saved = format::write(progress);
    assert_eq!(format::read(Progress::NAME, &saved), Reading::Whole(progress.clone()));
}

#[test]
fn the_childrens_set_comes_in_order_and_then_again() {
    let (progress, puzzles) = (&mut Progress::default(), puzzles_of(GAMES[0]));
    for (_, puzzle) in puzzles.iter().chain(&puzzles[..3]) {
        assert_eq!(&set_of(GAMES[0]).next(&progress.standing(GAMES[0]), None), puzzle);
        progress.restart(puzzle);
        assert_eq!(unfinished(progress, GAMES[0]), Some(puzzle));
        end(progress, puzzle, Ending::Solved);
    }
    assert_eq!((progress.solved(), unfinished(progress, GAMES[0])), (puzzles.len(), None));
}

#[test]
fn the_first_saved_form_opens_whole() {
    let backup = Backup::read(include_str!("../../fixtures/backup.json"), &parts()).unwrap();
    assert_eq!(backup.set_aside, []);
    let progress: Progress =
        format::read(Progress::NAME, backup.part(Progress::NAME).unwrap()).value().unwrap();
    assert_eq!((progress.standing(GAME).rating, progress.solved()), (908, 1));
    let attempt = progress.attempt(unfinished(&progress, GAME).unwrap(), None);
    assert_eq!(
        (attempt.moves.len(), attempt.wrong_moves, attempt.rating_change),
        (2, 1, Some(-27))
    );
    let daily: DailyPuzzles =
        format::read(DailyPuzzles::NAME, backup.part(DailyPuzzles::NAME).unwrap()).value().unwrap();
    assert_eq!(daily.solved(), [Date::new(2026, 12, 29).unwrap()]);
}

#[test]
fn a_damaged_attempt_costs_only_itself() {
    let (progress, puzzles) = (&mut Progress::default(), puzzles_of(GAME));
    end(progress, &puzzles[0].1, Ending::Solved);
    let standing = progress.standing(GAME);
    record(progress, &puzzles[1].1, Event::Right(vec!["Z9".parse().unwrap()]));
    let Reading::Salvaged(read) =
        format::read::<Progress>(Progress::NAME, &format::write(progress))
    else {
        panic!()
    };
    assert_eq!((read.standing(GAME), unfinished(&read, GAME)), (standing, None));
}

/// The first puzzle of Gomoku's set, as the release that wrote codes of version 1 knew it.
#[test]
fn a_puzzle_that_was_solved_under_its_old_code_stays_solved() {
    let code = "win-in-1/11ztgg63ffnfqyvahfsq9n3cvkp5qryxbjy4th34sk256rjt2x7";
    let (puzzle, names) = (Puzzle::from_code(code).unwrap(), r#"["rjt2x7"]"#);
    let standing = format!(r#"{{"game":"gomoku","rating":481,"tried":{names},"solved":{names}}}"#);
    let saved = format!(r#"{{"version":3,"data":{{"standings":[{standing}],"attempts":[]}}}}"#);
    let progress: &mut Progress = &mut format::read(Progress::NAME, &saved).value().unwrap();
    assert_ne!(
        progress.deal(puzzle.game_id(), set_of(puzzle.game_id()), Topic::Any, today()),
        puzzle
    );
    end(progress, &puzzle, Ending::Solved);
    assert_eq!((progress.solved(), progress.standing(puzzle.game_id()).rating), (1, 481));
}
