//! The page that offers today's puzzle and fleet, and each game's set.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::puzzles::{GAMES, Progress};
use quadrille_table::Route;

use crate::browser::address;
use crate::components::Dailies;
use crate::games::listing;
use crate::store::{AppStore, Saved};
use crate::words::{game_title, t};

#[component]
pub fn ChoicePage() -> impl IntoView {
    let progress = AppStore::from_context().open::<Progress>(Progress::NAME);
    view! {
        <div class="menu-page puzzle-choice">
            <Dailies />
            <p class="tagline">{t!("puzzles-tagline")}</p>
            <div class="puzzle-sets">{GAMES.map(|game| view! { <SetTile game progress /> })}</div>
        </div>
    }
}

#[component]
fn SetTile(game: GameId, progress: Saved<Progress>) -> impl IntoView {
    let standing = move || {
        let standing = progress.read().standing(game);
        if standing.is_rated() {
            t!("puzzles-standing", rating = standing.rating, solved = standing.solved())
        } else {
            t!("puzzles-about", game = game.slug())
        }
    };
    view! {
        <a class="card" href=address::href(&Route::Puzzles(Some(game.slug().into())))>
            <div class="picture" aria-hidden="true" inner_html=listing(game).picture />
            <h2>{game_title(game)}</h2>
            " "
            <p class="muted">{standing}</p>
        </a>
    }
}
