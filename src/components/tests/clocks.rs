use leptos::prelude::*;
use quadrille_table::{Moment, Setting, TimeControl};
use wasm_bindgen_test::wasm_bindgen_test;
use web_sys::Event;

use crate::browser::clock;
use crate::components::{SettingsPanel, TurnLine};
use crate::stage::{Stage, cells, play, settle};
use crate::store::{GameStore, Headline};

async fn timed() -> (Stage, GameStore) {
    let (stage, store) = Stage::with_game(|store| {
        view! { <SettingsPanel store /> <TurnLine store prompt=Headline::default() /> }
    })
    .await;
    assert!(!stage.has("[role=timer]"));
    store.change(Setting::Clock(Some(TimeControl::OFFERED[0])));
    settle().await;
    (stage, store)
}

/// Player 1 opened so long ago, before a reload.
async fn opened_ago(store: GameStore, ms: u64) {
    let then = Moment { wall: clock::now() - ms, ..Moment::default() };
    let table = store.app.table(store.game);
    table.update(|table| table.timed(then, |table| table.play(&cells("A1")))).unwrap();
    settle().await;
    settle().await;
}

#[wasm_bindgen_test]
async fn the_clock_starts_with_the_first_move_and_can_be_paused() {
    let (stage, store) = timed().await;
    assert_eq!(stage.texts("[role=timer]"), ["1:00", "1:00"]);
    assert!(stage.button("Pause").is_none());
    play(store, "A1").await;
    assert_eq!(stage.attribute(".running [role=timer]", "aria-label"), "Player 2 clock");
    stage.press("Pause").await;
    assert!(!stage.has(".running") && stage.text(".turn") == "Paused");
    stage.press("Resume").await;
    assert!(stage.has(".running"));
}

#[wasm_bindgen_test]
async fn low_time_is_shown_and_spoken_once() {
    let (stage, store) = timed().await;
    opened_ago(store, 51_000).await;
    assert_eq!(stage.attribute(".low [role=timer]", "aria-label"), "Player 2 clock");
    assert!(stage.spoken().starts_with("Player 2 has ") && stage.spoken().ends_with(" left."));
    stage.press("Pause").await;
    stage.press("Resume").await;
    assert_eq!(stage.spoken(), "The clocks are running.");
}

#[wasm_bindgen_test]
async fn showing_or_hiding_a_tab_rewrites_only_a_clock_that_it_keeps() {
    let (_stage, store) = timed().await;
    let is_rewritten = || {
        let before = store.table_untracked().running_dial();
        window().dispatch_event(&Event::new("visibilitychange").unwrap()).unwrap();
        let after = store.table_untracked().running_dial();
        after != before
    };
    opened_ago(store, 5_000).await;
    assert!(!is_rewritten());

    let here = Moment { is_visible: document().hidden(), ..clock::moment() };
    store.app.table(store.game).update(|table| table.timed(here, |_| ()));
    assert!(is_rewritten());
}

#[wasm_bindgen_test]
async fn running_out_ends_the_game_by_itself_and_is_posted() {
    let (stage, store) = timed().await;
    opened_ago(store, 61_000).await;
    assert_eq!(stage.attribute("[data-result]", "data-result"), "player-1");
    assert_eq!(stage.spoken(), "Player 1 won. Player 2 ran out of time.");
    assert_eq!(stage.texts("[role=timer]"), ["1:00", "0:00"]);
    assert_eq!(store.app.load_results().read_untracked().finished().count(), 1);
}
