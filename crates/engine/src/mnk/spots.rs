use std::ops::{BitAnd, BitOr};
use std::sync::LazyLock;

use crate::Cell;

/// A cell as the searches number it: sixteen to a row, so that any board fits a byte.
pub(super) type Spot = u8;

/// What to add to a spot to step right, down, down and right, or down and left.
pub(super) const STRIDES: [i8; 4] = [1, 16, 17, 15];

pub(super) fn spot_of(cell: Cell) -> Spot {
    cell.row() * 16 + cell.column()
}

pub(super) fn cell_at(spot: Spot) -> Cell {
    Cell::new(spot % 16, spot / 16)
}

/// A set of spots, which iterates in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spots([u64; 4]);

impl Spots {
    /// The spots within two steps of a cell, and those within four along its lines.
    #[inline]
    pub(super) fn around(cell: Cell) -> Self {
        static AROUND: LazyLock<Vec<Spots>> = LazyLock::new(|| {
            let is_near = |one: Cell, other: Cell| {
                let (across, down) =
                    (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
                across.max(down) <= if across == down || across.min(down) == 0 { 4 } else { 2 }
            };
            let around = |one| {
                (0..=Spot::MAX).filter(|&other| is_near(cell_at(one), cell_at(other))).collect()
            };
            (0..=Spot::MAX).map(around).collect()
        });
        AROUND[usize::from(spot_of(cell))]
    }

    #[inline]
    pub(super) fn toggle(&mut self, spot: Spot) {
        self.0[usize::from(spot / 64)] ^= 1 << (spot % 64);
    }

    #[inline]
    pub(super) fn insert(&mut self, spot: Spot) {
        self.0[usize::from(spot / 64)] |= 1 << (spot % 64);
    }

    #[inline]
    pub(super) fn has(&self, spot: Spot) -> bool {
        self.0[usize::from(spot / 64)] >> (spot % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }
}

impl Iterator for Spots {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros();
        self.0[word] &= self.0[word] - 1;
        Some(word as u8 * 64 + bit as u8)
    }
}

impl BitOr for Spots {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Spots {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}
