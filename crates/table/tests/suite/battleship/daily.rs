use quadrille_table::format::Stored;
use std::ops::RangeInclusive;

use quadrille_engine::Refusal;
use quadrille_table::battleship::Daily;
use quadrille_table::{Date, OnceADay, Streak};

use crate::battles::*;
use crate::released::ends;

fn date(year: u32, month: u32, day: u32) -> Date {
    Date::new(year, month, day).unwrap()
}

fn january(day: u32) -> Date {
    date(2027, 1, day)
}

fn sink(daily: &mut Daily, date: Date, today: Date) {
    let fired = daily.game(date).record.moves().to_vec();
    let afloat = cells_of(Daily::fleet(date)).into_iter().filter(|cell| !fired.contains(cell));
    afloat.for_each(|cell| daily.fire(date, today, cell).unwrap());
}

fn having_begun(date: Date) -> Daily {
    let mut daily = Daily::default();
    daily.fire(date, date, cell("A1")).unwrap();
    daily
}

fn having_sunk(dates: &[Date]) -> Daily {
    let mut daily = Daily::default();
    for &date in dates {
        sink(&mut daily, date, date);
    }
    daily
}

#[test]
fn a_dates_fleet_never_changes() {
    let ends = |date| ends(Daily::fleet(date));
    assert_eq!(ends(date(2027, 1, 1)), "I4-I8 C8-F8 G10-I10 H5-H7 H1-I1");
    assert_eq!(ends(date(2028, 2, 29)), "E1-I1 E7-E10 G3-I3 F4-H4 C8-D8");
    assert_eq!(ends(date(2099, 12, 31)), "D6-H6 A6-A9 B6-B8 F8-F10 A1-A2");
}

#[test]
fn a_streak_runs_over_the_ends_of_months_and_years_and_breaks_at_a_gap() {
    let leap =
        having_sunk(&[date(2028, 2, 26), date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)]);
    assert_eq!([1, 2, 3].map(|day| Streak::of(leap.sunk()).days(date(2028, 3, day))), [3, 3, 0]);
    let new_year = having_sunk(&[date(2026, 12, 31), date(2027, 1, 1)]);
    assert_eq!(Streak::of(new_year.sunk()).days(date(2027, 1, 1)), 2);
    assert_eq!(Streak::of(new_year.sunk()).days(date(2026, 12, 31)), 2, "after flying west");
}

#[test]
fn a_streak_stands_while_yesterdays_try_can_still_be_finished() {
    let mut daily = having_sunk(&[january(1), january(2)]);
    let days = |daily: &Daily, today| {
        let (done, unfinished) = (daily.sunk().to_vec(), daily.unfinished_dates());
        Streak { done, unfinished }.days(january(today))
    };
    assert_eq!(days(&daily, 4), 0);
    daily.fire(january(3), january(3), cell("A1")).unwrap();
    assert_eq!([3, 4, 5].map(|today| days(&daily, today)), [2, 2, 0]);
    sink(&mut daily, january(3), january(4));
    assert_eq!(days(&daily, 4), 3);
}

#[test]
fn a_date_has_one_try_even_once_its_record_is_dropped() {
    let dates: Vec<Date> = (1..=20).map(|day| date(2027, 5, day)).collect();
    let mut daily = having_sunk(&dates);
    for date in [dates[0], dates[19]] {
        assert_eq!(daily.fire(date, date, cell("A1")), Err(Refusal::GameOver));
    }
    assert_survives(Daily::NAME, &daily);
}

#[test]
fn a_try_begun_before_midnight_goes_on_after_it() {
    let (yesterday, today) = (date(2027, 3, 27), date(2027, 3, 28));
    let daily = having_begun(yesterday);
    assert_eq!(daily.date_to_show(today), yesterday);
    assert_eq!(daily.date_to_show(date(2027, 3, 29)), date(2027, 3, 29));
    assert_eq!(having_sunk(&[yesterday]).date_to_show(today), today);
}

