//! The pen strokes. A cell is 100 units square.

use leptos::prelude::*;
use quadrille_engine::{Cell, Size};
use quadrille_table::Token;

/// What is drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub class: &'static str,
    pub strokes: &'static [&'static str],
}

impl From<Token> for Glyph {
    fn from(token: Token) -> Self {
        match token {
            Token::X => Self {
                class: "glyph glyph-x",
                strokes: &["M26 24C40 41 57 58 76 76", "M74 23C57 40 43 56 25 77"],
            },
            Token::O => Self {
                class: "glyph glyph-o",
                strokes: &[
                    "M54 22C35 20 22 34 22 51c1 17 13 28 29 27 17-1 28-14 27-30C77 34 66 23 45 25",
                ],
            },
        }
    }
}

/// Its length counts as 1, so that the stylesheet can draw it in or dash it.
#[component]
pub fn Stroke(
    #[prop(optional)] class: &'static str,
    #[prop(into)] outline: Signal<String>,
) -> impl IntoView {
    view! { <path class=class d=outline pathLength="1" /> }
}

/// A picture of some cells, for the eye only: whatever it shows is also said in words.
#[component]
pub fn Drawing(class: &'static str, size: Size, children: Children) -> impl IntoView {
    let view_box = format!("0 0 {} {}", units(size.width), units(size.height));
    view! { <svg class=class viewBox=view_box aria-hidden="true">{children()}</svg> }
}

/// A glyph by itself.
#[component]
pub fn GlyphPicture(glyph: Glyph) -> impl IntoView {
    view! { <Drawing class=glyph.class size=Size::square(1)>{strokes(glyph)}</Drawing> }
}

/// A glyph in a drawing, over a square of cells.
#[component]
pub fn PlacedGlyph(
    glyph: Glyph,
    corner: Cell,
    #[prop(default = 1)] side: u8,
    class: &'static str,
) -> impl IntoView {
    let transform = format!("{} scale({side})", move_to(corner));
    view! { <g class=format!("{} {class}", glyph.class) transform=transform>{strokes(glyph)}</g> }
}

/// They never change, so they do without the effect of a [`Stroke`].
fn strokes(glyph: Glyph) -> impl IntoView {
    glyph.strokes.iter().map(|&outline| view! { <path d=outline pathLength="1" /> }).collect_view()
}

fn units(cells: u8) -> i32 {
    i32::from(cells) * 100
}

pub fn centre(cell: Cell) -> (i32, i32) {
    (units(cell.column()) + 50, units(cell.row()) + 50)
}

/// The outline of a stroke through the centres of some cells. A round pen makes one cell a dot.
pub fn through(cells: &[Cell]) -> String {
    let step = |(index, &cell)| match (index, centre(cell)) {
        (0, (x, y)) => format!("M{x} {y}h0"),
        (_, (x, y)) => format!("L{x} {y}"),
    };
    cells.iter().enumerate().map(step).collect()
}

/// The transform that puts a drawing's origin at a cell.
pub fn move_to(cell: Cell) -> String {
    format!("translate({} {})", units(cell.column()), units(cell.row()))
}

/// Hand-ruled lines after every `every` cells.
#[component]
pub fn Ruling(size: Size, every: u8) -> impl IntoView {
    let lines = |count: u8| (every..count).step_by(every.into());
    let sway = |line: u8| if (line / every).is_multiple_of(2) { 2 } else { -2 };
    let upright = lines(size.width).map(|line| {
        let (x, end, sway) = (units(line), units(size.height), sway(line));
        format!("M{x} 4C{} {} {} {} {x} {}", x + sway, end / 3, x - sway, end * 2 / 3, end - 4)
    });
    let level = lines(size.height).map(|line| {
        let (y, end, sway) = (units(line), units(size.width), -sway(line));
        format!("M4 {y}C{} {} {} {} {} {y}", end / 3, y + sway, end * 2 / 3, y - sway, end - 4)
    });
    let outline: String = upright.chain(level).collect();
    view! { <Stroke class="ruling" outline /> }
}

/// The outline of a line struck through a win, running a little past both ends.
pub fn strike(from: Cell, to: Cell) -> String {
    let ends = |from: u8, to: u8| {
        let overshoot = (i32::from(to) - i32::from(from)).signum() * 34;
        (units(from) + 50 - overshoot, units(to) + 50 + overshoot)
    };
    let ((x1, x2), (y1, y2)) = (ends(from.column(), to.column()), ends(from.row(), to.row()));
    format!("M{x1} {y1}Q{} {} {x2} {y2}", (x1 + x2) / 2 + 4, (y1 + y2) / 2 - 5)
}
