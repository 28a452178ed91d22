use leptos::prelude::*;
use quadrille_table::Controller;

use crate::words::{strength_name, t};

/// The strengths as rising steps, filled in up to the best that has been beaten unaided, if any has.
#[component]
pub fn Ladder(#[prop(into)] best: Signal<Option<Controller>>) -> impl IntoView {
    let step = move |strength: Controller| {
        let is_climbed =
            move || best.get().is_some_and(|best| strength.ladder_index() <= best.ladder_index());
        view! { <i class:climbed=is_climbed /> }
    };
    view! {
        <ShowLet some=move || best.get() let:best>
            <p class="ladder">
                <span class="steps" aria-hidden="true">
                    {Controller::LADDER.map(step).collect_view()}
                </span>
                {t!("ladder-beaten", strength = strength_name(best))}
            </p>
        </ShowLet>
    }
}
