//! The one page of a game. The game brings its boards, and the store what depends on the opponent.

use leptos::prelude::*;
use quadrille_engine::{GameId, Seat};

use super::{HowToPlay, SettingsPanel, TurnLine};
use crate::store::{Headline, LiveGame};

/// The parts of the page that differ between [the table](super::table) and
/// [a distant game](super::distant).
pub trait PageParts: LiveGame {
    /// What stands above the game.
    fn banner(self) -> impl IntoView {}

    /// What the turn line says: the game's own prompt, unless something is more pressing.
    fn headline(self, prompt: Headline) -> Headline;

    /// The turn line's buttons while the game goes on.
    fn turn_actions(self) -> impl IntoView;

    /// And once it has a result.
    fn result_actions(self) -> impl IntoView;

    /// What a plate shows between its name and its counters.
    fn seat_details(self, seat: Seat) -> impl IntoView;

    /// What stands under the boards, with the game's own parts.
    fn controls(self, aside: ViewFn, tools: ViewFn) -> impl IntoView;

    /// What follows the plates, with the game's own folds.
    fn folds(self, own: ViewFn) -> impl IntoView;
}

#[component]
pub fn GamePage<S: PageParts>(
    store: S,
    #[prop(into)] class: Signal<String>,
    /// Whose turn it is, and what they are to do.
    #[prop(into)]
    prompt: Signal<Headline>,
    /// The game's own buttons in the turn line.
    #[prop(optional, into)]
    actions: ViewFn,
    /// What the table's message line shows while there is no message.
    #[prop(into)]
    aside: ViewFn,
    #[prop(into)] tools: ViewFn,
    rule_pictures: &'static [&'static str],
    #[prop(into)] folds: ViewFn,
    /// The boards.
    children: Children,
) -> impl IntoView {
    let game = GameId::of(store.standing().read_untracked().variant);
    let place = if store.at_table().is_some() { "" } else { " distant" };
    view! {
        {store.banner()}
        <div class=move || format!("play table {}{place}", class.read())>
            <TurnLine store prompt>{actions.run()}</TurnLine>
            {children()}
            {store.controls(aside, tools)}
            <SettingsPanel store>
                <HowToPlay game pictures=rule_pictures />
                {store.folds(folds)}
            </SettingsPanel>
        </div>
    }
}
