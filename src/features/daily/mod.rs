//! One fleet a day, the same for everyone.

#[cfg(test)]
mod tests;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use quadrille_battleship_saves::Daily;
use quadrille_engine::Seat;
use quadrille_table::Date;
use web_sys::Event;

use crate::browser::{clock, dom};
use crate::components::ui::{Button, Keyed};
use crate::components::{Loader, on_demand};
use crate::games::battleship::{HuntPage, reports_of};
use crate::store::{AppStore, Saved};
use crate::words::{self, t};

pub const PAGE: Loader<()> = on_demand!(daily, |_: ()| view! { <DailyPage /> });

const CLOCK_CHECK_MS: u32 = 15_000;
const SQUARES_PER_LINE: usize = 10;

#[component]
fn DailyPage() -> impl IntoView {
    let daily = AppStore::from_context().open::<Daily>(Daily::NAME);
    let today = follow_date();
    let chosen = RwSignal::new(daily.read().date_to_show(today.get()));
    // A try belongs to the date on which it starts, so one that has not started follows the clock.
    let shown = Memo::new(move |_| {
        if daily.read().is_open(chosen.get(), today.get()) { chosen.get() } else { today.get() }
    });
    let choose = move |date| chosen.set(date);
    view! {
        <Keyed key=move || shown.get().to_string()>
            <DailyHunt daily date=shown.get_untracked() today on_choose_date=choose />
        </Keyed>
    }
}

fn follow_date() -> Memo<Date> {
    let now = RwSignal::new(clock::today());
    StoredValue::new_local(Interval::new(CLOCK_CHECK_MS, move || now.set(clock::today())));
    // These come before the click itself, so a shot is never at a fleet whose day has passed.
    for event in ["visibilitychange", "pointerdown", "focusin"] {
        dom::on_window(event, move |_: &Event| now.set(clock::today()));
    }
    Memo::new(move |_| now.get())
}

#[component]
fn DailyHunt(
    daily: Saved<Daily>,
    date: Date,
    today: Memo<Date>,
    #[prop(into)] on_choose_date: Callback<Date>,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    // Even a try that the clock chose must stay on show at midnight.
    let fire = move |cell| {
        on_choose_date.run(date);
        daily.update(|daily| daily.fire(date, clock::today(), cell))
    };
    let share =
        move || announcer.share(share_text(&daily.read(), date, today.get()), t!("daily-copied"));
    let other_day = move || {
        let today = today.get();
        let yesterday =
            today.previous().filter(|&yesterday| daily.read().is_open(yesterday, today));
        if date == today {
            Some((yesterday?, t!("daily-yesterday")))
        } else {
            Some((today, t!("daily-today")))
        }
    };
    let record = move || {
        t!(
            "daily-record",
            streak = daily.read().streak(today.get()),
            sunk = daily.read().days_sunk()
        )
    };
    view! {
        <HuntPage title=words::date(date) game=Memo::new(move |_| daily.read().game(date)) on_fire=fire on_share=share>
            <ShowLet some=other_day let((day, label))>
                <div class="actions"><Button on_press=move || on_choose_date.run(day)>{label}</Button></div>
            </ShowLet>
            <p class="figure">{record}</p>
            <p class="muted">{t!("daily-rules")}</p>
        </HuntPage>
    }
}

/// A finished try as text for a chat. It tells how the shots went, but nothing of where.
fn share_text(daily: &Daily, date: Date, today: Date) -> String {
    let reports = reports_of(&daily.game(date).record, Seat::First);
    let heading = t!(
        "daily-share",
        date = words::date(date),
        shots = reports.len(),
        streak = daily.streak(today)
    );
    // Marking the sinkings would tell the ships' order, and which of them touch.
    let lines = reports
        .chunks(SQUARES_PER_LINE)
        .map(|line| line.iter().map(|report| if report.is_hit() { '🟥' } else { '🟦' }).collect());
    std::iter::once(heading).chain(lines).collect::<Vec<String>>().join("\n")
}
