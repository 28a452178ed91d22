mod distant_games;
mod game_tile;
#[cfg(test)]
mod tests;
mod today;

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Route, best_beaten};

use self::game_tile::GameTile;
use self::today::Today;
use crate::store::AppStore;
use crate::words::t;

#[component]
pub fn Home() -> impl IntoView {
    let results = AppStore::from_context().load_results();
    let tallies = Memo::new(move |_| results.read().tallies());
    let tile = |&game| view! { <GameTile game best=move || best_beaten(&tallies.read(), game) /> };
    view! {
        <div class="home">
            <p class="tagline">{t!("home-tagline")}</p>
            <Today />
            <div class="games">{GameId::ALL.iter().map(tile).collect_view()}</div>
            <div class="extras">
                <Extra
                    route=Route::NewChallenge
                    title=t!("home-challenge-title")
                    blurb=t!("home-challenge")
                />
                <Extra route=Route::Analysis(None) title=t!("title-analysis") blurb=t!("home-analysis") />
                <Extra route=Route::Learn title=t!("title-learn") blurb=t!("home-learn") />
            </div>
        </div>
    }
}

#[component]
fn Extra(route: Route, title: String, blurb: String) -> impl IntoView {
    view! {
        <section class="extra">
            <h2><a href=route.href()>{title}</a></h2>
            <p>{blurb}</p>
        </section>
    }
}
