use std::fmt;

use serde::{Deserialize, Serialize};

use super::GRID;
use crate::Cell;
use crate::protocol::Argument;

/// The kinds of ship. A [`Lineup`](super::Lineup) says how many of each a fleet has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum ShipKind {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
    PatrolBoat,
}

/// The number of kinds. Arrays of this length follow [`ShipKind::EVERY`].
pub(super) const KINDS: usize = 6;

impl ShipKind {
    /// All the ships of the standard fleet, longest first.
    pub const ALL: [Self; 5] =
        [Self::Carrier, Self::Battleship, Self::Cruiser, Self::Submarine, Self::Destroyer];

    /// Every kind that any fleet can have, longest first.
    pub const EVERY: [Self; KINDS] = [
        Self::Carrier,
        Self::Battleship,
        Self::Cruiser,
        Self::Submarine,
        Self::Destroyer,
        Self::PatrolBoat,
    ];

    const fn particulars(self) -> (&'static str, &'static str, u8) {
        match self {
            Self::Carrier => ("carrier", "Carrier", 5),
            Self::Battleship => ("battleship", "Battleship", 4),
            Self::Cruiser => ("cruiser", "Cruiser", 3),
            Self::Submarine => ("submarine", "Submarine", 3),
            Self::Destroyer => ("destroyer", "Destroyer", 2),
            Self::PatrolBoat => ("patrol-boat", "Patrol boat", 1),
        }
    }

    /// The kind that covers so many cells. Of the two that cover three, it is the Cruiser.
    pub fn of_size(size: usize) -> Option<Self> {
        Self::EVERY.into_iter().find(|kind| usize::from(kind.size()) == size)
    }

    /// Its name in the protocol.
    pub const fn id(self) -> &'static str {
        self.particulars().0
    }

    /// The name that players know it by.
    pub const fn name(self) -> &'static str {
        self.particulars().1
    }

    /// How many cells it covers.
    pub const fn size(self) -> u8 {
        self.particulars().2
    }
}

impl From<ShipKind> for Argument {
    fn from(kind: ShipKind) -> Self {
        Self::Name(kind.id().to_owned())
    }
}

impl fmt::Display for ShipKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Which way a ship lies from its origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// To the right.
    #[default]
    Across,
    /// Downwards.
    Down,
}

impl Heading {
    /// The other heading.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// One step along a ship, as columns right and rows down.
    pub const fn step(self) -> (u8, u8) {
        match self {
            Self::Across => (1, 0),
            Self::Down => (0, 1),
        }
    }
}

/// A ship at a place. Whether the place is allowed is for a [`Draft`](super::Draft) to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    /// Which ship it is.
    pub kind: ShipKind,
    /// Its top or left end.
    pub origin: Cell,
    /// Which way it lies from there.
    pub heading: Heading,
}

impl Ship {
    /// The ship of this kind that covers exactly these cells, given in any order.
    pub fn from_cells(kind: ShipKind, cells: &[Cell]) -> Option<Self> {
        let origin = *cells.iter().min()?;
        [Heading::Across, Heading::Down]
            .map(|heading| Self { kind, origin, heading })
            .into_iter()
            .filter(|_| cells.len() == usize::from(kind.size()))
            .find(|ship| ship.cells().all(|cell| cells.contains(&cell)))
    }

    /// The cells that it covers, from its origin on.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let (right, down) = self.heading.step();
        let (column, row) = (self.origin.column(), self.origin.row());
        (0..self.kind.size()).map(move |along| {
            Cell::new(column.saturating_add(along * right), row.saturating_add(along * down))
        })
    }

    /// Whether it covers a cell.
    pub fn covers(self, cell: Cell) -> bool {
        self.cells().any(|own| own == cell)
    }

    /// Whether a cell touches it, at a side or a corner, without being covered by it.
    pub fn borders(self, cell: Cell) -> bool {
        let is_near = |own: Cell| {
            own.column().abs_diff(cell.column()) <= 1 && own.row().abs_diff(cell.row()) <= 1
        };
        self.cells().any(is_near) && !self.covers(cell)
    }

    /// Whether all of it lies on the grid.
    pub fn is_on_grid(self) -> bool {
        self.cells().all(|cell| GRID.contains(cell))
    }
}
