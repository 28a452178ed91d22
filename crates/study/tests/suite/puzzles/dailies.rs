//! The day's three puzzles.

use quadrille_study::puzzles::{DailyLevel, DailyPuzzles, Ending, Event, Progress, PuzzleOfDay};
use quadrille_table::format::{self, Reading, migration};
use quadrille_table::{OnceADay, Route};

use crate::puzzles::support::{january, set_of};

use DailyLevel::{Easy, Hard, Middling};

fn record(progress: &mut Progress, day: PuzzleOfDay, event: Event, today: u32) {
    let puzzle = set_of(DailyPuzzles::game(day.date)).daily(day);
    progress.record(&progress.attempt(&puzzle, Some(day)), event, None, january(today));
}

#[test]
fn each_date_has_an_easy_a_middling_and_a_hard_puzzle() {
    for date in (1..=8).map(january) {
        let set = set_of(DailyPuzzles::game(date));
        let [easy, middling, hard] =
            DailyLevel::ALL.map(|level| set.find(&set.daily(level.on(date))).unwrap().difficulty);
        assert!(easy < 1100 && (1100..=1700).contains(&middling) && hard > 1700, "{date}");
    }
}

#[test]
fn each_level_has_an_address_and_the_plain_one_keeps_its_puzzle() {
    for level in DailyLevel::ALL {
        let Route::Puzzles(Some(path)) = Route::parse(&level.route().fragment()) else { panic!() };
        assert_eq!(DailyLevel::from_path(&path), Some(level));
    }
    assert_eq!(DailyLevel::from_path("daily"), Some(Middling));
}

#[test]
fn a_newcomer_is_offered_the_easy_one_and_after_giving_up_another() {
    let (progress, today) = (&mut Progress::default(), january(5));
    assert_eq!(progress.daily_to_offer(today), Easy.on(today));
    record(progress, Easy.on(today), Event::End(Ending::Shown, Vec::new()), 5);
    assert_eq!(progress.daily_to_offer(today), Middling.on(today));
    record(progress, Hard.on(today), Event::Hint, 5);
    assert_eq!(progress.daily_to_offer(january(6)), Hard.on(today));
    assert_eq!([1099, 1100, 1900].map(DailyLevel::suited_to), DailyLevel::ALL);
}

#[test]
fn a_try_begun_yesterday_opens_no_other_level_of_that_day() {
    let (progress, yesterday) = (&mut Progress::default(), january(5));
    record(progress, Hard.on(yesterday), Event::Hint, 5);
    for level in [Easy, Hard] {
        record(progress, level.on(yesterday), Event::End(Ending::Solved, Vec::new()), 6);
    }
    assert_eq!([Easy, Hard].map(|level| progress.has_solved(level.on(yesterday))), [false, true]);
}

#[test]
fn a_try_that_was_saved_with_no_level_is_the_middling_one() {
    let day = Middling.on(january(5));
    let puzzle = set_of(DailyPuzzles::game(day.date)).daily(day);
    let fields = r#""daily":"2027-01-05","moves":[],"wrong_moves":2,"hints":0,"ending":null"#;
    let attempt = format!(r#"{{"puzzle":"{}",{fields}}}"#, puzzle.to_code());
    let saved = format!(r#"{{"version":1,"data":{{"standings":[],"attempts":[{attempt}]}}}}"#);
    let saved = migration::current_text(Progress::NAME, |key| {
        (key == Progress::NAME).then(|| saved.clone())
    })
    .unwrap();
    let Reading::Whole(progress) = format::read::<Progress>(Progress::NAME, &saved) else {
        panic!()
    };
    assert_eq!(progress.attempt(&puzzle, Some(day)).wrong_moves, 2);
    assert_eq!(
        (progress.daily_to_offer(day.date), progress.unfinished_dates()),
        (day, vec![day.date])
    );
}
