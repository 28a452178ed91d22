use leptos::prelude::*;
use quadrille_engine::Outcome;
use quadrille_table::{Entry, Kind, Results, Route};

use super::result_bar::opponent_name;
use crate::browser::{address, clock};
use crate::components::ui::Button;
use crate::games;
use crate::store::{Names, Saved};
use crate::words::{self, t};

const LISTED_AT_FIRST: usize = 10;

#[component]
pub fn RecentGames(results: Saved<Results>) -> impl IntoView {
    let most = RwSignal::new(LISTED_AT_FIRST);
    let count = move || results.read().finished().count();
    let items = move || {
        let entries: Vec<Entry> = results.read().finished().take(most.get()).cloned().collect();
        entries.into_iter().map(|entry| view! { <RecentGame entry /> }).collect_view()
    };
    view! {
        <Show when=move || { count() > 0 }>
            <section class="sheet-of-paper">
                <h2>{t!("recent-games")}</h2>
                <ul class="recent">{items}</ul>
                <Show when=move || { count() > most.get() }>
                    <Button on_press=move || most.set(Results::KEPT)>
                        {t!("recent-show-all")}
                    </Button>
                </Show>
            </section>
        </Show>
    }
}

#[component]
fn RecentGame(entry: Entry) -> impl IntoView {
    let (names, kind) = (Names::of_entry(&entry), Kind::of(&entry));
    let Entry { game, at, assisted, .. } = entry;
    let result = match (game.outcome().and_then(Outcome::winner), game.only_person()) {
        (Some(winner), Some(person)) if winner == person => t!("recent-won"),
        (Some(_), Some(_)) => t!("recent-lost"),
        (Some(winner), None) => t!("recent-won-by", seat = names.of(winner)),
        (None, _) => t!("recent-drawn"),
    };
    let seat = game.only_person().unwrap_or_default();
    let count = game.record.moves_by(seat);
    let length = if game.record.hits(seat).is_some() {
        t!("shot-count", shots = count)
    } else {
        t!("move-count", moves = count)
    };
    let details = [
        Some(opponent_name(&kind)),
        Some(length),
        game.out_of_time.0.contains(&true).then(|| t!("recent-on-time")),
        clock::date_at(at).map(words::date),
        assisted.then(|| t!("assisted")),
    ];
    let heading = t!("recent-game", game = games::title(game.variant()), result = result);
    view! {
        <li>
            <div>
                <p>{heading}</p>
                <p class="muted">{details.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</p>
            </div>
            <a class="button" href=address::href(&Route::Review(game))>{t!("review")}</a>
        </li>
    }
}
