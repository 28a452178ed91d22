//! One fleet a day, the same for everyone.

#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_battleship_saves::Daily;
use quadrille_engine::Seat;
use quadrille_engine::battleship::Report;
use quadrille_table::{Date, Route};

use crate::browser::{address, clock};
use crate::components::ui::{Button, Keyed, Tile};
use crate::components::{Loader, on_demand};
use crate::games::battleship::{HuntPage, reports_of};
use crate::store::{AppStore, Saved, daily_streak};
use crate::words::{self, decimal, t};

pub const PAGE: Loader<()> = on_demand!(daily, |_: ()| view! { <DailyPage /> });

const SQUARES_PER_LINE: usize = 10;

#[component]
fn DailyPage() -> impl IntoView {
    let daily = AppStore::from_context().open::<Daily>(Daily::NAME);
    let today = clock::follow_date();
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
    let streak = daily_streak();
    let streak = move || streak.read().days(today.get());
    let share = move |par| {
        let text = share_text(&daily.read(), date, streak(), par);
        announcer.share(text, t!("daily-copied"));
    };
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
    let game = Memo::new(move |_| daily.read().game(date));
    let note = move || {
        if daily.read().is_sunk(today.get()) { t!("daily-tomorrow") } else { t!("daily-rules") }
    };
    let sunk = move || daily.read().sunk().len().to_string();
    view! {
        <HuntPage title=words::date(date) game on_fire=fire on_share=share>
            <ShowLet some=other_day let((day, label))>
                <div class="actions">
                    <Button on_press=move || on_choose_date.run(day)>{label}</Button>
                </div>
            </ShowLet>
            <Show when=move || !daily.read().sunk().is_empty()>
                <div class="tiles">
                    <Tile label=t!("daily-streak") figure=move || streak().to_string() />
                    <Tile label=t!("daily-sunk") figure=sunk />
                </div>
            </Show>
            <p class="muted">{note}</p>
        </HuntPage>
    }
}

/// A finished try as text for a chat. It tells how the shots went, but nothing of where.
fn share_text(daily: &Daily, date: Date, streak: usize, par: Option<f64>) -> String {
    let reports = reports_of(&daily.game(date).record, Seat::First);
    let shots = reports.len();
    let mut lines =
        vec![t!("daily-share", date = words::date(date), shots = shots, streak = streak)];
    lines.extend(par.map(|par| t!("daily-share-par", par = decimal(par))));
    // Marking the sinkings would tell the ships' order, and which of them touch.
    let square = |report: &Report| if report.is_hit() { '🟥' } else { '🟦' };
    lines.extend(reports.chunks(SQUARES_PER_LINE).map(|line| line.iter().map(square).collect()));
    lines.push(address::link_to(&Route::Daily));
    lines.join("\n")
}
