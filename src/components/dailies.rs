//! What shows the dailies on more than one page.

use leptos::prelude::*;
use quadrille_study::puzzles::{DailyPuzzles, Progress};
use quadrille_table::battleship::Daily;
use quadrille_table::{OnceADay, Route};

use super::ui::{Button, Icon, icons};
use crate::browser::{address, clock};
use crate::store::{AppStore, DailyDate, daily_streak};
use crate::words::t;

/// The ways into today's puzzle and fleet, and the streak that they keep going.
#[component]
pub fn Dailies(
    /// Stands in place of the one puzzle that suits the player.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let puzzles = children.map_or_else(|| view! { <PuzzleLink /> }.into_any(), |own| own());
    view! {
        <section class="today" aria-label=t!("today")>
            {puzzles}
            <FleetLink />
            <StreakBadge />
        </section>
    }
}

#[component]
fn PuzzleLink() -> impl IntoView {
    let (app, today) = (AppStore::from_context(), clock::follow_date());
    let dailies = app.open::<DailyPuzzles>(DailyPuzzles::NAME);
    let progress = app.open::<Progress>(Progress::NAME);
    let offer = Memo::new(move |_| progress.read().daily_to_offer(today.get()));
    let date = Memo::new(move |_| offer.get().date);
    let title = move || {
        if date.get() == today.get() { t!("puzzle-today") } else { t!("puzzle-yesterday") }
    };
    let is_done = move || dailies.read().solved().contains(&date.get());
    let about = move || if is_done() { t!("puzzle-solved") } else { t!("today-puzzle-about") };
    let route = Signal::derive(move || offer.get().level.route());
    view! { <DailyLink route icon=icons::PUZZLE title about is_done /> }
}

#[component]
fn FleetLink() -> impl IntoView {
    let (app, today) = (AppStore::from_context(), clock::follow_date());
    let daily = app.open::<Daily>(Daily::NAME);
    let date = Memo::new(move |_| daily.read().date_to_show(today.get()));
    let title =
        move || if date.get() == today.get() { t!("daily-today") } else { t!("daily-yesterday") };
    let is_done = move || daily.read().is_sunk(date.get());
    let about = move || match daily.read().game(date.get()).record.moves().len() {
        shots if is_done() => t!("hunt-won", shots = shots),
        0 => t!("today-fleet-about"),
        shots => t!("today-begun", shots = shots),
    };
    view! { <DailyLink route=Route::Daily icon=icons::CALENDAR title about is_done /> }
}

#[component]
fn DailyLink(
    #[prop(into)] route: Signal<Route>,
    icon: &'static str,
    #[prop(into)] title: Signal<String>,
    #[prop(into)] about: Signal<String>,
    #[prop(into)] is_done: Signal<bool>,
) -> impl IntoView {
    view! {
        <a class="daily" class:done=is_done href=move || address::href(&route.read())>
            <Icon outline=move || if is_done.get() { icons::TICK } else { icon } />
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

/// Nothing, until there is a streak.
#[component]
pub fn StreakBadge() -> impl IntoView {
    let (streak, today) = (daily_streak(), clock::follow_date());
    let days = Memo::new(move |_| streak.read().days(today.get()));
    view! {
        <Show when=move || { days.get() > 0 }>
            <span class="streak">
                <Icon outline=icons::FLAME />
                {move || t!("today-streak", days = days.get())}
            </span>
        </Show>
    }
}
