use quadrille_engine::battleship::Ship;
use quadrille_table::Date;
use quadrille_table::battleship::Daily;
use quadrille_table::format;
use wasm_bindgen_test::wasm_bindgen_test;

use super::games::{Clock, all_but_last, link_to, review_of};
use super::site::{ENEMY, PAGE, RESULT, Site, TURN, run_on};
use crate::stage::{MemoryStorage, cells};

/// The fleet of 1 January 2027.
const NEW_YEAR: &str = "I4 I5 I6 I7 I8 C8 D8 E8 F8 G10 H10 I10 H5 H6 H7 H1 I1";

pub fn ship_cells(date: Date) -> String {
    let fleet = Daily::fleet(date);
    let cells = fleet.ships().iter().copied().flat_map(Ship::cells);
    Vec::from_iter(cells.map(|cell| cell.to_string())).join(" ")
}

fn new_year() -> Date {
    Date::new(2027, 1, 1).unwrap()
}

fn tried(shots: &str) -> Daily {
    let mut daily = Daily::default();
    for cell in cells(shots) {
        daily.fire(new_year(), new_year(), cell).unwrap();
    }
    daily
}

async fn after(shots: &str) -> Site {
    Site::open_on(MemoryStorage::holding(Daily::NAME, &format::write(&tried(shots))), "daily").await
}

#[wasm_bindgen_test]
async fn a_try_runs_on_past_midnight_and_then_todays_is_offered() {
    let clock = Clock::at("2027-01-01T23:59");
    let site = Site::open("daily").await;
    site.play(ENEMY, "I4").await;
    clock.move_to("2027-01-02T00:01").await;
    let site = site.reload().await;
    site.play(ENEMY, &NEW_YEAR[3..]).await;
    let site = site.reload().await;
    assert!(site.says(RESULT, "Sunk in 17 shots") && site.says(PAGE, "1 January 2027"));
    assert!(site.says(PAGE, "Days in a row 1"));
    site.press("Today’s fleet").await;
    assert!(site.says(TURN, "2 January 2027"));
    site.assert_shows(ENEMY, "hit", "");
}

#[wasm_bindgen_test]
async fn a_shot_at_todays_fleet_is_kept_and_yesterdays_try_can_still_go_on() {
    let _clock = Clock::at("2027-01-02T12:00");
    let site = after("I4").await;
    site.press("Today’s fleet").await;
    site.play(ENEMY, "A1").await;
    let site = site.reload().await;
    assert!(site.says(TURN, "2 January 2027"));
    site.press("Yesterday’s fleet").await;
    site.play(ENEMY, "I5").await;
    site.assert_shows(ENEMY, "hit", "I4 I5");
}

#[wasm_bindgen_test]
async fn a_try_made_under_a_clock_that_was_ahead_is_ignored() {
    let _clock = Clock::at("2026-12-22T12:00");
    let site = after("I4").await;
    assert!(site.says(TURN, "22 December 2026") && site.button("Yesterday’s fleet").is_none());
}

#[wasm_bindgen_test]
async fn a_tab_left_open_cannot_finish_a_try_from_before_yesterday() {
    let _clock = Clock::at("2027-01-01T12:00");
    let site = after(all_but_last(NEW_YEAR)).await;
    Clock::set("2027-01-03T00:01");
    let tap = "it.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true })); it.click()";
    run_on(&site.cell(ENEMY, "I1"), tap).await;
    assert!(site.says(TURN, "3 January 2027") && !site.says(PAGE, "Fleets sunk"));
}

#[wasm_bindgen_test]
async fn a_link_warns_before_it_shows_todays_fleet() {
    let _clock = Clock::at("2027-01-01T12:00");
    for link in [review_of, link_to] {
        let site = Site::open(&link(tried(NEW_YEAR).game(new_year()))).await;
        assert!(!site.has("[role=grid]") && !site.says(PAGE, "I1") && !site.says(PAGE, "I4"));
        site.press("Show it anyway").await;
        site.assert_shows(ENEMY, "ship sunk", NEW_YEAR);
    }
}

#[wasm_bindgen_test]
async fn whoever_has_sunk_todays_fleet_reviews_it_without_a_warning_and_finds_the_way_back() {
    let _clock = Clock::at("2027-01-01T12:00");
    let site = after(all_but_last(NEW_YEAR)).await;
    site.play(ENEMY, "I1").await;
    site.press("Review").await;
    assert!(site.button("Next move").is_some() && site.says(PAGE, "The daily fleet"));
    site.assert_shows(ENEMY, "ship sunk", NEW_YEAR);
    site.follow(PAGE, "Back to the").await;
    assert!(site.says(RESULT, "Sunk in 17 shots"));
}

#[wasm_bindgen_test]
async fn the_statistics_count_daily_streaks_by_dates() {
    let clock = Clock::at("2026-12-22T12:00");
    let site = Site::open("").await;
    for (year, month, day) in [(2026, 12, 22), (2026, 12, 23), (2027, 1, 1)] {
        clock.move_to(&format!("{year}-{month:02}-{day:02}T12:00")).await;
        site.go("daily").await;
        site.play(ENEMY, &ship_cells(Date::new(year, month, day).unwrap())).await;
        site.go("statistics").await;
    }
    assert_eq!(site.texts(".result-bars h3, .counts span"), ["Daily fleet", "3 won"]);
    assert!(site.says(PAGE, "Best daily streak 2 now at 1"));
}
