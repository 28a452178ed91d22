use super::overlaps::Corners;
use crate::Cell;
use crate::battleship::cells::{AREA, Cells, SIDE};
use crate::battleship::{GRID, Heading, Ship, ShipKind};

/// One place where a ship could lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    /// The cells that it covers.
    pub body: Cells,
    /// The cells that it denies to other ships.
    pub claim: Cells,
    pub(super) corners: Corners,
    slot: u8,
}

impl Placement {
    /// The ship must lie on the grid.
    #[inline]
    pub(crate) fn of(ship: Ship, touching: bool) -> Self {
        let slot = GRID.index(ship.origin) + if ship.heading == Heading::Down { AREA } else { 0 };
        let body = Self::body_in(ship.kind, slot);
        Self {
            body,
            claim: body.claim(touching),
            corners: Corners::of(ship, touching),
            slot: slot as u8,
        }
    }

    /// The cells that a ship covers in a [slot](Self::slot).
    #[inline]
    pub(crate) fn body_in(kind: ShipKind, slot: usize) -> Cells {
        let (shape, step, origin) = if slot < AREA {
            (Cells::ALL, 1, slot)
        } else {
            (Cells::LEFT_COLUMN, SIDE, slot - AREA)
        };
        (shape - shape.moved(usize::from(kind.size()) * step)).moved(origin)
    }

    /// Every place on an empty grid. A ship of one cell always lies across.
    pub(crate) fn all(kind: ShipKind, touching: bool) -> Vec<Self> {
        let mut placements = Vec::with_capacity(2 * AREA);
        for heading in [Heading::Across, Heading::Down].into_iter().take(kind.size().into()) {
            let (right, down) = heading.step();
            for row in 0..GRID.height - down * (kind.size() - 1) {
                for column in 0..GRID.width - right * (kind.size() - 1) {
                    let origin = Cell::new(column, row);
                    placements.push(Self::of(Ship { kind, origin, heading }, touching));
                }
            }
        }
        placements
    }

    /// A number that tells it from the same ship's other placements: the place of its origin in
    /// reading order, plus the grid's area if it lies downwards.
    pub(crate) fn slot(&self) -> usize {
        usize::from(self.slot)
    }

    pub(crate) fn is_across(&self) -> bool {
        self.slot() < AREA
    }

    pub(crate) fn ship(&self, kind: ShipKind) -> Ship {
        ship_in_slot(kind, self.slot())
    }
}

pub(crate) fn ship_in_slot(kind: ShipKind, slot: usize) -> Ship {
    let heading = if slot < AREA { Heading::Across } else { Heading::Down };
    Ship { kind, origin: GRID.cell(slot % AREA), heading }
}
