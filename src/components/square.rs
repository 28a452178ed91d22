//! One cell of a board.

use leptos::prelude::*;
use quadrille_engine::{Cell, Size};

use super::art::{self, Glyph};
use crate::reactive::{effect, nothing, redrawn, text};

/// What one cell shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Face {
    /// The words of its `data-state`.
    pub state: Vec<&'static str>,
    /// Its accessible name, after its place.
    pub content: String,
    pub glyph: Option<Glyph>,
    /// Highlights for the stylesheet.
    pub classes: Vec<&'static str>,
    /// A few characters from the coach.
    pub note: String,
}

impl Face {
    pub(crate) fn describe(&mut self, more: &str) {
        self.content += ", ";
        self.content += more;
    }
}

/// A cell's face, and whether it is the grid's tab stop.
pub(super) type Square = RwSignal<(Face, bool)>;

/// A signal for each cell. One effect sets those that differ, so a move wakes only what it changes.
pub(super) fn squares(
    size: Size,
    faces: Signal<Vec<Face>>,
    refused: Option<Signal<Option<Cell>>>,
    aimed: RwSignal<Option<Cell>>,
    cursor: RwSignal<Option<Cell>>,
) -> Vec<(Cell, Square)> {
    let squares: Vec<(Cell, Square)> =
        size.cells().map(|cell| (cell, RwSignal::default())).collect();
    let followers = squares.clone();
    let follow = move || {
        let (refused, aimed, cursor) =
            (refused.and_then(|refused| refused.get()), aimed.get(), cursor.get());
        for (&(cell, square), mut face) in followers.iter().zip(faces.get()) {
            if refused == Some(cell) {
                face.state.push("refused");
            }
            if aimed == Some(cell) {
                face.classes.push("aimed");
                face.describe("aimed at");
            }
            let shown = (face, cursor == Some(cell));
            if *square.read_untracked() != shown {
                square.set(shown);
            }
        }
    };
    untrack(&follow);
    effect(follow);
    squares
}

pub(super) fn square(cell: Cell, shown: Square) -> AnyView {
    // Keyed apart from the rest, so that a token is drawn in once and not at every highlight.
    let drawn = text(move || {
        let (face, _) = &*shown.read();
        face.glyph.map_or(&*face.note, |glyph| glyph.class()).to_owned()
    });
    let content = redrawn(move || match &drawn.with(|_| shown.read_untracked().0.clone()) {
        Face { glyph: Some(glyph), .. } => art::glyph(*glyph),
        Face { note, .. } if note.is_empty() => nothing(),
        Face { note, .. } => {
            view! { <span class="note" aria-hidden="true">{note.clone()}</span> }.into_any()
        }
    });
    view! {
        <div
            role="gridcell"
            data-cell=cell.to_string()
            data-state=move || shown.read().0.state.join(" ")
            class=move || shown.read().0.classes.join(" ")
            aria-label=move || format!("{cell}, {}", shown.read().0.content)
            tabindex=move || if shown.read().1 { "0" } else { "-1" }
        >
            {content}
        </div>
    }
    .into_any()
}
