use gloo_timers::callback::{Interval, Timeout};
use leptos::prelude::*;
use quadrille_table::{Date, Moment};
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Event;

use super::{IS_PRESENT, dom, keep_until_cleanup};

const CLOCK_CHECK_MS: u32 = 15_000;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    if IS_PRESENT { js_sys::Date::now() as u64 } else { 0 }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;

    #[wasm_bindgen(thread_local_v2, js_namespace = performance, js_name = timeOrigin)]
    static OPENED_AT: f64;
}

/// Milliseconds since the page opened. Setting the device's clock does not move it, but it may stand
/// still while the device sleeps.
pub fn steady() -> u64 {
    performance_now() as u64
}

/// The present, for a game's clock.
pub fn moment() -> Moment {
    if !IS_PRESENT {
        return Moment::default();
    }
    let page = OPENED_AT.with(|&opened_at| opened_at as u64);
    Moment { wall: now(), steady: steady(), page, is_visible: !document().hidden() }
}

/// The date in the player's time zone at a moment.
pub fn date_at(moment: u64) -> Option<Date> {
    if !IS_PRESENT {
        return Date::new(1970, 1, 1);
    }
    let local = js_sys::Date::new(&(moment as f64).into());
    Date::new(local.get_full_year(), local.get_month() + 1, local.get_date())
}

/// The time of day in the player's time zone at a moment, on the 24-hour clock.
pub fn time_at(moment: u64) -> String {
    let local = js_sys::Date::new(&(moment as f64).into());
    format!("{}:{:02}:{:02}", local.get_hours(), local.get_minutes(), local.get_seconds())
}

pub fn today() -> Date {
    date_at(now()).expect("the clock shows a year from 1 to 9999")
}

/// Repeats an action for as long as the current component lives.
pub fn every(ms: u32, action: impl FnMut() + 'static) {
    keep_until_cleanup(IS_PRESENT.then(|| Interval::new(ms, action)));
}

/// Takes an action later, if the current component still lives.
pub fn after(ms: u32, action: impl FnOnce() + 'static) {
    keep_until_cleanup(IS_PRESENT.then(|| Timeout::new(ms, action)));
}

/// The date, kept current for as long as the current component lives.
pub fn follow_date() -> Memo<Date> {
    let now = RwSignal::new(today());
    every(CLOCK_CHECK_MS, move || now.set(today()));
    // These come before the click itself, so a shot is never at a fleet whose day has passed.
    for event in ["visibilitychange", "pointerdown", "focusin"] {
        dom::on_window(event, move |_: &Event| now.set(today()));
    }
    Memo::new(move |_| now.get())
}
