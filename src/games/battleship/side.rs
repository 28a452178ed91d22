use leptos::prelude::*;
use quadrille_engine::battleship::Report;

use super::Waters;
use super::commentary::shots_words;
use crate::words::t;

/// One side of a game: a grid, with its fleet list and the latest shot at it.
#[component]
pub fn Side(
    waters: Waters,
    /// It is the side to act on next, which is large on a phone and takes the focus.
    #[prop(into)]
    is_active: Signal<bool>,
    /// Whose it is, where "yours" and "the enemy's" would not say.
    #[prop(into)]
    owner: Signal<Option<String>>,
    #[prop(into)] fleet: ViewFnOnce,
    /// Who fired at it last, and what came of that.
    #[prop(into)]
    latest: Signal<(String, Vec<Report>)>,
    children: Children,
) -> impl IntoView {
    let heading =
        move || owner.get().map_or_else(|| waters.name(), |name| t!("seats-waters", name = name));
    let latest = move || {
        let (who, shots) = latest.get();
        (!shots.is_empty()).then(|| t!("latest-shots", who = who, shots = shots_words(&shots)))
    };
    view! {
        <div
            class=if waters == Waters::Own { "side own" } else { "side enemy" }
            class:active=is_active
            class:aside=move || !is_active.get()
        >
            <h2>{heading}</h2>
            <div class="waters">{children()}</div>
            <div class="side-notes">{fleet.run()} <p class="latest-shot">{latest}</p></div>
        </div>
    }
}
