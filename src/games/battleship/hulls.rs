//! The drawings of ships and shots.

use leptos::prelude::*;
use quadrille_engine::battleship::{Heading, Ship, ShipKind};
use quadrille_engine::{Cell, Size};

use crate::components::art::{Drawing, Glyph, Stroke, move_to};

pub const MISS: Glyph = Glyph {
    class: "glyph glyph-miss",
    strokes: &["M50 43a7 7 0 1 0 .1 0z", "M31 35a24 24 0 0 0 0 30M69 35a24 24 0 0 1 0 30"],
};

pub const HIT: Glyph = Glyph {
    class: "glyph glyph-hit",
    strokes: &[
        "M50 9l8 23 21-12-9 23 22 8-23 8 10 22-22-11-7 22-8-22-21 11 10-22-23-9 23-7-10-23 21 12z",
        "M50 41a9 9 0 1 0 .1 0z",
    ],
};

/// A ship in a drawing of a grid.
#[component]
pub fn Hull(ship: Ship, #[prop(optional)] class: &'static str) -> impl IntoView {
    let (hull, deck) = outlines(ship.kind);
    let turn = if ship.heading == Heading::Down { "rotate(90 50 50)" } else { "" };
    view! {
        <g
            class=format!("ship ship-{} {class}", ship.kind.id())
            transform=format!("{} {turn}", move_to(ship.origin))
        >
            <Stroke class="hull" outline=hull />
            <Stroke class="deck" outline=deck />
        </g>
    }
}

/// A ship by itself, for a list.
#[component]
pub fn Portrait(kind: ShipKind) -> impl IntoView {
    let ship = Ship { kind, origin: Cell::new(0, 0), heading: Heading::Across };
    let size = Size { width: kind.size(), height: 1 };
    view! { <Drawing class="portrait" size><Hull ship /></Drawing> }
}

/// A ship from above, bow to the right: its hull, and what stands on its deck.
fn outlines(kind: ShipKind) -> (&'static str, &'static str) {
    match kind {
        ShipKind::Carrier => (
            "M12 24h70l18-12h260l26 12h74l30 14v24l-30 14H330l-16 12H110L90 76H12z",
            "M40 50h34m26 0h34m26 0h34m26 0h34m26 0h34m26 0h34m26 0h34M230 66h64v14h-64zM120 26l190 4",
        ),
        ShipKind::Battleship => (
            "M10 50c0-22 40-34 100-34h130c70 0 120 14 152 34-32 20-82 34-152 34H110C50 84 10 72 10 50z",
            "M140 34h86l12 16-12 16h-86zM178 42a8 8 0 1 0 .1 0M92 36a14 14 0 1 0 .1 0M78 45H46m32 10H46M282 36a14 14 0 1 0 .1 0M296 45h40m-40 10h40",
        ),
        ShipKind::Cruiser => (
            "M12 32c30-9 60-12 130-12 66 0 114 10 150 30-36 20-84 30-150 30-70 0-100-3-130-12z",
            "M92 38h70l10 12-10 12H92zM116 38v24M206 40a10 10 0 1 0 .1 0M216 50h32M58 40a10 10 0 1 0 .1 0M48 50H26",
        ),
        ShipKind::Submarine => (
            "M10 26h16l14 16c26-12 56-16 90-16h116c30 0 44 12 44 24s-14 24-44 24H130c-34 0-64-4-90-16L26 74H10l6-24z",
            "M166 40h40a10 10 0 0 1 0 20h-40a10 10 0 0 1 0-20M190 14v26m0 20v26M70 50h66",
        ),
        ShipKind::Destroyer => (
            "M12 30h88c42 0 70 8 92 20-22 12-50 20-92 20H12z",
            "M48 41h46l8 9-8 9H48zM128 43a7 7 0 1 0 .1 0M135 50h22M28 42v16",
        ),
        ShipKind::PatrolBoat => {
            ("M10 27h36c22 0 36 10 47 23-11 13-25 23-47 23H10z", "M28 40h20l8 10-8 10H28zM66 50h10")
        }
    }
}
