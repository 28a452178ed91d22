use quadrille_engine::Refusal;
use quadrille_engine::battleship::{Fleet, GRID};
use quadrille_table::format::{self, Reading};
use quadrille_table::{Challenges, Daily, Date};

use crate::support::*;

fn date(year: u32, month: u32, day: u32) -> Date {
    Date::new(year, month, day).unwrap()
}

fn having_sunk(dates: &[Date]) -> Daily {
    let mut daily = Daily::default();
    for &date in dates {
        cells_of(Daily::fleet(date)).into_iter().for_each(|cell| daily.fire(date, cell).unwrap());
    }
    daily
}

#[test]
fn a_dates_fleet_never_changes() {
    let ends = |date| {
        Daily::fleet(date)
            .ships()
            .map(|ship| format!("{}-{}", ship.origin, ship.cells().last().unwrap()))
            .join(" ")
    };
    assert_eq!(ends(date(2027, 1, 1)), "I4-I8 C8-F8 G10-I10 H5-H7 H1-I1");
    assert_eq!(ends(date(2028, 2, 29)), "E1-I1 E7-E10 G3-I3 F4-H4 C8-D8");
    assert_eq!(ends(date(2099, 12, 31)), "D6-H6 A6-A9 B6-B8 F8-F10 A1-A2");
}

#[test]
fn only_real_dates_exist() {
    for (year, month, day) in
        [(2027, 2, 29), (2100, 2, 29), (2027, 4, 31), (2027, 13, 1), (2027, 1, 0)]
    {
        assert_eq!(Date::new(year, month, day), None);
    }
    assert_eq!(date(2000, 2, 29).in_words(), "29 February 2000");
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years_and_breaks_at_a_gap() {
    let leap =
        having_sunk(&[date(2028, 2, 26), date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)]);
    assert_eq!([1, 2, 3].map(|day| leap.streak(date(2028, 3, day))), [3, 3, 0]);
    let new_year = having_sunk(&[date(2026, 12, 31), date(2027, 1, 1)]);
    assert_eq!(new_year.streak(date(2027, 1, 1)), 2);
    assert_eq!(new_year.streak(date(2026, 12, 31)), 2, "after flying west");
}

#[test]
fn a_date_has_one_try_even_once_its_record_is_dropped() {
    let dates: Vec<Date> = (1..=20).map(|day| date(2027, 5, day)).collect();
    let mut daily = having_sunk(&dates);
    for date in [dates[0], dates[19]] {
        assert_eq!(daily.fire(date, cell("A1")), Err(Refusal::GameOver));
    }
    assert_eq!(format::read(&format::write(&daily)), Reading::Whole(daily));
}

#[test]
fn a_try_begun_before_midnight_goes_on_after_it() {
    let (yesterday, today) = (date(2027, 3, 27), date(2027, 3, 28));
    let mut daily = Daily::default();
    daily.fire(yesterday, cell("A1")).unwrap();
    assert_eq!(daily.date_to_show(today), yesterday);
    assert_eq!(daily.date_to_show(date(2027, 3, 29)), date(2027, 3, 29));
    assert_eq!(having_sunk(&[yesterday]).date_to_show(today), today);
}

#[test]
fn the_text_to_share_has_no_cell_and_no_link() {
    let today = date(2027, 1, 2);
    assert_eq!(Daily::default().boast(today, today), None);
    let text = having_sunk(&[date(2027, 1, 1), today]).boast(today, today).unwrap();
    let squares = format!("{}\n{}", "🟥".repeat(10), "🟥".repeat(7));
    assert_eq!(
        text,
        format!(
            "Quadrille daily fleet, 2 January 2027\nSunk in 17 shots, 2 days running\n{squares}"
        )
    );
}

#[test]
fn a_second_challenge_leaves_the_first_as_it_was() {
    let [first, second] = [1, 2].map(|seed| Fleet::random(seed, true));
    let mut challenges = Challenges::default();
    GRID.cells().take(3).for_each(|cell| challenges.fire(first, cell).unwrap());
    cells_of(second).into_iter().for_each(|cell| challenges.fire(second, cell).unwrap());
    assert_eq!(
        (challenges.game(first).record.moves().len(), challenges.unfinished()),
        (3, Some(first))
    );
    assert_eq!(format::read(&format::write(&challenges)), Reading::Whole(challenges));
}
