use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Controller;

use crate::words::{strength_name, t};

/// A game's strengths as rising steps, filled in up to the best beaten unaided, if there is one.
#[component]
pub fn Ladder(game: GameId, #[prop(into)] best: Signal<Option<Controller>>) -> impl IntoView {
    let step = move |strength: Controller| {
        let is_climbed = move || best.get().is_some_and(|best| strength.level() <= best.level());
        view! { <i class:climbed=is_climbed /> }
    };
    view! {
        <ShowLet some=move || best.get() let:best>
            <p class="ladder">
                <span class="steps" aria-hidden="true">
                    {Controller::ladder(game.default_variant()).map(step).collect_view()}
                </span>
                {t!("ladder-beaten", strength = strength_name(best))}
            </p>
        </ShowLet>
    }
}
