use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::{Climb, Controller, Route};

use crate::browser::address;
use crate::store::AppStore;
use crate::words::{climb_words, strength_name, t};

/// A game's strengths as rising steps, filled in up to the best beaten unaided. It leads to a game
/// against the player's rung.
#[component]
pub fn Ladder(game: GameId, best: Option<Controller>, climb: Climb) -> impl IntoView {
    let app = AppStore::from_context();
    let step = move |strength: Controller| {
        let is_climbed = best.is_some_and(|best| strength.level() <= best.level());
        view! { <i class:climbed=is_climbed /> }
    };
    let words = match best.filter(|_| climb != Climb::Tied) {
        Some(best) => t!("ladder-beaten", strength = strength_name(best)),
        None => climb_words(climb),
    };
    view! {
        <a class="ladder" href=address::href(&Route::Play(game)) on:click=move |_| app.offer_rung(game)>
            <span class="steps" aria-hidden="true">
                {Controller::ladder(game.default_variant()).map(step).collect_view()}
            </span>
            {words}
        </a>
    }
}
