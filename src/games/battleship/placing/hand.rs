use quadrille_engine::Cell;
use quadrille_engine::battleship::{Draft, GRID, Heading, Misplaced, Rules, Ship, ShipKind};

/// A ship that is being placed or moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    pub kind: ShipKind,
    pub heading: Heading,
    /// Where it lies on the grid, unless it came from the fleet list.
    pub lifted: Option<Ship>,
    pub is_dragged: bool,
    /// It has been turned since it was picked up.
    pub is_turned: bool,
    /// How far from its origin it is held.
    pub grip: u8,
}

impl Hand {
    pub fn from_list(kind: ShipKind) -> Self {
        Self {
            kind,
            heading: Heading::Across,
            lifted: None,
            is_dragged: false,
            is_turned: false,
            grip: 0,
        }
    }

    /// A click holds a ship by its origin.
    pub fn lifting(ship: Ship) -> Self {
        Self { heading: ship.heading, lifted: Some(ship), ..Self::from_list(ship.kind) }
    }

    /// A drag holds it by the cell that was pressed.
    pub fn dragging(ship: Ship, cell: Cell) -> Self {
        let grip = ship.cells().position(|own| own == cell).unwrap_or(0) as u8;
        Self { is_dragged: true, grip, ..Self::lifting(ship) }
    }

    #[must_use]
    pub fn turned(self) -> Self {
        Self { heading: self.heading.turned(), is_turned: true, ..self }
    }

    /// The same ship at the start of a drag from the list. It keeps its heading.
    #[must_use]
    pub fn dragged(self) -> Self {
        Self { is_dragged: true, is_turned: false, ..self }
    }

    /// The ship as it would lie with the hand over a cell. `None` if it would start off the grid.
    pub fn ship_at(self, cell: Cell) -> Option<Ship> {
        let (right, down) = self.heading.step();
        let (column, row) = (
            cell.column().checked_sub(right * self.grip),
            cell.row().checked_sub(down * self.grip),
        );
        let ship = |column, row| Ship {
            kind: self.kind,
            origin: Cell::new(column, row),
            heading: self.heading,
        };
        if self.is_dragged && self.is_turned {
            Some(shifted_inward(ship(column.unwrap_or(0), row.unwrap_or(0))))
        } else {
            Some(ship(column?, row?))
        }
    }

    /// The draft with the ship put down at a cell.
    pub fn put_down(self, draft: Draft, cell: Cell, rules: Rules) -> Result<Draft, Misplaced> {
        let ship = self.ship_at(cell).ok_or(Misplaced::OffGrid(self.kind))?;
        let mut draft = self.lifted.map_or(draft, |lifted| draft.without(lifted));
        draft.place_under(ship, rules).map(|()| draft)
    }
}

/// A ship moved back along its length just far enough to lie on the grid.
pub fn shifted_inward(ship: Ship) -> Ship {
    let (column, row, length) = (ship.origin.column(), ship.origin.row(), ship.kind.size());
    let origin = match ship.heading {
        Heading::Across => Cell::new(column.min(GRID.width - length), row),
        Heading::Down => Cell::new(column, row.min(GRID.height - length)),
    };
    Ship { origin, ..ship }
}
