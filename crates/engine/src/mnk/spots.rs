//! Cells as the searches number them, and sets of those.
//!
//! `W`, here and in the searches, is the number of words in a set: [`NARROW`] or [`WIDE`]. Sets
//! are copied at every move, so the usual boards are not made to carry the large ones' words.

use std::ops::{BitAnd, BitOr, Index, IndexMut};
use std::sync::LazyLock;

use super::Mnk;
use crate::Cell;
use crate::lines::Step;

/// For boards of up to 15×15.
pub(super) const NARROW: usize = 4;
/// For those of up to 20×20.
pub(super) const WIDE: usize = 8;

/// A cell's number. Each row ends in a spot that is off every board, and so does the last word.
/// Sets and tables wrap round, so a step over any edge lands on such a spot.
pub(super) type Spot = Step;

pub(super) fn is_narrow(game: &Mnk) -> bool {
    let size = game.rules().size();
    Spot::from(size.width.max(size.height)) < row_length::<NARROW>()
}

const fn row_length<const W: usize>() -> Spot {
    if W == NARROW { 16 } else { 21 }
}

/// What to add to a spot to step right, down, down and right, or down and left.
pub(super) const fn strides<const W: usize>() -> [i16; 4] {
    let row = row_length::<W>() as i16;
    [1, row, row + 1, row - 1]
}

pub(super) fn spot_of<const W: usize>(cell: Cell) -> Spot {
    Spot::from(cell.row()) * row_length::<W>() + Spot::from(cell.column())
}

pub(super) fn cell_at<const W: usize>(spot: Spot) -> Cell {
    Cell::new((spot % row_length::<W>()) as u8, (spot / row_length::<W>()) as u8)
}

/// A value for each spot.
#[derive(Clone, Copy)]
pub(super) struct BySpot<T, const W: usize>([[T; 64]; W]);

impl<T: Copy + Default, const W: usize> Default for BySpot<T, W> {
    #[inline]
    fn default() -> Self {
        Self([[T::default(); 64]; W])
    }
}

impl<T, const W: usize> Index<Spot> for BySpot<T, W> {
    type Output = T;

    #[inline]
    fn index(&self, spot: Spot) -> &T {
        &self.0.as_flattened()[usize::from(spot) % (64 * W)]
    }
}

impl<T, const W: usize> IndexMut<Spot> for BySpot<T, W> {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0.as_flattened_mut()[usize::from(spot) % (64 * W)]
    }
}

/// A set of spots, which iterates in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spots<const W: usize>([u64; W]);

impl<const W: usize> Spots<W> {
    /// How many spots there are, on the board and off it.
    pub(super) const COUNT: Spot = 64 * W as Spot;

    /// The spots within two steps of one, and those within four along its lines.
    #[inline]
    pub(super) fn around(spot: Spot) -> Self {
        static NARROW_SETS: LazyLock<Vec<Spots<NARROW>>> = LazyLock::new(Spots::around_each);
        static WIDE_SETS: LazyLock<Vec<Spots<WIDE>>> = LazyLock::new(Spots::around_each);
        let at = usize::from(spot);
        let words: &[u64] = if W == NARROW { &NARROW_SETS[at].0 } else { &WIDE_SETS[at].0 };
        Self(std::array::from_fn(|word| words[word]))
    }

    fn around_each() -> Vec<Self> {
        let is_near = |one: Spot, other: Spot| {
            let (one, other) = (cell_at::<W>(one), cell_at::<W>(other));
            let (across, down) =
                (one.column().abs_diff(other.column()), one.row().abs_diff(other.row()));
            across.max(down) <= if across == down || across.min(down) == 0 { 4 } else { 2 }
        };
        let around = |one| (0..Self::COUNT).filter(|&other| is_near(one, other)).collect();
        (0..Self::COUNT).map(around).collect()
    }

    #[inline]
    fn word_of(spot: Spot) -> usize {
        usize::from(spot / 64) % W
    }

    #[inline]
    pub(super) fn toggle(&mut self, spot: Spot) {
        self.0[Self::word_of(spot)] ^= 1 << (spot % 64);
    }

    #[inline]
    pub(super) fn insert(&mut self, spot: Spot) {
        self.0[Self::word_of(spot)] |= 1 << (spot % 64);
    }

    #[inline]
    pub(super) fn has(&self, spot: Spot) -> bool {
        self.0[Self::word_of(spot)] >> (spot % 64) & 1 != 0
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }
}

impl<const W: usize> Default for Spots<W> {
    #[inline]
    fn default() -> Self {
        Self([0; W])
    }
}

impl<const W: usize> Iterator for Spots<W> {
    type Item = Spot;

    #[inline]
    fn next(&mut self) -> Option<Spot> {
        let word = self.0.iter().position(|&bits| bits != 0)?;
        let bit = self.0[word].trailing_zeros();
        self.0[word] &= self.0[word] - 1;
        Some(word as Spot * 64 + bit as Spot)
    }
}

impl<const W: usize> BitOr for Spots<W> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const W: usize> BitAnd for Spots<W> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const W: usize> FromIterator<Spot> for Spots<W> {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}
