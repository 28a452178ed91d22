//! The daily puzzle from one day into the next.

use quadrille_study::puzzles::{Attempt, DailyLevel, Ending, Event, GAMES, Progress};
use quadrille_table::OnceADay;
use quadrille_table::format::{self, Reading};

use crate::puzzles::support::{january, puzzles_of};

fn attempt(progress: &Progress, day: u32) -> Attempt {
    progress.attempt(&puzzles_of(GAMES[0])[0].1, Some(DailyLevel::Middling.on(january(day))))
}

fn record(progress: &mut Progress, day: u32, today: u32, event: Event) {
    progress.record(&attempt(progress, day), event, None, january(today));
}

#[test]
fn an_attempt_goes_on_after_midnight_and_is_shown_for_the_rest_of_the_day_it_ends() {
    let progress = &mut Progress::default();
    record(progress, 1, 1, Event::Hint);
    assert_eq!(progress.date_to_show(january(2)), january(1));
    assert_eq!(progress.unfinished_dates(), [january(1)]);
    record(progress, 1, 2, Event::End(Ending::Solved, Vec::new()));
    assert_eq!([2, 3].map(|day| progress.date_to_show(january(day))), [january(1), january(3)]);
    assert_eq!(progress.unfinished_dates(), []);
    let saved = format::write(progress);
    assert_eq!(format::read(Progress::NAME, &saved), Reading::Whole(progress.clone()));
}

#[test]
fn only_todays_puzzle_and_an_attempt_begun_yesterday_take_moves() {
    let mut begun = Progress::default();
    record(&mut begun, 10, 10, Event::Hint);
    for (day, today) in [(10, 12), (10, 9), (11, 12), (11, 10)] {
        let mut progress = begun.clone();
        record(&mut progress, day, today, Event::Wrong);
        assert_eq!(progress, begun);
    }
}

#[test]
fn both_days_attempts_outlast_any_number_of_others() {
    let progress = &mut Progress::default();
    (1..=20).for_each(|day| record(progress, day, day, Event::Hint));
    puzzles_of(GAMES[1])[..100].iter().for_each(|(_, puzzle)| progress.restart(puzzle));
    assert_eq!([19, 20].map(|day| attempt(progress, day).hints), [1, 1]);
    assert_eq!(progress.tries().count(), Progress::KEPT_TRIES);
}
