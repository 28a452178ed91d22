//! Where ships lie, in a byte each.

use quadrille_engine::battleship::{Draft, GRID, Heading, Ship, ShipKind};

/// A ship's top or left cell, plus 128 if it lies down.
pub(crate) type Placement = u8;
/// In a fleet's order.
pub(crate) type PackedDraft = [Option<Placement>; 5];

const DOWN: u8 = 128;

pub(super) fn placement(ship: Ship) -> Placement {
    GRID.index(ship.origin) as u8 + if ship.heading == Heading::Down { DOWN } else { 0 }
}

pub(super) fn ship_at(kind: ShipKind, placement: Placement) -> Ship {
    let heading = if placement >= DOWN { Heading::Down } else { Heading::Across };
    Ship { kind, origin: GRID.cell((placement % DOWN).into()), heading }
}

pub(crate) fn pack(draft: Draft) -> PackedDraft {
    ShipKind::ALL.map(|kind| draft.ship(kind).map(placement))
}

/// A ship that cannot lie where it is said to is left out.
pub(crate) fn unpack(packed: PackedDraft) -> Draft {
    let mut draft = Draft::default();
    let ships = ShipKind::ALL.into_iter().zip(packed);
    for ship in ships.filter_map(|(kind, placement)| Some(ship_at(kind, placement?))) {
        let _ = draft.place(ship, true);
    }
    draft
}
