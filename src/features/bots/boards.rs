//! Any game's own board, as one seat sees it.

use leptos::prelude::*;
use quadrille_engine::{Cell, Game, GameId, Position, Seat};
use quadrille_table::Transcript;

use crate::components::lines::LineBoard;
use crate::games::battleship::{Scene, Sea, Waters, house_rules};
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
        let board = move |look| view! { <LineBoard look game on_choose readonly refused /> };
        return view! { <div class="bot-board active">{with_look(GameId::of(variant), board)}</div> }
            .into_any();
    }
    let sea = move |owner| Memo::new(move |_| scene(&game.read(), viewer, owner));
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

fn scene(game: &Transcript, viewer: Seat, owner: Seat) -> Scene {
    let position = game.record.position();
    let chart = if let Position::Battleship(battle) = position {
        battle.view(viewer)[owner].clone()
    } else if let Position::Hunt(hunt) = position {
        hunt.view(viewer)
    } else {
        return Scene::default();
    };
    Scene::new(chart, house_rules(game.variant()))
}
