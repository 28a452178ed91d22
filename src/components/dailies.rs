//! What shows the dailies on more than one page.

use leptos::prelude::*;
use quadrille_study::puzzles::{DailyPuzzles, Progress};
use quadrille_table::{OnceADay, Route};

use super::ui::{Button, Icon, icons};
use crate::browser::clock;
use crate::store::{AppStore, DailyDate, daily_streak};
use crate::words::{game_title, t};

#[component]
pub fn DailyPuzzleLink() -> impl IntoView {
    let (app, today) = (AppStore::from_context(), clock::follow_date());
    let dailies = app.open::<DailyPuzzles>(DailyPuzzles::NAME);
    let progress = app.open::<Progress>(Progress::NAME);
    let date = Memo::new(move |_| progress.read().date_to_show(today.get()));
    let title = move || {
        if date.get() == today.get() { t!("puzzle-today") } else { t!("puzzle-yesterday") }
    };
    let is_solved = move || dailies.read().solved().contains(&date.get());
    let about = move || {
        if is_solved() { t!("puzzle-solved") } else { game_title(DailyPuzzles::game(date.get())) }
    };
    view! {
        <a class="daily" href=Route::Puzzles(Some(DailyPuzzles::PATH.into())).href()>
            <Icon outline=move || if is_solved() { icons::TICK } else { icons::PUZZLE } />
            <span><strong>{title}</strong> " " <span>{about}</span></span>
        </a>
    }
}

/// Leads from yesterday's try to today's and back, while both are within reach.
#[component]
pub fn OtherDay(date: DailyDate, today: String, yesterday: String) -> impl IntoView {
    move || {
        let other = date.other.get()?;
        let label = if other == date.today.get() { &today } else { &yesterday }.clone();
        Some(view! {
            <div class="actions"><Button on_press=move || date.choose(other)>{label}</Button></div>
        })
    }
}

#[component]
pub fn StreakBadge() -> impl IntoView {
    let (streak, today) = (daily_streak(), clock::follow_date());
    let days = Memo::new(move |_| streak.read().days(today.get()));
    view! {
        <span class="streak" class:alight=move || { days.get() > 0 }>
            <Icon outline=icons::FLAME />
            {move || t!("today-streak", days = days.get())}
        </span>
    }
}
