use leptos::prelude::*;
use quadrille_engine::battleship::{GRID, Ship};
use quadrille_table::Date;
use quadrille_table::battleship::Daily;
use wasm_bindgen_test::wasm_bindgen_test;

use super::{DailyPage, share_text};
use crate::browser::clock;
use crate::stage::{Stage, cells};
use crate::store::AppStore;
use crate::words;

#[wasm_bindgen_test]
async fn yesterdays_try_stays_within_reach_after_a_shot_at_todays() {
    let (today, yesterday) = (clock::today(), clock::today().previous().unwrap());
    let stage = Stage::mount(move || {
        let daily = AppStore::from_context().open::<Daily>(Daily::NAME);
        daily.update(|daily| daily.fire(yesterday, yesterday, cells("A1")[0])).unwrap();
        view! { <DailyPage /> }
    })
    .await;
    let speaks_of_today = || stage.texts(".legend").concat().contains("everyone today");
    assert!(!speaks_of_today());
    stage.press("Today’s fleet").await;
    assert_eq!(stage.text(".turn"), words::date(today));
    assert!(speaks_of_today());
    stage.click_cells("B2").await;
    stage.press("Yesterday’s fleet").await;
    assert_eq!(stage.attribute("[data-state~=last]", "data-cell"), "A1");
}

#[wasm_bindgen_test]
async fn a_try_that_was_finished_after_midnight_says_whose_fleet_it_was() {
    let (today, yesterday) = (clock::today(), clock::today().previous().unwrap());
    let stage = Stage::mount(move || {
        let daily = AppStore::from_context().open::<Daily>(Daily::NAME);
        let fleet = Daily::fleet(yesterday);
        for (shot, cell) in fleet.ships().iter().copied().flat_map(Ship::cells).enumerate() {
            let fired_on = if shot == 0 { yesterday } else { today };
            daily.update(|daily| daily.fire(yesterday, fired_on, cell)).unwrap();
        }
        view! { <DailyPage /> }
    })
    .await;
    assert!(stage.texts("p").contains(&format!("The fleet of {}", words::date(yesterday))));
}

#[wasm_bindgen_test]
async fn the_shared_text_tells_hits_and_misses_but_no_place() {
    let _stage = Stage::mount(|| ()).await;
    let (date, mut daily) = (Date::new(2026, 3, 9).unwrap(), Daily::default());
    let ships: Vec<_> = Daily::fleet(date).ships().iter().copied().flat_map(Ship::cells).collect();
    let miss = GRID.cells().find(|cell| !ships.contains(cell));
    for cell in miss.into_iter().chain(ships) {
        daily.fire(date, date, cell).unwrap();
    }
    let (first, second) = (format!("🟦{}", "🟥".repeat(9)), "🟥".repeat(8));
    let text = share_text(&daily, date, 1, Some(44.25));
    let (text, address) = text.rsplit_once('\n').unwrap();
    let heading = "Quadrille daily fleet, 9 March 2026\nSunk in 18 shots\nPar: 44.3";
    assert_eq!(text, format!("{heading}\n{first}\n{second}"));
    assert!(address.starts_with("http") && address.ends_with("/battleship/#/daily"));
}
