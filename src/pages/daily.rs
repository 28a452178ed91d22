use gloo_timers::callback::Interval;
use leptos::prelude::*;
use quadrille_table::{Date, counted};

use super::hunt_layout::layout;
use crate::browser::{clock, dom};
use crate::components::controls::{Button, live_paragraph, paragraph};
use crate::reactive::{afresh, effect, memo, text, when};
use crate::store::{HuntStore, Locker, Quarry, Suite};

const CLOCK_CHECK_MS: u32 = 15_000;

pub(crate) fn page() -> AnyView {
    let daily = Locker::open().daily;
    let clock = RwSignal::new(clock::today());
    let check_clock = move || clock.set(clock::today());
    StoredValue::new_local(Interval::new(CLOCK_CHECK_MS, check_clock));
    // A click is heard here before the grid hears it, so a first shot is never at yesterday's fleet.
    for event in ["visibilitychange", "pointerdown", "focusin"] {
        dom::on_window(event, move |_| check_clock());
    }
    let today = memo(move || clock.get());
    let shown = RwSignal::new(daily.peek().date_to_show(today.get_untracked()));
    // A try belongs to the date on which it starts, so one that has not started follows the clock.
    effect(move || {
        let (today, date) = (today.get(), shown.get_untracked());
        if date != today && daily.peek().game(date).record.moves().is_empty() {
            shown.set(today);
        }
    });
    afresh(text(move || shown.get().to_string()), move || hunt(shown.get(), today, shown))
}

fn hunt(date: Date, today: Signal<Date>, shown: RwSignal<Date>) -> AnyView {
    let (daily, voice) = (Locker::open().daily, &Suite::current().voice);
    let share = Callback::new(move |()| {
        if let Some(boast) = daily.peek().boast(date, today.get()) {
            voice.share(boast, "Result copied. It gives nothing away.");
        }
    });
    let streak = text(move || {
        let daily = daily.read();
        format!(
            "Streak: {}. Fleets sunk: {}.",
            counted(daily.streak(today.get()), "day"),
            daily.days_sunk()
        )
    });
    let to_today = when(
        move || today.get() != date,
        move || {
            view! { <div class="actions"><Button label="Today’s fleet" on_press=move || shown.set(today.get()) /></div> }.into_any()
        },
    );
    let notes = view! {
        {to_today}
        {live_paragraph("figure", streak)}
        {paragraph("muted", "Everyone hunts the same fleet on the same date. You have one try, without hints, and can leave it and come back.")}
    };
    layout(HuntStore::new(Quarry::Daily(date)), date.in_words(), share, notes.into_any())
}
