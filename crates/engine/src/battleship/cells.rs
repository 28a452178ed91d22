use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::GRID;
use crate::Cell;

/// The width and height of the grid.
pub(super) const SIDE: usize = GRID.width as usize;
/// The number of cells.
pub(super) const AREA: usize = GRID.area();

/// Where the grid's eight turns and reflections take a cell.
pub(super) fn images(cell: usize) -> [usize; 8] {
    std::array::from_fn(|turn| {
        let flip =
            |place: usize, bit: usize| if turn & bit == 0 { place } else { SIDE - 1 - place };
        let (row, column) = (flip(cell / SIDE, 1), flip(cell % SIDE, 2));
        if turn & 4 == 0 { row * SIDE + column } else { column * SIDE + row }
    })
}

/// A set of cells: one bit for each, in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells(u128);

impl Cells {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self((1 << AREA) - 1);
    const TOP: u128 = (1 << SIDE) - 1;
    const LEFT: u128 = Self::ALL.0 / Self::TOP;
    const RIGHT: u128 = Self::LEFT << (SIDE - 1);
    pub(super) const LEFT_COLUMN: Self = Self(Self::LEFT);
    pub(super) const RIM: Self =
        Self(Self::TOP | Self::TOP << (AREA - SIDE) | Self::LEFT | Self::RIGHT);

    pub(super) const fn one(index: usize) -> Self {
        Self(1 << index)
    }

    /// The cell must lie on the grid.
    pub(super) const fn of(cell: Cell) -> Self {
        Self::one(GRID.index(cell))
    }

    /// The same shape, further on in reading order.
    pub(super) const fn moved(self, places: usize) -> Self {
        Self(self.0 << places)
    }

    pub(super) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) const fn has(self, index: usize) -> bool {
        self.meets(Self::one(index))
    }

    pub(super) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub(super) fn first(self) -> Option<usize> {
        (self.0 != 0).then(|| self.0.trailing_zeros() as usize)
    }

    /// The places of the cells in reading order.
    pub(super) fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = self.first()?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// The place of the cell that has so many before it. There must be one.
    pub(super) fn nth(self, mut before: usize) -> usize {
        let (mut word, mut place) = (self.0 as u64, 0);
        let in_low_half = word.count_ones() as usize;
        if before >= in_low_half {
            (word, place, before) = ((self.0 >> 64) as u64, 64, before - in_low_half);
        }
        (0..before).for_each(|_| word &= word - 1);
        place + word.trailing_zeros() as usize
    }

    /// The cells just left of these.
    pub(super) const fn left(self) -> Self {
        Self((self.0 & !Self::LEFT) >> 1)
    }

    /// The cells just above these.
    pub(super) const fn above(self) -> Self {
        Self(self.0 >> SIDE)
    }

    /// How many cells these cover once each is grown by one to the right and below, on a grid
    /// that is as much larger. Ships that do not touch still do not overlap when grown so.
    pub(super) const fn grown_len(self) -> usize {
        let (wide, spilt) = (self.0 | (self.0 & !Self::RIGHT) << 1, self.0 & Self::RIGHT);
        ((wide | wide << SIDE).count_ones() + (spilt | spilt << SIDE).count_ones()) as usize
    }

    /// The cells just left and right of these.
    pub(super) const fn beside(self) -> Self {
        Self((self.0 & !Self::RIGHT) << 1 | (self.0 & !Self::LEFT) >> 1)
    }

    /// The cells just above and below these.
    pub(super) const fn above_and_below(self) -> Self {
        Self((self.0 << SIDE | self.0 >> SIDE) & Self::ALL.0)
    }

    /// The cells that share a side with one of these.
    pub(super) fn neighbours(self) -> Self {
        self.beside() | self.above_and_below()
    }

    /// These cells and all that touch them, at a side or a corner.
    pub(super) fn with_margin(self) -> Self {
        let wide = self | self.beside();
        wide | wide.above_and_below()
    }

    /// The cells that a ship on these denies to the others.
    pub(super) fn claim(self, touching: bool) -> Self {
        if touching { self } else { self.with_margin() }
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<usize> for Cells {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::NONE, |cells, index| cells | Self::one(index))
    }
}
