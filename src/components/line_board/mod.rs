//! The board of every game that is played with X and O.

mod mnk;
mod ultimate;

use leptos::prelude::*;
use quadrille_engine::{Cell, Position, Seat};
use quadrille_table::{Token, Transcript};

use super::{Board, Face, annotation, art};
use crate::reactive::{afresh, each, memo, nothing, redrawn, text};
use crate::store::Annotations;

/// What one game adds to a grid of tokens.
trait Look {
    /// The board's classes, and after how many cells an inked line comes.
    fn paper(&self) -> (&'static str, u8);

    fn decorate(&self, faces: &mut [Face], first_token: Token);

    /// The outline of the lines struck through a win.
    fn strikes(&self) -> String;

    /// Drawings of its own, which follow the game and the cell being pointed at.
    fn sheets(&self, _: Signal<Transcript>, _: Signal<Option<Cell>>) -> AnyView {
        nothing()
    }
}

fn look(game: &Transcript) -> &dyn Look {
    match game.record.position() {
        Position::Mnk(board) => board,
        Position::Ultimate(boards) => boards,
        _ => unreachable!("every game of X and O needs a look"),
    }
}

#[component]
pub(crate) fn LineBoard(
    game: Signal<Transcript>,
    annotations: Signal<Annotations>,
    on_choose: Callback<Cell>,
    ready: Signal<bool>,
    #[prop(default = Signal::stored(None))] refused: Signal<Option<Cell>>,
) -> impl IntoView {
    let pointed = RwSignal::new(None);
    let variant = move || game.read().record.setup().variant();
    afresh(text(move || variant().to_string()), move || {
        let (size, first) = (variant().size(), game.get());
        let (class, ruled_every) = look(&first).paper();
        let faces = memo(move || faces(&game.read(), &annotations.read()));
        let strikes = text(move || look(&game.read()).strikes());
        let struck = redrawn(move || {
            if strikes.read().is_empty() { nothing() } else { art::path("strike", strikes.get()) }
        });
        let sheets = look(&first)
            .sheets(game, Signal::derive(move || pointed.get().filter(|_| ready.get())));
        let on_point = Callback::new(move |cell| pointed.set(cell));
        view! {
            <Board name="Board" size faces on_choose on_point ready refused class>
                {sheets}
                {art::sheet("sheet over", size, each([art::ruling(size, ruled_every), struck]))}
            </Board>
        }
        .into_any()
    })
}

fn faces(game: &Transcript, annotations: &Annotations) -> Vec<Face> {
    let (record, size) = (&game.record, game.record.setup().variant().size());
    let mut faces = vec![Face { content: "empty".into(), ..Face::default() }; size.area()];
    for (&cell, &seat) in record.moves().iter().zip(record.movers()) {
        faces[size.index(cell)] = token_face(game.first_token, seat);
    }
    if let Some(&last) = record.moves().last() {
        faces[size.index(last)].state.push("last");
        faces[size.index(last)].describe("last move");
    }
    look(game).decorate(&mut faces, game.first_token);
    annotation::mark_values(&mut faces, size, annotations);
    faces
}

fn token_face(first_token: Token, seat: Seat) -> Face {
    let token = first_token.for_seat(seat);
    let state = vec![if token == Token::X { "x" } else { "o" }];
    Face { state, content: token.name().into(), glyph: Some(token.into()), ..Face::default() }
}
