//! Any game's own board, as one seat sees it.

use leptos::prelude::*;
use quadrille_engine::{Cell, GameId, Seat};
use quadrille_table::Transcript;

use crate::browser::dom;
use crate::components::lines::LineBoard;
use crate::games::battleship::{Scene, Sea, Waters};
use crate::games::with_look;

#[component]
pub fn Boards(
    #[prop(into)] game: Signal<Transcript>,
    viewer: Seat,
    /// In Battleship, whether the viewer's own fleet is shown too.
    #[prop(optional)]
    shows_own: bool,
    #[prop(default = Callback::new(drop), into)] on_choose: Callback<Cell>,
    #[prop(into)] readonly: Signal<bool>,
    #[prop(optional, into)] refused: Signal<Option<Cell>>,
) -> impl IntoView {
    let variant = game.read_untracked().variant();
    if !variant.has_secrets() {
        let board = move |look| {
            come_into_view();
            view! { <LineBoard look game on_choose readonly refused /> }
        };
        return view! { <div class="bot-board active">{with_look(GameId::of(variant), board)}</div> }
            .into_any();
    }
    come_into_view();
    let sea = move |owner| Memo::new(move |_| Scene::seen_by(&game.read(), viewer, owner));
    let (theirs, own) = (sea(viewer.other()), sea(viewer));
    view! {
        <div class="bot-board active">
            <Sea waters=Waters::Enemy scene=theirs on_choose readonly refused />
        </div>
        <Show when=move || shows_own>
            <div class="bot-board own"><Sea waters=Waters::Own scene=own readonly=true /></div>
        </Show>
    }
    .into_any()
}

/// On a phone the board lies below the editor. Where its verdict does not fit too, that comes first.
fn come_into_view() {
    dom::bring_into_view_soon(".bot-board.active");
    dom::bring_into_view_soon(".bench-play .notice");
}
