//! Today's puzzle and the streak, which the home page and the puzzles' page both show.

use leptos::prelude::*;
use quadrille_puzzles::DailyPuzzles;
use quadrille_table::Route;

use super::ui::{Icon, icons};
use crate::browser::clock;
use crate::store::{AppStore, daily_streak};
use crate::words::{game_title, t};

#[component]
pub fn DailyPuzzleLink() -> impl IntoView {
    let (dailies, today) =
        (AppStore::from_context().open::<DailyPuzzles>(DailyPuzzles::NAME), clock::follow_date());
    let is_solved = move || dailies.read().solved().contains(&today.get());
    let about = move || {
        if is_solved() { t!("puzzle-solved") } else { game_title(DailyPuzzles::game(today.get())) }
    };
    view! {
        <a class="daily" href=Route::Puzzles(Some(DailyPuzzles::PATH.into())).href()>
            <Icon outline=move || if is_solved() { icons::TICK } else { icons::PUZZLE } />
            <span><strong>{t!("puzzle-today")}</strong> " " <span>{about}</span></span>
        </a>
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
