//! The page that offers today's puzzle and each game's set.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_study::puzzles::{GAMES, Progress};
use quadrille_table::Route;

use crate::components::{DailyPuzzleLink, StreakBadge};
use crate::games::listing;
use crate::store::{AppStore, Saved};
use crate::words::{game_title, t};

#[component]
pub fn ChoicePage() -> impl IntoView {
    let progress = AppStore::from_context().open::<Progress>(Progress::NAME);
    view! {
        <div class="home puzzle-choice">
            <p class="tagline">{t!("puzzles-tagline")}</p>
            <div class="today"><div class="dailies"><DailyPuzzleLink /><StreakBadge /></div></div>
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
        <section class="extra">
            <div class="picture" aria-hidden="true" inner_html=listing(game).picture />
            <h2><a href=Route::Puzzles(Some(game.slug().into())).href()>{game_title(game)}</a></h2>
            <p>{standing}</p>
        </section>
    }
}