#[test]
fn a_try_finished_after_midnight_is_shown_for_the_rest_of_that_day() {
    let mut daily = having_begun(january(1));
    sink(&mut daily, january(1), january(2));
    assert_survives(Daily::NAME, &daily);
    assert_eq!([2, 3].map(|day| daily.date_to_show(january(day))), [january(1), january(3)]);
}

#[test]
fn a_shot_at_todays_fleet_leaves_yesterdays_try_within_reach() {
    let (yesterday, today) = (january(1), january(2));
    let mut daily = having_begun(yesterday);
    daily.fire(today, today, cell("A1")).unwrap();
    assert_eq!(daily.date_to_show(today), today);
    sink(&mut daily, yesterday, today);
    assert_eq!(daily.game(today).record.moves(), [cell("A1")]);
}

#[test]
fn only_todays_fleet_and_a_try_begun_yesterday_take_shots() {
    let begun = having_begun(january(10));
    for (aimed_at, today) in [(10, 12), (10, 18), (10, 9), (11, 12), (11, 10)] {
        let mut daily = begun.clone();
        assert_eq!(
            daily.fire(january(aimed_at), january(today), cell("B1")),
            Err(Refusal::GameOver)
        );
        assert_eq!(daily, begun);
    }
}

#[test]
fn a_shot_under_a_wrong_future_clock_does_not_hold_the_page() {
    for wrong in [january(2), date(2031, 6, 1)] {
        assert_eq!(having_begun(wrong).date_to_show(january(1)), january(1));
    }
}

#[test]
fn the_best_streak_counts_only_dates_in_a_row() {
    let best = |days: &[u32]| Streak::of(&Vec::from_iter(days.iter().copied().map(january))).best();
    assert_eq!([best(&[]), best(&[1, 3, 9]), best(&[9, 3, 1, 2, 8])], [0, 1, 3]);
}

#[test]
fn a_fleet_is_a_spoiler_while_it_can_still_be_hunted() {
    let spoilers = |daily: &Daily| {
        Vec::from_iter(
            (7..=13).filter(|&day| daily.would_spoil(Daily::fleet(january(day)), january(10))),
        )
    };
    assert_eq!(spoilers(&Daily::default()), [10, 11]);
    assert_eq!(spoilers(&having_begun(january(9))), [9, 10, 11]);
    assert_eq!(spoilers(&having_sunk(&[january(9), january(10)])), [11]);
}

/// Also checks that merging again, or with itself, changes nothing.
fn merged(ours: &Daily, theirs: &Daily) -> Daily {
    let mut both = ours.clone();
    both.merge(theirs.clone());
    for known in [ours, theirs, &both] {
        let mut again = both.clone();
        again.merge(known.clone());
        assert_eq!(again, both);
    }
    assert_survives(Daily::NAME, &both);
    both
}

#[test]
fn merging_keeps_every_date_once_and_every_try() {
    let days = |days: RangeInclusive<u32>| having_sunk(&Vec::from_iter(days.map(january)));
    let mut theirs = days(8..=19);
    theirs.fire(january(20), january(20), cell("A1")).unwrap();
    let both = merged(&days(1..=10), &theirs);
    assert_eq!(both.sunk(), days(1..=19).sunk());
    assert_eq!(both.date_to_show(january(21)), january(20));
    assert!(both.game(january(10)).outcome().is_some());
}

#[test]
fn merging_keeps_the_further_try_and_never_replaces_a_finished_one() {
    let day = january(1);
    let (begun, quick) = (having_begun(day), having_sunk(&[day]));
    let mut further = begun.clone();
    further.fire(day, day, cell("A2")).unwrap();
    let mut slow = further.clone();
    sink(&mut slow, day, day);
    for (behind, ahead) in [(&begun, &further), (&further, &quick)] {
        assert_eq!([&merged(behind, ahead), &merged(ahead, behind)], [ahead; 2]);
    }
    assert_eq!((merged(&slow, &quick), merged(&quick, &slow)), (slow, quick));
}
