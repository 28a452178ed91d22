//! The board of every game that is played with X and O.

use leptos::prelude::*;
use quadrille_engine::{Cell, Position, Seat, Size};
use quadrille_table::{Token, Transcript};

use super::{Board, Face, annotation, art, ultimate_boards};
use crate::reactive::{each, memo, nothing, redrawn, text};
use crate::store::Annotations;

/// Boards up to this size are ruled in ink; larger ones use the squares of the paper.
const INKED_UP_TO: u8 = 5;

#[component]
pub(crate) fn LineBoard(
    game: Signal<Transcript>,
    annotations: Signal<Annotations>,
    on_choose: Callback<Cell>,
    ready: Signal<bool>,
    #[prop(default = Signal::stored(None))] refused: Signal<Option<Cell>>,
) -> impl IntoView {
    let variant = text(move || game.read().record.setup().variant().to_string());
    let pointed = RwSignal::new(None);
    redrawn(move || {
        variant.read();
        let size = game.read_untracked().record.setup().variant().size();
        let faces = memo(move || faces(&game.read(), &annotations.read()));
        let (class, ruled_every) = match game.read_untracked().record.position() {
            Position::Ultimate(_) => ("papered ultimate", 3),
            _ if size.width.max(size.height) <= INKED_UP_TO => ("inked", 1),
            _ => ("papered", u8::MAX),
        };
        let strikes = text(move || strikes(game.read().record.position()));
        let struck = redrawn(move || art::path("strike", strikes.get()));
        let small_boards = match class.ends_with("ultimate") {
            true => untrack(|| {
                ultimate_boards::sheets(
                    game,
                    Signal::derive(move || pointed.get().filter(|_| ready.get())),
                )
            }),
            false => nothing(),
        };
        let on_point = Callback::new(move |cell| pointed.set(cell));
        view! {
            <Board name="Board" size faces on_choose on_point ready refused class>
                {small_boards}
                {art::sheet("sheet over", size, each([art::ruling(size, ruled_every), struck]))}
            </Board>
        }
        .into_any()
    })
}

fn strikes(position: &Position) -> String {
    match position {
        Position::Mnk(board) => {
            board.lines().iter().map(|line| art::strike(line[0], line[line.len() - 1])).collect()
        }
        Position::Ultimate(boards) => ultimate_boards::strikes(boards),
        _ => String::new(),
    }
}

fn faces(game: &Transcript, annotations: &Annotations) -> Vec<Face> {
    let (record, size): (_, Size) = (&game.record, game.record.setup().variant().size());
    let mut faces = vec![Face { content: "empty".into(), ..Face::default() }; size.area()];
    for (&cell, &seat) in record.moves().iter().zip(record.movers()) {
        faces[size.index(cell)] = token_face(game.first_token, seat);
    }
    if let Some(&last) = record.moves().last() {
        faces[size.index(last)].state.push("last");
        faces[size.index(last)].describe("last move");
    }
    match record.position() {
        Position::Mnk(board) => {
            for cell in
                size.cells().filter(|cell| board.lines().iter().any(|line| line.contains(cell)))
            {
                faces[size.index(cell)].state.push("win");
                faces[size.index(cell)].describe(if board.rules().is_misere() {
                    "losing line"
                } else {
                    "winning line"
                });
            }
        }
        Position::Ultimate(boards) => {
            ultimate_boards::decorate(&mut faces, boards, game.first_token)
        }
        _ => {}
    }
    annotation::mark_values(&mut faces, size, annotations);
    faces
}

fn token_face(first_token: Token, seat: Seat) -> Face {
    let token = first_token.for_seat(seat);
    let state = vec![if token == Token::X { "x" } else { "o" }];
    Face { state, content: token.name().into(), glyph: Some(token.into()), ..Face::default() }
}
