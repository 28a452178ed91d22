use std::ops::BitAnd;

use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells, SIDE};
use crate::chance::Chance;

/// A set of one ship's [slots](super::Placement::slot), by their origins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slots {
    across: Cells,
    down: Cells,
}

impl Slots {
    /// Those in which a ship keeps to some cells.
    #[inline]
    pub(crate) fn within(free: Cells, kind: ShipKind) -> Self {
        let (mut across, mut down) = (free, if kind.size() > 1 { free } else { Cells::NONE });
        for _ in 1..kind.size() {
            (across, down) = (free & across.left(), free & down.above());
        }
        Self { across, down }
    }

    /// Those in which it would cover a cell, whether or not it would stay on the grid.
    #[inline]
    pub(crate) fn over(cell: usize, kind: ShipKind) -> Self {
        let (mut across, mut down) = (Cells::one(cell), Cells::one(cell));
        for _ in 1..kind.size() {
            (across, down) = (across | across.left(), down | down.above());
        }
        Self { across, down }
    }

    /// The cells that a ship covers in any of them.
    #[inline]
    pub(crate) fn reach(self, kind: ShipKind) -> Cells {
        let at = |along| self.across.moved(along) | self.down.moved(along * SIDE);
        (0..usize::from(kind.size())).fold(Cells::NONE, |reach, along| reach | at(along))
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(crate) fn len(self) -> usize {
        self.across.len() + self.down.len()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = usize> {
        self.across.indices().chain(self.down.indices().map(|origin| AREA + origin))
    }

    /// The one that has so many before it. There must be one.
    pub(crate) fn nth(self, before: usize) -> usize {
        match before.checked_sub(self.across.len()) {
            None => self.across.nth(before),
            Some(before) => AREA + self.down.nth(before),
        }
    }

    pub(crate) fn any(self, chance: &mut Chance) -> Option<usize> {
        (!self.is_empty()).then(|| self.nth(chance.below(self.len())))
    }
}

impl BitAnd for Slots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { across: self.across & other.across, down: self.down & other.down }
    }
}

impl FromIterator<usize> for Slots {
    fn from_iter<I: IntoIterator<Item = usize>>(slots: I) -> Self {
        let mut all = Self::default();
        for slot in slots {
            *if slot < AREA { &mut all.across } else { &mut all.down } |= Cells::one(slot % AREA);
        }
        all
    }
}
