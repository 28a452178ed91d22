use leptos::prelude::*;
use quadrille_engine::protocol::{Mark, Value};
use quadrille_engine::{Cell, Size};
use quadrille_table::{Token, Transcript};

use super::{Look, Paper};
use crate::components::art::{self, Drawing, Ruling, Stroke};
use crate::components::{Board, Face};
use crate::store::Annotations;
use crate::words::{percent, t};

/// Boards up to this wide have room for whole words.
const ROOMY_UP_TO: u8 = 5;

/// The board of a game of X and O. It keeps the size that the game has when it is built.
#[component]
pub fn LineBoard(
    look: &'static dyn Look,
    #[prop(into)] game: Signal<Transcript>,
    #[prop(optional, into)] annotations: Signal<Annotations>,
    #[prop(default = Callback::new(drop), into)] on_choose: Callback<Cell>,
    #[prop(optional, into)] readonly: Signal<bool>,
    #[prop(optional, into)] refused: Signal<Option<Cell>>,
) -> impl IntoView {
    let size = game.read_untracked().variant().size();
    let Paper { class, inked_every } = look.paper(size);
    let pointed = RwSignal::new(None);
    let faces = Memo::new(move |_| faces(look, &game.read(), &annotations.read()));
    let strikes = Memo::new(move |_| {
        look.strikes(&game.read())
            .into_iter()
            .map(|(from, to)| art::strike(from, to))
            .collect::<String>()
    });
    let about_to_play = Signal::derive(move || pointed.get().filter(|_| !readonly.get()));
    view! {
        <Board name=t!("board") size faces on_choose pointed readonly refused class>
            {look.drawings(game, about_to_play)}
            <Drawing class="sheet over" size>
                {inked_every.map(|every| view! { <Ruling size every /> })}
                <Show when=move || !strikes.read().is_empty()>
                    <Stroke class="strike" outline=strikes />
                </Show>
            </Drawing>
        </Board>
    }
}

fn faces(look: &dyn Look, game: &Transcript, annotations: &Annotations) -> Vec<Face> {
    let (record, size) = (&game.record, game.variant().size());
    let mut faces = vec![Face::blank(t!("cell-empty")); size.area()];
    for (&cell, &seat) in record.moves().iter().zip(record.movers()) {
        faces[size.index(cell)] = token_face(game.token(seat));
    }
    if let Some(&last) = record.moves().last() {
        faces[size.index(last)].state.push("last");
        faces[size.index(last)].describe(t!("cell-last-move"));
    }
    look.decorate(game, &mut faces);
    Face::annotate(&mut faces, size, annotations, |face, mark| write_value(face, mark, size));
    faces
}

fn token_face(token: Token) -> Face {
    let state = match token {
        Token::X => "x",
        Token::O => "o",
    };
    Face { state: vec![state], glyph: Some(token.into()), ..Face::blank(token.to_string()) }
}

/// A move's proved value, or its estimate.
fn write_value(face: &mut Face, mark: &Mark, size: Size) {
    let (value, class) = match mark.value {
        Value::Win => ("win", "value-win"),
        Value::Draw => ("draw", "value-draw"),
        Value::Loss => ("loss", "value-loss"),
        Value::Unknown => {
            face.note = t!("note-estimate", percent = percent(mark.per_mille));
            face.classes.push("value-estimate");
            return face.describe(t!("cell-estimate", percent = percent(mark.per_mille)));
        }
    };
    // 0 stands for no number.
    let moves = mark.moves().filter(|_| mark.value != Value::Draw).unwrap_or(0);
    face.note = if size.width.max(size.height) <= ROOMY_UP_TO {
        t!("note-value", value = value, moves = moves)
    } else {
        t!("note-value-short", value = value, moves = moves)
    };
    face.classes.push(class);
    face.describe(t!("cell-value", value = value, moves = moves));
}
