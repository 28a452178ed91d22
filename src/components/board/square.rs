//! The cells of a board, and how they are drawn.

use leptos::attr::any_attribute::IntoAnyAttribute;
use leptos::attr::custom::custom_attribute;
use leptos::html::Div;
use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use quadrille_engine::protocol::Mark;
use quadrille_engine::{Cell, Size};
use web_sys::Element;

use crate::browser;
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

/// All that is drawn of one cell.
#[derive(PartialEq, Eq)]
pub struct Square {
    pub cell: Cell,
    /// Its column's, as the player knows it.
    pub letter: char,
    pub face: Face,
    pub is_tab_stop: bool,
}

impl Square {
    fn attributes(&self) -> [(&'static str, Option<String>); 5] {
        let Self { cell, letter, face, is_tab_stop } = self;
        let place = format!("{letter}{}", cell.row() + 1);
        [
            ("data-stands-for", face.stands_for.map(|cell| cell.to_string())),
            ("data-state", Some(face.state.join(" "))),
            ("class", Some(face.classes.join(" "))),
            ("aria-label", Some(list([place, face.content.clone()]))),
            ("tabindex", Some(if *is_tab_stop { "0" } else { "-1" }.to_owned())),
        ]
    }

    fn contents(&self) -> AnyView {
        let Face { glyph, note, .. } = self.face.clone();
        let note = (!note.is_empty())
            .then(|| view! { <span class="note" aria-hidden="true">{note}</span> });
        (glyph.map(|glyph| view! { <GlyphPicture glyph /> }), note).into_any()
    }

    /// Whole, for a page that the build renders, where no effect draws it.
    fn element(&self) -> AnyView {
        let attributes =
            self.attributes().map(|(name, value)| custom_attribute(name, value).into_any_attr());
        let (name, attributes) = (self.cell.to_string(), Vec::from(attributes));
        view! { <div {..attributes} role="gridcell" data-cell=name>{self.contents()}</div> }
            .into_any()
    }

    /// Leptos would rebuild the element by first removing every attribute, which drops its focus.
    fn write_attributes(&self, element: &Element) {
        for (name, value) in self.attributes() {
            let _ = match value {
                value if value == element.get_attribute(name) => Ok(()),
                Some(value) => element.set_attribute(name, &value),
                None => element.remove_attribute(name),
            };
        }
    }
}

/// A grid's rows. One effect redraws the squares that differ, since with signals of their own the
/// cells of a large board would need over a thousand.
#[component]
pub fn Rows(
    size: Size,
    /// In reading order.
    squares: impl Fn() -> Vec<Square> + 'static,
) -> impl IntoView {
    if !browser::IS_PRESENT {
        let squares = squares();
        return rows(size, |cell| squares[size.index(cell)].element());
    }
    let elements: Vec<NodeRef<Div>> = size.cells().map(|_| NodeRef::new()).collect();
    let rows = rows(size, |cell| {
        let element = elements[size.index(cell)];
        view! { <div role="gridcell" data-cell=cell.to_string() node_ref=element /> }.into_any()
    });

    let mut drawn: Vec<(Square, AnyViewState)> = Vec::new();
    Effect::new(move || {
        for (index, square) in squares().into_iter().enumerate() {
            if drawn.get(index).is_some_and(|(shown, _)| *shown == square) {
                continue;
            }
            let Some(element) = elements[index].get() else { return };
            square.write_attributes(&element);
            if let Some((shown, contents)) = drawn.get_mut(index) {
                square.contents().rebuild(contents);
                *shown = square;
            } else {
                let mut contents = square.contents().build();
                contents.mount(&element, None);
                drawn.push((square, contents));
            }
        }
    });
    rows
}

fn rows(size: Size, element: impl Fn(Cell) -> AnyView) -> AnyView {
    let row = |row| {
        let cells = (0..size.width).map(|column| element(Cell::new(column, row))).collect_view();
        view! { <div role="row">{cells}</div> }
    };
    (0..size.height).map(row).collect_view().into_any()
}
