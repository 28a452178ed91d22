use leptos::prelude::*;
use quadrille_distant::Round;
use quadrille_distant::room::{Match, Score};
use quadrille_engine::Seat;

use super::board::follow_game;
use super::opening::WATCH;
use super::store::RoomStore;
use super::words::{players, score_line};
use crate::browser::address;
use crate::components::art::GlyphPicture;
use crate::components::lines::{LineBoard, Look};
use crate::games::battleship::{Scene, Sea, Waters};
use crate::games::with_look;
use crate::words::t;

/// A game as a picture, with its players and any score. It leads to the game's own page.
#[component]
pub fn SmallBoard(id: Match) -> impl IntoView {
    let store = RoomStore::from_context();
    let game = follow_game(store, id);
    let round = Memo::new(move |_| game.read().series().round);
    let fixture =
        Memo::new(move |_| store.overview.read().fixtures().find(|it| it.id == id).cloned());
    let score = Memo::new(move |_| Some(fixture.read().as_ref()?.verdict?.score));
    let player = move |look: Option<&'static dyn Look>, seat: Seat| {
        // As the board draws it, since Gomoku may have stones, and its players may swap them.
        let token = move || {
            let glyph = look?.token_face(&round.read().transcript(None)?, seat).glyph?;
            Some(view! { <GlyphPicture glyph /> })
        };
        view! {
            <span
                class:to-move=move || score.get().is_none() && round.read().awaits(seat)
                class:winner=move || score.get() == Some(Score::Won(seat))
            >
                {token}
                <bdi>{move || game.read().name(seat)}</bdi>
            </span>
        }
    };
    let label =
        move || fixture.read().as_ref().map(|it| format!("{}: {}", t!("room-watch"), players(it)));
    let picture = move |look: Option<&'static dyn Look>, grids: AnyView| {
        let href = address::href(&store.route_to(&format!("{WATCH}{}", id.tag())));
        let names = Seat::BOTH.map(|seat| player(look, seat));
        view! { <a href=href aria-label=label>{names}</a> <div class="small-grids" inert>{grids}</div> }
    };
    let picture = if store.invitation.rules.has_secrets() {
        let seas = Seat::BOTH.map(|owner| view! { <SmallSea round owner /> });
        picture(None, seas.into_any()).into_any()
    } else {
        let game = Memo::new(move |_| {
            round.read().transcript(None).expect("a game without secrets always has a position")
        });
        let drawn = move |look: &'static dyn Look| {
            let board = view! { <div><LineBoard look game readonly=true /></div> };
            picture(Some(look), board.into_any())
        };
        with_look(store.invitation.game(), drawn).into_any()
    };
    view! {
        <li class="small-board card" class:decided=move || score.get().is_some()>
            {picture}
            {move || score.get().map(|score| view! { <strong class="score-line">{score_line(score)}</strong> })}
        </li>
    }
}

#[component]
fn SmallSea(round: Memo<Round>, owner: Seat) -> impl IntoView {
    let scene = Memo::new(move |_| {
        let round = round.read();
        let battle = round.battle().expect("only Battleship has secrets");
        Scene::new(battle.chart(owner), battle.rules())
    });
    view! { <div><Sea waters=Waters::Enemy scene readonly=true /></div> }
}
