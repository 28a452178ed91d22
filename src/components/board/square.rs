//! One cell of a board.

use leptos::prelude::*;
use quadrille_engine::protocol::Mark;
use quadrille_engine::{Cell, Size};

use crate::components::art::{Glyph, GlyphPicture};
use crate::store::Annotations;
use crate::words::{list, t};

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
    /// A few characters from the coach, or a move's number.
    pub note: String,
    /// The cell that is chosen in its stead.
    pub stands_for: Option<Cell>,
}

impl Face {
    pub fn blank(content: String) -> Self {
        Self { content, ..Self::default() }
    }

    /// Adds to its accessible name.
    pub fn describe(&mut self, more: String) {
        self.content = list([std::mem::take(&mut self.content), more]);
    }

    /// Writes the coach's marks on a grid's faces, and frames the moves that it suggests.
    pub fn annotate(
        faces: &mut [Self],
        size: Size,
        annotations: &Annotations,
        write: impl Fn(&mut Self, &Mark),
    ) {
        for mark in annotations.marks.iter().filter(|mark| size.contains(mark.cell)) {
            write(&mut faces[size.index(mark.cell)], mark);
        }
        for &cell in annotations.best.iter().filter(|&&cell| size.contains(cell)) {
            faces[size.index(cell)].classes.push("hint");
            faces[size.index(cell)].describe(t!("cell-suggested"));
        }
    }
}

#[component]
pub fn Square(
    cell: Cell,
    face: ReadSignal<Face>,
    #[prop(into)] is_tab_stop: Signal<bool>,
) -> impl IntoView {
    // Apart from the rest, so that a token is drawn in once and not at every highlight.
    let drawn = Memo::new(move |_| face.with(|face| (face.glyph, face.note.clone())));
    let content = move || {
        let (glyph, note) = drawn.get();
        let note = (!note.is_empty())
            .then(|| view! { <span class="note" aria-hidden="true">{note}</span> });
        (glyph.map(|glyph| view! { <GlyphPicture glyph /> }), note)
    };
    view! {
        <div
            role="gridcell"
            data-cell=cell.to_string()
            data-stands-for=move || face.read().stands_for.map(|cell| cell.to_string())
            data-state=move || face.read().state.join(" ")
            class=move || face.read().classes.join(" ")
            aria-label=move || list([cell.to_string(), face.read().content.clone()])
            tabindex=move || if is_tab_stop.get() { "0" } else { "-1" }
        >
            {content}
        </div>
    }
}
