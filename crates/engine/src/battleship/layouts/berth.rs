use super::overlaps::Corners;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::{GRID, Heading, Ship, ShipKind};

/// The number of ships. Arrays of this length follow [`ShipKind::ALL`].
pub(crate) const SHIPS: usize = ShipKind::ALL.len();

/// One place where a ship could lie.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Berth {
    /// The cells that it covers.
    pub body: Cells,
    /// The cells that it denies to other ships.
    pub claim: Cells,
    pub(super) corners: Corners,
    slot: u8,
}

impl Berth {
    /// The ship must lie on the grid.
    pub(crate) fn of(ship: Ship, touching: bool) -> Self {
        let body: Cells = ship.cells().map(|cell| GRID.index(cell)).collect();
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
        let mut berths = Vec::with_capacity(2 * AREA);
        for heading in [Heading::Across, Heading::Down] {
            let ships = GRID.cells().map(|origin| Ship { kind, origin, heading });
            for ship in ships.filter(|ship| ship.is_on_grid()) {
                berths.push(Self::of(ship, touching));
            }
        }
        berths
    }

    /// A number that tells it from the same ship's other berths: the place of its origin in reading
    /// order, plus the grid's area if it lies downwards.
    pub(crate) fn slot(&self) -> usize {
        usize::from(self.slot)
    }

    pub(crate) fn ship(&self, kind: ShipKind) -> Ship {
        let heading = if self.slot() < AREA { Heading::Across } else { Heading::Down };
        Ship { kind, origin: GRID.cell(self.slot() % AREA), heading }
    }
}
