use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Climb, Controller, Route, Tally};

use crate::browser::address;
use crate::games::listing;
use crate::store::AppStore;
use crate::words::{climb_words, game_title, t};

/// Goes on with a game that is under way, or else starts one at the player's rung.
#[component]
pub fn GameTile(game: GameId, tallies: Memo<Vec<Tally>>) -> impl IntoView {
    let app = AppStore::from_context();
    let rung = move || app.profile.read().rung(game);
    let is_under_way = move || app.table(game).read().is_worth_continuing();
    let start = move |_| app.offer_game(game);
    let next = move || {
        if is_under_way() {
            Some(t!("continue"))
        } else if rung() == Controller::FIRST_RUNG {
            None
        } else if rung() != Controller::CLEVER {
            // Only the top rung needs the tallies, for which all saved games are replayed.
            Some(climb_words(Climb::ToBeat(rung())))
        } else {
            Some(climb_words(Climb::at(rung(), &tallies.read(), game)))
        }
    };
    view! {
        <a class="game-tile card" class:under-way=is_under_way href=address::href(&Route::Play(game)) on:click=start>
            <div class="picture" aria-hidden="true" inner_html=listing(game).picture />
            <h2>{game_title(game)}</h2>
            " "
            {move || next().map(|words| view! { <p>{words}</p> })}
        </a>
    }
}
