//! The strip under the board: whose turn it is, and at the end the result.

use leptos::prelude::*;

use super::{PageParts, ResultMessage};
use crate::store::Headline;
use crate::words::{sentence, sentences, t};

#[component]
pub fn TurnLine<S: PageParts>(
    store: S,
    /// What to say while nothing is more pressing.
    #[prop(into)]
    prompt: Signal<Headline>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let standing = store.standing();
    let noting_help = move |mut headline: Headline| {
        if standing.read().is_assisted {
            headline.detail = sentences([sentence(headline.detail), sentence(t!("assisted-game"))]);
        }
        headline
    };
    let headline = Memo::new(move |_| noting_help(store.headline(prompt.get())));
    let ending = Memo::new(move |_| {
        standing.with(|now| Some((now.outcome?, now.is_won_here(), now.is_lost_here())))
    });
    let result = move |(outcome, is_cheered, is_defeat)| {
        let headline = move || noting_help(standing.get().result.unwrap_or_default());
        view! {
            <ResultMessage outcome is_cheered is_defeat headline>{store.result_actions()}</ResultMessage>
        }
    };
    view! {
        <div class="turn-line" class:over=move || ending.get().is_some()>
            <TurnWords headline />
            <div class="turn-actions">
                {children.map(|children| children())}
                {store.turn_actions()}
            </div>
            {move || ending.get().map(result)}
        </div>
    }
}

#[component]
pub fn TurnWords(#[prop(into)] headline: Signal<Headline>) -> impl IntoView {
    view! {
        <div class="turn-words">
            <p class="turn">{move || headline.get().title}</p>
            <p class="turn-detail">{move || headline.get().detail}</p>
        </div>
    }
}
