use leptos::prelude::*;
use quadrille_engine::protocol::Insight;
use quadrille_engine::{Cell, Variant};
use quadrille_table::{Token, Transcript};
use web_sys::KeyboardEvent;

use super::highlights::{self, Highlight};
use super::values::write_value;
use super::{Look, Paper, Scene};
use crate::browser::{dom, keyboard};
use crate::components::art::{self, Drawing, Ruling, Stroke};
use crate::components::review::insight::{Bands, describe_bands, mark_play};
use crate::components::ui::Fold;
use crate::components::{Board, Face, OneTapChoice};
use crate::store::{Annotations, AppStore};
use crate::words::t;

/// The board of a game of X and O. It keeps the size that the game has when it is built.
#[component]
pub fn LineBoard(
    look: &'static dyn Look,
    #[prop(into)] game: Signal<Transcript>,
    #[prop(optional, into)] annotations: Signal<Annotations>,
    #[prop(optional, into)] highlights: Signal<Vec<(Cell, Highlight)>>,
    #[prop(optional, into)] shows_view: Signal<bool>,
    /// How many of the last moves are only foreseen.
    #[prop(optional, into)]
    foreseen: Signal<usize>,
    /// The idea behind the last move, in a review.
    #[prop(optional, into)]
    insight: Signal<Option<Insight>>,
    #[prop(default = Callback::new(drop), into)] on_choose: Callback<Cell>,
    #[prop(optional, into)] readonly: Signal<bool>,
    #[prop(optional, into)] refused: Signal<Option<Cell>>,
) -> impl IntoView {
    let size = game.read_untracked().variant().size();
    let Paper { class, inked_every, nearest } = look.paper(size);
    let profile = AppStore::from_context().profile;
    let one_tap = move || profile.read().one_tap;
    let pointed = RwSignal::new(None);
    // After a change of rules, this board lives on for a moment with a game that does not fit it.
    let faces = Memo::new(move |before: Option<&Vec<Face>>| match before {
        Some(before) if game.read().variant().size() != size => before.clone(),
        _ => {
            let game = game.read();
            let mut faces =
                faces(look, &game, &annotations.read(), shows_view.get(), foreseen.get());
            highlights::show(look, &game, &mut faces, &highlights.read());
            if let Some(insight) = &*insight.read() {
                mark_play(&mut faces, &game, insight);
                describe_bands(&mut faces, size, insight);
            }
            faces
        }
    });
    let manner = Memo::new(move |_| look.manner(&game.read()));
    let (class, rows_up) =
        (move || format!("{class} {}", manner.get().class), move || manner.get().rows_up);
    let strikes = Memo::new(move |_| {
        look.strikes(&game.read())
            .into_iter()
            .map(|(from, to)| art::strike(from, to))
            .collect::<String>()
    });
    let about_to_play = Signal::derive(move || pointed.get().filter(|_| !readonly.get()));
    dom::on_window("keydown", move |event: &KeyboardEvent| {
        let cell = look.shortcut(&game.read_untracked(), &keyboard::key_name(event));
        if let Some(cell) = cell.filter(|_| keyboard::is_shortcut(event)) {
            event.prevent_default();
            on_choose.run(cell);
        }
    });
    view! {
        <Board name=t!("board") size faces on_choose pointed readonly refused one_tap nearest class rows_up>
            {look.drawings(Scene { game, pointed: about_to_play, shows_view, annotations, readonly, on_choose })}
            <Drawing class="sheet over" size>
                {inked_every.map(|every| view! { <Ruling size every /> })}
                <Show when=move || !strikes.read().is_empty()>
                    <Stroke class="strike" outline=strikes />
                </Show>
            </Drawing>
            <Bands size insight />
        </Board>
    }
}

/// The choices of how a board is drawn, and of one tap a move where it may ask for two.
#[component]
pub fn BoardChoices(
    look: &'static dyn Look,
    #[prop(into)] variant: Signal<Variant>,
) -> impl IntoView {
    let may_aim = look.paper(variant.get_untracked().size()).nearest.is_none();
    view! {
        {look.options(variant).map(|options| view! { <Fold title=t!("board-style")>{options}</Fold> })}
        {may_aim.then(|| view! { <OneTapChoice size=move || variant.get().size() /> })}
    }
}

fn faces(
    look: &dyn Look,
    game: &Transcript,
    annotations: &Annotations,
    shows_view: bool,
    foreseen: usize,
) -> Vec<Face> {
    let (record, size) = (&game.record, game.variant().size());
    let mut faces = vec![Face::blank(t!("cell-empty")); size.area()];
    for (cell, seat) in record.tokens() {
        faces[size.index(cell)] = look.token_face(game, seat);
    }
    let (played, foreseen) = record.moves().split_at(record.moves().len().saturating_sub(foreseen));
    if let Some(&last) = played.iter().rfind(|&&cell| size.contains(cell)) {
        faces[size.index(last)].state.push("last");
        faces[size.index(last)].describe(t!("cell-last-move"));
    }
    look.decorate(game, &mut faces);
    for (&cell, number) in foreseen.iter().filter(|&&cell| size.contains(cell)).zip(1_usize..) {
        faces[size.index(cell)].classes.push("foreseen");
        faces[size.index(cell)].note = number.to_string();
        faces[size.index(cell)].describe(t!("cell-foreseen", number = number));
    }
    if shows_view {
        look.show_view(game, &mut faces);
    }
    Face::annotate(&mut faces, size, annotations, |face, mark| write_value(face, mark, size));
    faces
}

pub fn token_face(token: Token) -> Face {
    let state = match token {
        Token::X => "x",
        Token::O => "o",
    };
    Face { state: vec![state], glyph: Some(token.into()), ..Face::blank(token.to_string()) }
}
