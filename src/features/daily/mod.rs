//! One fleet a day, the same for everyone.

#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::battleship::Report;
use quadrille_table::battleship::Daily;
use quadrille_table::{Date, Route};

use crate::browser::address;
use crate::components::ui::{Keyed, Tile};
use crate::components::{Loader, OtherDay, on_demand};
use crate::games::battleship::{HuntPage, reports_of};
use crate::store::{AppStore, DailyDate, Saved, daily_streak};
use crate::words::{self, decimal, t};

pub const PAGE: Loader<()> = on_demand!(daily, |_: ()| view! { <DailyPage /> });

const SQUARES_PER_LINE: usize = 10;

#[component]
fn DailyPage() -> impl IntoView {
    let daily = AppStore::from_context().open::<Daily>(Daily::NAME);
    let day = DailyDate::new(move || daily.read().clone());
    view! { <Keyed key=move || day.shown.get()><DailyHunt daily day /></Keyed> }
}

#[component]
fn DailyHunt(daily: Saved<Daily>, day: DailyDate) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let (date, today) = (day.shown.get_untracked(), day.today);
    let fire = move |cell| daily.update(|daily| daily.fire(date, today.get_untracked(), cell));
    let streak = daily_streak();
    let streak = move || streak.read().days(today.get());
    let share = move |par| {
        let text = share_text(&daily.read(), date, streak(), par);
        announcer.share(text, t!("daily-copied"));
    };
    let game = Memo::new(move |_| daily.read().game(date));
    let note = move || {
        if daily.read().is_sunk(today.get()) {
            Some(t!("daily-tomorrow"))
        } else {
            // The rules speak of today's fleet.
            (date == today.get()).then(|| t!("daily-rules"))
        }
    };
    let about = move || view! { <p class="legend">{note}</p> };
    let sunk = move || daily.read().sunk().len().to_string();
    view! {
        <HuntPage title=words::date(date) game on_fire=fire on_share=share about>
            <Show when=move || game.read().outcome().is_some()>
                <p>{t!("daily-of-day", date = words::date(date))}</p>
                <div class="tiles">
                    <Tile label=t!("daily-streak") figure=move || streak().to_string() />
                    <Tile label=t!("daily-sunk") figure=sunk />
                </div>
            </Show>
            <OtherDay date=day today=t!("daily-today") yesterday=t!("daily-yesterday") />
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
    lines.push(address::href(&Route::Daily));
    lines.join("\n")
}
