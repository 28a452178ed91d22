//! The pen strokes. A cell is 100 units square.

use leptos::prelude::*;
use quadrille_engine::battleship::{Heading, Ship, ShipKind};
use quadrille_engine::{Cell, Size};
use quadrille_table::Token;

/// What is drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    X,
    O,
    Miss,
    Hit,
}

impl Glyph {
    pub(crate) fn class(self) -> &'static str {
        match self {
            Self::X => "glyph glyph-x",
            Self::O => "glyph glyph-o",
            Self::Miss => "glyph glyph-miss",
            Self::Hit => "glyph glyph-hit",
        }
    }

    pub(crate) fn strokes(self) -> [&'static str; 2] {
        match self {
            Self::X => ["M26 24C40 41 57 58 76 76", "M74 23C57 40 43 56 25 77"],
            Self::O => {
                ["M54 22C35 20 22 34 22 51c1 17 13 28 29 27 17-1 28-14 27-30C77 34 66 23 45 25", ""]
            }
            Self::Miss => {
                ["M50 43a7 7 0 1 0 .1 0z", "M31 35a24 24 0 0 0 0 30M69 35a24 24 0 0 1 0 30"]
            }
            Self::Hit => [
                "M50 9l8 23 21-12-9 23 22 8-23 8 10 22-22-11-7 22-8-22-21 11 10-22-23-9 23-7-10-23 21 12z",
                "M50 41a9 9 0 1 0 .1 0z",
            ],
        }
    }
}

impl From<Token> for Glyph {
    fn from(token: Token) -> Self {
        match token {
            Token::X => Self::X,
            Token::O => Self::O,
        }
    }
}

/// Outlines on a 24-unit square.
pub(crate) mod icons {
    pub(crate) const SOUND: &str = "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12";
    pub(crate) const MUTED: &str = "M4 9v6h4l5 4V5L8 9zM16.5 9.5l5 5m0-5-5 5";
    pub(crate) const MOON: &str = "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z";
    pub(crate) const FIRST: &str = "M6 5v14M18 5l-8 7 8 7";
    pub(crate) const PREVIOUS: &str = "M16 5l-8 7 8 7";
    pub(crate) const NEXT: &str = "M8 5l8 7-8 7";
    pub(crate) const LAST: &str = "M18 5v14M6 5l8 7-8 7";
}

pub(crate) fn path(class: &'static str, outline: impl Into<String>) -> AnyView {
    view! { <path class=class d=outline.into() pathLength="1" /> }.into_any()
}

/// A picture for the eye only: whatever it shows is also said in words.
pub(crate) fn drawing(
    class: &'static str,
    (width, height): (u32, u32),
    strokes: AnyView,
) -> AnyView {
    view! { <svg class=class viewBox=format!("0 0 {width} {height}") aria-hidden="true">{strokes}</svg> }.into_any()
}

/// A drawing that covers a whole grid.
pub(crate) fn sheet(class: &'static str, size: Size, strokes: AnyView) -> AnyView {
    drawing(class, (u32::from(size.width) * 100, u32::from(size.height) * 100), strokes)
}

fn group(class: String, transform: String, strokes: Vec<AnyView>) -> AnyView {
    view! { <g class=class transform=transform>{strokes}</g> }.into_any()
}

pub(crate) fn glyph(glyph: Glyph) -> AnyView {
    drawing(glyph.class(), (100, 100), scaled(glyph, Cell::new(0, 0), 1, ""))
}

/// A glyph on a sheet, over a square of cells.
pub(crate) fn scaled(glyph: Glyph, corner: Cell, side: u8, class: &'static str) -> AnyView {
    let strokes = glyph
        .strokes()
        .into_iter()
        .filter(|stroke| !stroke.is_empty())
        .map(|stroke| path("", stroke));
    let class = if class.is_empty() { String::new() } else { format!("{} {class}", glyph.class()) };
    group(
        class,
        format!("translate({}00 {}00) scale({side})", corner.column(), corner.row()),
        strokes.collect(),
    )
}

#[component]
pub(crate) fn Icon(outline: &'static str) -> impl IntoView {
    drawing("icon", (24, 24), path("", outline))
}

