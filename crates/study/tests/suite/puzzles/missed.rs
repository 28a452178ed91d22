//! Missed puzzles, which come again.

use quadrille_engine::GameId;
use quadrille_study::puzzles::{DailyLevel, Ending, Event, GAMES, Progress, Puzzle, Topic};
use quadrille_table::format::{self, Reading, Stored};

use crate::puzzles::support::{finish, january, puzzles_of, set_of};

const GAME: GameId = GAMES[1];

/// So many, on the first of January.
fn having_missed(count: usize) -> (Progress, Vec<Puzzle>) {
    let mut progress = Progress::default();
    let puzzles = Vec::from_iter(puzzles_of(GAME).into_iter().take(count).map(|(_, it)| it));
    puzzles.iter().for_each(|puzzle| finish(&mut progress, puzzle, Ending::Shown, 1));
    (progress, puzzles)
}

fn first_day_due(progress: &Progress) -> Option<u32> {
    (1..=31).find(|&day| progress.standing(GAME).missed.due(january(day)).count() > 0)
}

/// Whether the puzzle that is dealt is a repeat.
fn play(progress: &mut Progress, topic: Topic, ending: Ending, day: u32) -> bool {
    let puzzle = progress.deal(GAME, set_of(GAME), topic, january(day));
    finish(progress, &puzzle, ending, day);
    progress.attempt(&puzzle, None).is_repeat
}

#[test]
fn a_missed_puzzle_comes_again_until_it_is_solved_twice_running_and_moves_no_rating() {
    let (mut progress, _) = having_missed(1);
    let rating = progress.standing(GAME).rating;
    for (day, ending) in
        [(4, Ending::Solved), (14, Ending::Shown), (17, Ending::Solved), (27, Ending::Solved)]
    {
        assert_eq!(first_day_due(&progress), Some(day));
        assert!(play(&mut progress, Topic::Missed, ending, day));
        let saved = format::write(&progress);
        assert_eq!(format::read(Progress::NAME, &saved), Reading::Whole(progress.clone()));
    }
    let standing = progress.standing(GAME);
    assert_eq!((standing.rating, standing.missed.ideas().count()), (rating, 0));
}

#[test]
fn playing_it_again_at_once_does_not_put_it_off() {
    let (mut progress, puzzles) = having_missed(1);
    progress.restart(&puzzles[0]);
    finish(&mut progress, &puzzles[0], Ending::Solved, 1);
    assert_eq!(first_day_due(&progress), Some(4));
}

#[test]
fn missed_puzzles_take_turns_with_new_ones_unless_they_are_asked_for() {
    for (topic, repeats) in
        [(Topic::Any, [true, false, true, false]), (Topic::Missed, [true, true, true, false])]
    {
        let (mut progress, _) = having_missed(3);
        assert_eq!([(); 4].map(|()| play(&mut progress, topic, Ending::Solved, 4)), repeats);
    }
}

#[test]
fn one_that_is_played_as_the_days_puzzle_is_not_dealt_once_more() {
    let ((mut progress, _), set, today) = (having_missed(1), set_of(GAME), january(4));
    let puzzle = progress.deal(GAME, set, Topic::Any, today);
    let attempt = progress.attempt(&puzzle, Some(DailyLevel::Easy.on(today)));
    progress.record(&attempt, Event::End(Ending::Solved, Vec::new()), set.find(&puzzle), today);
    assert_ne!(progress.deal(GAME, set, Topic::Any, today), puzzle);
}

#[test]
fn an_older_backup_does_not_bring_back_one_that_has_been_solved_since() {
    let (old, _) = having_missed(1);
    let mut new = old.clone();
    play(&mut new, Topic::Missed, Ending::Solved, 4);
    for (mut ours, theirs) in [(old.clone(), new.clone()), (new, old)] {
        ours.merge(theirs);
        assert_eq!(first_day_due(&ours), Some(14));
    }
}
