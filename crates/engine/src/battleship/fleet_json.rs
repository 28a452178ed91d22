//! A fleet as the protocol and saves write it: each ship's name with its cells.

use std::fmt;

use serde::de::{Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Draft, Misplaced, Ship, ShipKind};
use crate::{Cell, excerpt};

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.ships().map(|ship| {
            let alike = self.ships().filter(|other| other.kind == ship.kind);
            let name = match alike.take_while(|&other| other != ship).count() {
                0 => ship.kind.id().to_owned(),
                before => format!("{}-{}", ship.kind.id(), before + 1),
            };
            (name, ship.cells().collect::<Vec<_>>())
        }))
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
        let (mut draft, mut named) = (Draft::default(), Vec::new());
        while let Some(name) = entries.next_key::<String>()? {
            let (kind, number) = read_name(&name).ok_or_else(|| {
                let names = ShipKind::EVERY.map(ShipKind::id).join(", ");
                M::Error::custom(format_args!("\"{}\" is not one of {names}", excerpt(&name)))
            })?;
            let cells: Vec<Cell> = entries.next_value()?;
            let placed = match Ship::from_cells(kind, &cells) {
                None => Err(Misplaced::Misshapen(kind)),
                Some(_) if named.contains(&(kind, number)) => Err(Misplaced::AlreadyPlaced(kind)),
                Some(ship) => draft.add(ship, true),
            };
            placed.map_err(M::Error::custom)?;
            named.push((kind, number));
        }
        Ok(draft)
    }
}

fn read_name(name: &str) -> Option<(ShipKind, u8)> {
    let name = name.trim().to_ascii_lowercase();
    let numbered = name.rsplit_once('-').and_then(|(id, number)| Some((id, number.parse().ok()?)));
    let (id, number) = numbered.unwrap_or((&name, 1));
    Some((ShipKind::EVERY.into_iter().find(|kind| kind.id() == id)?, number))
}