/// Hand-ruled lines after every `every` cells.
pub(crate) fn ruling(size: Size, every: u8) -> AnyView {
    let mut outline = String::new();
    for (count, length, is_upright) in
        [(size.width, size.height, true), (size.height, size.width, false)]
    {
        for line in (every..count).step_by(every.into()) {
            let (at, end) = (i32::from(line) * 100, i32::from(length) * 100);
            let sway = if (line / every).is_multiple_of(2) == is_upright { 2 } else { -2 };
            let point = |aside: i32, along: i32| match is_upright {
                true => format!("{} {along} ", at + aside),
                false => format!("{along} {} ", at + aside),
            };
            outline += &[
                "M",
                &point(0, 4),
                "C",
                &point(sway, end / 3),
                &point(-sway, end * 2 / 3),
                &point(0, end - 4),
            ]
            .concat();
        }
    }
    path("ruling", outline)
}

/// The outline of a line struck through a win, running a little past both ends.
pub(crate) fn strike(from: Cell, to: Cell) -> String {
    let ends = |from: u8, to: u8| {
        let overshoot = (i32::from(to) - i32::from(from)).signum() * 34;
        (i32::from(from) * 100 + 50 - overshoot, i32::from(to) * 100 + 50 + overshoot)
    };
    let ((x1, x2), (y1, y2)) = (ends(from.column(), to.column()), ends(from.row(), to.row()));
    format!("M{x1} {y1}Q{} {} {x2} {y2}", (x1 + x2) / 2 + 4, (y1 + y2) / 2 - 5)
}

/// A ship from above, bow to the right: its name as a class, its hull, and what stands on its deck.
fn lines_of(kind: ShipKind) -> (&'static str, &'static str, &'static str) {
    match kind {
        ShipKind::Carrier => (
            "carrier",
            "M12 24h70l18-12h260l26 12h74l30 14v24l-30 14H330l-16 12H110L90 76H12z",
            "M40 50h34m26 0h34m26 0h34m26 0h34m26 0h34m26 0h34m26 0h34M230 66h64v14h-64zM120 26l190 4",
        ),
        ShipKind::Battleship => (
            "battleship",
            "M10 50c0-22 40-34 100-34h130c70 0 120 14 152 34-32 20-82 34-152 34H110C50 84 10 72 10 50z",
            "M140 34h86l12 16-12 16h-86zM178 42a8 8 0 1 0 .1 0M92 36a14 14 0 1 0 .1 0M78 45H46m32 10H46M282 36a14 14 0 1 0 .1 0M296 45h40m-40 10h40",
        ),
        ShipKind::Cruiser => (
            "cruiser",
            "M12 32c30-9 60-12 130-12 66 0 114 10 150 30-36 20-84 30-150 30-70 0-100-3-130-12z",
            "M92 38h70l10 12-10 12H92zM116 38v24M206 40a10 10 0 1 0 .1 0M216 50h32M58 40a10 10 0 1 0 .1 0M48 50H26",
        ),
        ShipKind::Submarine => (
            "submarine",
            "M10 26h16l14 16c26-12 56-16 90-16h116c30 0 44 12 44 24s-14 24-44 24H130c-34 0-64-4-90-16L26 74H10l6-24z",
            "M166 40h40a10 10 0 0 1 0 20h-40a10 10 0 0 1 0-20M190 14v26m0 20v26M70 50h66",
        ),
        ShipKind::Destroyer => (
            "destroyer",
            "M12 30h88c42 0 70 8 92 20-22 12-50 20-92 20H12z",
            "M48 41h46l8 9-8 9H48zM128 43a7 7 0 1 0 .1 0M135 50h22M28 42v16",
        ),
    }
}

/// A ship on a sheet.
pub(crate) fn hull(ship: Ship, class: &str) -> AnyView {
    let (name, hull, deck) = lines_of(ship.kind);
    let turn = if ship.heading == Heading::Down { "rotate(90 50 50)" } else { "" };
    let transform = format!("translate({}00 {}00) {turn}", ship.origin.column(), ship.origin.row());
    group(
        format!("ship ship-{name} {class}"),
        transform,
        vec![path("hull", hull), path("deck", deck)],
    )
}

/// A ship by itself, for a list.
pub(crate) fn portrait(kind: ShipKind) -> AnyView {
    let ship = Ship { kind, origin: Cell::new(0, 0), heading: Heading::Across };
    drawing("portrait", (500, 100), hull(ship, ""))
}
