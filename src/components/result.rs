//! The message that pops up over the turn line, leaving the board in view.

use leptos::prelude::*;
use quadrille_engine::{Outcome, Seat};
use quadrille_table::{Route, Transcript};

use super::TurnWords;
use super::ui::{Button, icons};
use crate::browser::address;
use crate::store::Headline;
use crate::words::t;

const SPARKS: usize = 18;

#[component]
pub fn ResultMessage(
    outcome: Outcome,
    is_cheered: bool,
    /// Someone here has lost, and nobody here has won.
    #[prop(optional)]
    is_defeat: bool,
    #[prop(into)] headline: Signal<Headline>,
    /// Its buttons.
    children: Children,
) -> impl IntoView {
    let result = match outcome {
        Outcome::Won(Seat::First) => "player-1",
        Outcome::Won(Seat::Second) => "player-2",
        Outcome::Draw => "draw",
    };
    view! {
        <section
            class="result"
            class:cheered=is_cheered
            class:defeat=is_defeat
            aria-label=t!("result")
            data-result=result
        >
            <TurnWords headline />
            <div class="turn-actions">{children()}</div>
            {is_cheered.then(Confetti)}
        </section>
    }
}

#[component]
pub fn ReviewButton(#[prop(into)] game: Signal<Option<Transcript>>) -> impl IntoView {
    let review =
        move || game.get().into_iter().for_each(|game| address::go_to(&Route::Review(game)));
    view! {
        <Show when=move || game.read().is_some()>
            <Button icon=icons::MAGNIFIER on_press=review>{t!("review")}</Button>
        </Show>
    }
}

#[component]
fn Confetti() -> impl IntoView {
    let spark = |number| view! { <i style=format!("--number:{number}") /> };
    view! { <div class="confetti" aria-hidden="true">{(0..SPARKS).map(spark).collect_view()}</div> }
}
