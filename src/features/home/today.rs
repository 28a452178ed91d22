//! The strip at the top of the home page: the daily fleet and puzzle, their streak, and games to continue.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::battleship::{Challenges, Daily};
use quadrille_table::{DISTANT_GAMES, OnceADay, Route};

use super::distant_games::DistantGames;
use crate::browser::clock;
use crate::components::ui::{Icon, icons};
use crate::components::{DailyPuzzleLink, Loader, OnDemand, StreakBadge, on_demand};
use crate::store::AppStore;
use crate::words::{game_title, t};

const DISTANT_LIST: Loader<()> = on_demand!(friend_list, |_: ()| view! { <DistantGames /> });

#[component]
pub fn Today() -> impl IntoView {
    let saved_data = AppStore::from_context().saved_data;
    view! {
        <section class="today" aria-label=t!("today")>
            <div class="dailies"><DailyFleetLink /><DailyPuzzleLink /><StreakBadge /></div>
            <Show when=move || saved_data.holds(DISTANT_GAMES)>
                <OnDemand load=DISTANT_LIST input=() />
            </Show>
            <GamesToContinue />
        </section>
    }
}

#[component]
fn DailyFleetLink() -> impl IntoView {
    let (daily, today) =
        (AppStore::from_context().open::<Daily>(Daily::NAME), clock::follow_date());
    let date = Memo::new(move |_| daily.read().date_to_show(today.get()));
    let title =
        move || if date.get() == today.get() { t!("daily-today") } else { t!("daily-yesterday") };
    let progress = move || {
        let (daily, date) = (daily.read(), date.get());
        match daily.game(date).record.moves().len() {
            shots if daily.is_sunk(date) => t!("hunt-won", shots = shots),
            0 => t!("today-waiting"),
            shots => t!("today-begun", shots = shots),
        }
    };
    view! {
        <a class="daily" href=Route::Daily.href()>
            <Icon outline=icons::CALENDAR />
            <span><strong>{title}</strong> " " <span>{progress}</span></span>
        </a>
    }
}

#[component]
fn GamesToContinue() -> impl IntoView {
    let app = AppStore::from_context();
    let challenges = app.open::<Challenges>(Challenges::NAME);
    let games = move || {
        let at_tables = GameId::ALL.iter().filter(|&&game| app.table(game).read().is_under_way());
        let hunt =
            challenges.read().unfinished().next().map(|hunt| Route::Challenge(hunt.after(0)));
        let games = at_tables.map(|&game| (Route::Play(game).href(), game_title(game)));
        games.chain(hunt.map(|hunt| (hunt.href(), t!("title-challenge")))).collect::<Vec<_>>()
    };
    view! {
        <For each=games key=|(href, _)| href.clone() let((href, title))>
            <a class="continue" href=href>
                <span>{t!("continue")}</span> " " <strong>{title}</strong>
            </a>
        </For>
    }
}
