use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{GRID, Heading, Ship, ShipKind};
use crate::Cell;
use crate::chance::Chance;
use crate::protocol::{Why, why};

/// Why ships cannot lie as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum Misplaced {
    /// Part of the ship would be off the grid.
    OffGrid(ShipKind),
    /// The first ship would share a cell with the second.
    Overlaps(ShipKind, ShipKind),
    /// The first ship would touch the second, which the rules forbid.
    Touches(ShipKind, ShipKind),
    /// The ship is on the grid already.
    AlreadyPlaced(ShipKind),
    /// The ship has not been placed.
    Missing(ShipKind),
    /// The cells given for the ship are not a straight run of its size.
    Misshapen(ShipKind),
}

impl Misplaced {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::OffGrid(ship) => why!("ship-off-grid", ship),
            Self::Overlaps(ship, other) => {
                why!("ship-overlaps", ship, other)
            }
            Self::Touches(ship, other) => {
                why!("ship-touches", ship, other)
            }
            Self::AlreadyPlaced(ship) => why!("ship-already-placed", ship),
            Self::Missing(ship) => why!("ship-missing", ship),
            Self::Misshapen(ship) => {
                why!("ship-misshapen", ship, size = u32::from(ship.size()))
            }
        }
    }
}

/// A fleet being placed: up to one ship of each kind, all on the grid, none overlapping.
///
/// In JSON it maps each ship's name to its cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Draft([Option<Ship>; 5]);

/// All five ships, lying as a touching rule allows. Only validation makes one.
///
/// ```
/// use quadrille_engine::battleship::{Draft, Fleet, Misplaced, ShipKind};
///
/// assert_eq!(Draft::default().finish(true), Err(Misplaced::Missing(ShipKind::Carrier)));
/// assert_eq!(Fleet::random(7, false).ships().len(), 5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fleet {
    ships: [Ship; 5],
    touching: bool,
}

impl Draft {
    /// The ships placed so far, longest first.
    pub fn ships(&self) -> impl Iterator<Item = Ship> + use<> {
        self.0.into_iter().flatten()
    }

    /// Where a ship lies, if it is placed.
    pub fn ship(&self, kind: ShipKind) -> Option<Ship> {
        self.0[kind as usize]
    }

    /// The ship that covers a cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships().find(|ship| ship.covers(cell))
    }

    /// Adds a ship that is not placed yet. A refusal changes nothing.
    pub fn place(&mut self, ship: Ship, touching: bool) -> Result<(), Misplaced> {
        match self.ship(ship.kind) {
            Some(_) => Err(Misplaced::AlreadyPlaced(ship.kind)),
            None => self.relocate(ship, touching),
        }
    }

    /// Puts a ship at a new place, wherever it was before. A refusal changes nothing.
    pub fn relocate(&mut self, ship: Ship, touching: bool) -> Result<(), Misplaced> {
        if !ship.is_on_grid() {
            return Err(Misplaced::OffGrid(ship.kind));
        }
        let others = || self.ships().filter(|other| other.kind != ship.kind);
        if let Some(other) = others().find(|other| ship.cells().any(|cell| other.covers(cell))) {
            return Err(Misplaced::Overlaps(ship.kind, other.kind));
        }
        if !touching
            && let Some(other) = others().find(|other| ship.cells().any(|cell| other.borders(cell)))
        {
            return Err(Misplaced::Touches(ship.kind, other.kind));
        }
        self.0[ship.kind as usize] = Some(ship);
        Ok(())
    }

    /// The fleet, if all five ships are placed as the touching rule allows.
    pub fn finish(&self, touching: bool) -> Result<Fleet, Misplaced> {
        let mut checked = Self::default();
        let mut ships = Vec::with_capacity(ShipKind::ALL.len());
        for kind in ShipKind::ALL {
            let ship = self.ship(kind).ok_or(Misplaced::Missing(kind))?;
            checked.place(ship, touching)?;
            ships.push(ship);
        }
        Ok(Fleet { ships: std::array::from_fn(|index| ships[index]), touching })
    }
}

impl Fleet {
    /// A fleet drawn uniformly from all that the touching rule allows.
    ///
    /// A seed gives the same fleet on every platform and in every version.
    pub fn random(seed: u64, touching: bool) -> Self {
        Self::draw(&mut Chance::new(seed), touching)
    }

    pub(crate) fn draw(chance: &mut Chance, touching: bool) -> Self {
        // A clash redraws all five ships: redrawing only the offender would favour some layouts.
        loop {
            let mut draft = Draft::default();
            let placed = ShipKind::ALL
                .into_iter()
                .try_for_each(|kind| draft.place(draw_ship(chance, kind), touching));
            if let Ok(fleet) = placed.and_then(|()| draft.finish(touching)) {
                return fleet;
            }
        }
    }

    /// The five ships, longest first.
    pub fn ships(&self) -> &[Ship; 5] {
        &self.ships
    }

    /// The ship that covers a cell.
    pub fn ship_at(&self, cell: Cell) -> Option<Ship> {
        self.ships.into_iter().find(|ship| ship.covers(cell))
    }

    /// Whether it was placed under rules that let ships touch.
    pub fn touching(&self) -> bool {
        self.touching
    }
}

fn draw_ship(chance: &mut Chance, kind: ShipKind) -> Ship {
    let is_across = chance.below(2) == 0;
    let along = chance.below(usize::from(GRID.width - kind.size() + 1)) as u8;
    let aside = chance.below(usize::from(GRID.width)) as u8;
    if is_across {
        Ship { kind, origin: Cell::new(along, aside), heading: Heading::Across }
    } else {
        Ship { kind, origin: Cell::new(aside, along), heading: Heading::Down }
    }
}

impl From<Fleet> for Draft {
    fn from(fleet: Fleet) -> Self {
        Self(fleet.ships.map(Some))
    }
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.ships().map(|ship| (ship.kind, ship.cells().collect::<Vec<_>>())))
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(DraftVisitor)
    }
}

struct DraftVisitor;

impl<'de> Visitor<'de> for DraftVisitor {
    type Value = Draft;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a fleet: each ship's name with its cells")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut entries: M) -> Result<Draft, M::Error> {
        let mut draft = Draft::default();
        while let Some(kind) = entries.next_key()? {
            let cells: Vec<Cell> = entries.next_value()?;
            Ship::from_cells(kind, &cells)
                .ok_or(Misplaced::Misshapen(kind))
                .and_then(|ship| draft.place(ship, true))
                .map_err(M::Error::custom)?;
        }
        Ok(draft)
    }
}
