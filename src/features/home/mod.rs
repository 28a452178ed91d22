#[cfg(test)]
mod tests;

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Controller, Route, Table};

use crate::components::HowToPlay;
use crate::components::ui::Button;
use crate::games::listing;
use crate::store::AppStore;
use crate::words::{game_title, t};

#[component]
pub fn Home() -> impl IntoView {
    view! {
        <div class="home">
            <p class="tagline">{t!("home-tagline")}</p>
            <div class="cards">{GameId::ALL.iter().map(|&game| view! { <GameCard game /> }).collect_view()}</div>
            <div class="extras">
                <Extra route=Route::Daily title=t!("title-daily") blurb=t!("home-daily") />
                <Extra route=Route::NewChallenge title=t!("home-challenge-title") blurb=t!("home-challenge") />
                <Extra route=Route::Learn title=t!("title-learn") blurb=t!("home-learn") />
            </div>
        </div>
    }
}

#[component]
fn GameCard(game: GameId) -> impl IntoView {
    let (app, listing) = (AppStore::from_context(), listing(game));
    let is_under_way = Memo::new(move |_| app.table(game).read().is_under_way());
    let play_computer =
        move || app.start_game(game, |table, id| table.start_against(usual_computer(table), id));
    let play_friend =
        move || app.start_game(game, |table, id| table.start_against(Controller::Person, id));
    let href = move || Route::Play(game).href();
    view! {
        <article class="card" aria-label=game_title(game)>
            <a class="picture" href=href() tabindex="-1" aria-hidden="true" inner_html=listing.picture />
            <div class="card-words">
                <h2><a href=href()>{game_title(game)}</a></h2>
                <p>{listing.blurb()}</p>
            </div>
            <div class="actions">
                <Show when=move || is_under_way.get()>
                    <a class="button primary" href=href()>{t!("continue")}</a>
                </Show>
                <Button class=Signal::derive(move || if is_under_way.get() { "" } else { "primary" }) on_press=play_computer>
                    {t!("play-the-computer")}
                </Button>
                <Button on_press=play_friend>{t!("play-a-friend")}</Button>
            </div>
            <HowToPlay game />
        </article>
    }
}

/// Clever, at whatever strength it was last given at this table.
fn usual_computer(table: &Table) -> Controller {
    table
        .players()
        .0
        .into_iter()
        .rfind(|player| player.has_strength())
        .unwrap_or(Controller::CLEVER)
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
