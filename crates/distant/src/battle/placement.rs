//! Where ships lie, in a byte each.

use std::fmt;
use std::marker::PhantomData;

use quadrille_engine::battleship::{Draft, GRID, Heading, Lineup, Ship, ShipKind};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A ship's top or left cell, plus 128 if it lies down.
pub(crate) type Placement = u8;

const DOWN: u8 = 128;
/// No ship can lie there, so in the Carrier's place it announces a list.
const LIST: Placement = u8::MAX;

/// Some ships as they are written. `T` is a placement, or in a draft an optional one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Packed<T> {
    /// Those of the standard fleet, in its order.
    Five([T; 5]),
    /// Any others, each after the number of its kind.
    List(Vec<(u8, Placement)>),
}

/// A draft that is written [packed](Packed).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed<Option<Placement>>", into = "Packed<Option<Placement>>")]
pub(crate) struct PackedDraft(pub(crate) Draft);

pub(super) fn placement(ship: Ship) -> Placement {
    GRID.index(ship.origin) as u8 + if ship.heading == Heading::Down { DOWN } else { 0 }
}

/// `None` if no kind has the number.
pub(super) fn ship_at(kind: u8, placement: Placement) -> Option<Ship> {
    let heading = if placement >= DOWN { Heading::Down } else { Heading::Across };
    let kind = *ShipKind::EVERY.get(usize::from(kind))?;
    Some(Ship { kind, origin: GRID.cell((placement % DOWN).into()), heading })
}

impl<T> Packed<T> {
    pub(super) fn list(draft: Draft) -> Self {
        Self::List(draft.ships().map(|ship| (ship.kind as u8, placement(ship))).collect())
    }
}

impl<T: Copy + Into<Option<Placement>>> Packed<T> {
    /// A ship that cannot lie where it is said to is left out.
    pub(super) fn unpack(&self) -> Draft {
        let ships = match self {
            Self::Five(five) => {
                (0..).zip(*five).filter_map(|(kind, at)| Some((kind, at.into()?))).collect()
            }
            Self::List(ships) => ships.clone(),
        };
        let mut draft = Draft::default();
        for ship in ships.into_iter().filter_map(|(kind, placement)| ship_at(kind, placement)) {
            let _ = draft.add(ship, true);
        }
        draft
    }
}

impl From<PackedDraft> for Packed<Option<Placement>> {
    fn from(PackedDraft(draft): PackedDraft) -> Self {
        if draft.is_part_of(Lineup::STANDARD) {
            Self::Five(ShipKind::ALL.map(|kind| draft.ship(kind).map(placement)))
        } else {
            Self::list(draft)
        }
    }
}

impl From<Packed<Option<Placement>>> for PackedDraft {
    fn from(packed: Packed<Option<Placement>>) -> Self {
        Self(packed.unpack())
    }
}

impl<T: Serialize + From<Placement>> Serialize for Packed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Five(five) => five.serialize(serializer),
            Self::List(ships) => (T::from(LIST), ships).serialize(serializer),
        }
    }
}

impl<'de, T: Deserialize<'de> + From<Placement> + PartialEq> Deserialize<'de> for Packed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(ShipKind::ALL.len(), PackedVisitor(PhantomData))
    }
}

struct PackedVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de> + From<Placement> + PartialEq> Visitor<'de> for PackedVisitor<T> {
    type Value = Packed<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("five placements, or a list of ships")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Packed<T>, A::Error> {
        let cut_off = || A::Error::custom("the fleet is cut off");
        let first: T = parts.next_element()?.ok_or_else(cut_off)?;
        if first == T::from(LIST) {
            return Ok(Packed::List(parts.next_element()?.ok_or_else(cut_off)?));
        }
        let mut next = || parts.next_element::<T>()?.ok_or_else(cut_off);
        Ok(Packed::Five([first, next()?, next()?, next()?, next()?]))
    }
}
