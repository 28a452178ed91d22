use super::overlaps::Corners;
use crate::Cell;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::{GRID, Heading, Ship, ShipKind};

/// The number of ships. Arrays of this length follow [`ShipKind::ALL`].
pub(crate) const SHIPS: usize = ShipKind::ALL.len();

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
        let shape = if ship.heading == Heading::Down { Cells::LEFT_COLUMN } else { Cells::ALL };
        let (right, down) = ship.heading.step();
        let span = usize::from(ship.kind.size()) * GRID.index(Cell::new(right, down));
        let body = (shape - shape.moved(span)).moved(GRID.index(ship.origin));
        let slot = GRID.index(ship.origin) + if ship.heading == Heading::Down { AREA } else { 0 };
        Self {
            body,
            claim: if touching { body } else { body.with_margin() },
            corners: Corners::of(ship, touching),
            slot: slot as u8,
        }
    }

    /// Every place on an empty grid.
    pub(crate) fn all(kind: ShipKind, touching: bool) -> Vec<Self> {
        let mut placements = Vec::with_capacity(2 * AREA);
        for heading in [Heading::Across, Heading::Down] {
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
        let heading = if self.is_across() { Heading::Across } else { Heading::Down };
        Ship { kind, origin: GRID.cell(self.slot() % AREA), heading }
    }
}
