use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Misplaced, Ship, ShipKind};
use crate::Cell;

/// A shot, and what the shooter was told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Report {
    /// Where it landed.
    pub cell: Cell,
    /// What it did.
    pub result: ShotResult,
}

/// What a shot did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShotResult {
    /// It fell in open water.
    Miss,
    /// It hit a ship that is still afloat.
    Hit,
    /// It hit the last whole cell of a ship.
    Sunk {
        /// Which ship sank.
        kind: ShipKind,
        /// Where that ship lay, if the shooter was shown.
        outline: Option<Ship>,
    },
}

impl Report {
    /// Whether the shot struck a ship.
    pub fn is_hit(self) -> bool {
        self.result != ShotResult::Miss
    }

    /// The ship that the shot sank.
    pub fn sunk(self) -> Option<ShipKind> {
        match self.result {
            ShotResult::Sunk { kind, .. } => Some(kind),
            ShotResult::Miss | ShotResult::Hit => None,
        }
    }

    /// Where the ship that the shot sank lay, if the shooter was shown.
    pub fn outline(self) -> Option<Ship> {
        match self.result {
            ShotResult::Sunk { outline, .. } => outline,
            ShotResult::Miss | ShotResult::Hit => None,
        }
    }

    /// The same report, naming a sunk ship without showing where it lay.
    #[must_use]
    pub fn without_outline(mut self) -> Self {
        if let ShotResult::Sunk { outline, .. } = &mut self.result {
            *outline = None;
        }
        self
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum WrittenResult {
    Miss,
    Hit,
    Sunk,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a shot, such as {\"cell\": \"E5\", \"result\": \"miss\"}")]
struct WrittenReport {
    cell: Cell,
    result: WrittenResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    ship: Option<ShipKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<Vec<Cell>>,
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let result = match self.result {
            ShotResult::Miss => WrittenResult::Miss,
            ShotResult::Hit => WrittenResult::Hit,
            ShotResult::Sunk { .. } => WrittenResult::Sunk,
        };
        let cells = self.outline().map(|ship| ship.cells().collect());
        WrittenReport { cell: self.cell, result, ship: self.sunk(), cells }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Report {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let WrittenReport { cell, result, ship, cells } = WrittenReport::deserialize(deserializer)?;
        let ship = ship.or_else(|| ShipKind::of_size(cells.as_ref()?.len()));
        let result = match (result, ship, cells) {
            (WrittenResult::Miss, None, None) => ShotResult::Miss,
            (WrittenResult::Hit, None, None) => ShotResult::Hit,
            (WrittenResult::Sunk, Some(kind), cells) => {
                let outline = cells
                    .map(|cells| Ship::from_cells(kind, &cells).ok_or(Misplaced::Misshapen(kind)));
                ShotResult::Sunk { kind, outline: outline.transpose().map_err(D::Error::custom)? }
            }
            (WrittenResult::Sunk, None, _) => {
                return Err(D::Error::custom(format_args!(
                    "the sinking at {cell} needs a \"ship\", or one ship's \"cells\""
                )));
            }
            _ => {
                let message = format_args!(
                    "the shot at {cell} sank nothing, so it takes no \"ship\" or \"cells\""
                );
                return Err(D::Error::custom(message));
            }
        };
        Ok(Self { cell, result })
    }
}
