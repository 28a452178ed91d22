//! The one page of a game. The game brings its boards, and the store what depends on the opponent.

use leptos::prelude::*;
use quadrille_engine::{GameId, Seat};

use super::name_fields::NameFields;
use super::ui::{MoreButton, Sheet};
use super::{HowToPlay, SettingsPanel, TurnLine};
use crate::store::{Headline, LiveGame};
use crate::words::t;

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

    fn seat_title(self, _seat: Seat, name: Signal<String>) -> impl IntoView {
        view! { <p class="name">{name}</p> }
    }

    /// The small line under it.
    fn seat_details(self, seat: Seat) -> impl IntoView;

    /// The quiet line under the turn line, which may show the game's `aside`.
    fn note(self, aside: ViewFn) -> impl IntoView;

    /// Three buttons at most, with the game's own. They stand before `More`.
    fn buttons(self, own: ViewFn) -> impl IntoView;

    /// What `More` opens, with the folds that every game has and the game's own.
    fn sheet(self, folds: ViewFn) -> impl IntoView;

    /// Whether its players may change their names.
    fn takes_names(self) -> bool {
        true
    }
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
    /// What the quiet line shows while there is no message.
    #[prop(into)]
    aside: ViewFn,
    /// The game's own buttons in the bottom row.
    #[prop(into)]
    tools: ViewFn,
    rule_pictures: &'static [&'static str],
    /// The game's own part of the sheet.
    #[prop(into)]
    folds: ViewFn,
    /// The boards.
    children: Children,
) -> impl IntoView {
    let game = GameId::of(store.standing().read_untracked().variant);
    let place = if store.at_table().is_some() { "" } else { " distant" };
    let shows_more = RwSignal::new(false);
    if let Some(table) = store.at_table() {
        table.computer.hold_while(shows_more);
    }
    let folds = ViewFn::from(move || {
        let names = store.takes_names().then(|| view! { <NameFields store /> });
        view! { <HowToPlay game pictures=rule_pictures /> {names} {folds.run()} }
    });
    view! {
        {store.banner()}
        <div class=move || format!("play table {}{place}", class.read())>
            <SettingsPanel store />
            {children()}
            <TurnLine store prompt>{actions.run()}</TurnLine>
            <div class="controls">{store.note(aside)}</div>
            <div class="tools">
                {store.buttons(tools)}
                <MoreButton is_open=shows_more />
            </div>
        </div>
        <Sheet is_open=shows_more title=t!("more")>{store.sheet(folds.clone())}</Sheet>
    }
}
