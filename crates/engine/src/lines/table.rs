use std::ops::RangeInclusive;

use super::Shelf;

/// Scrambles a number into a hash (the finishing step of SplitMix64).
#[inline]
pub(crate) const fn mix(number: u64) -> u64 {
    let number = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let number = (number ^ (number >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ (number >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ (number >> 31)
}

/// A transposition table: what was learnt about positions, by their hashes. A newcomer evicts
/// whatever held its slot.
pub(crate) struct Table<T: Send + 'static> {
    slots: Vec<(u64, T)>,
    shift: u32,
    /// Where the slots go when the search is over.
    shelf: Shelf,
}

impl<T: Send> Drop for Table<T> {
    fn drop(&mut self) {
        self.shelf.put(std::mem::take(&mut self.slots));
    }
}

impl<T: Copy + Default + Send> Table<T> {
    /// A table of `2^bits` slots.
    pub(crate) fn new(bits: u32) -> Self {
        Self::shelved(bits..=bits, Shelf::default())
    }

    /// The table of such entries that was left on a shelf, if its size is among these, or else a
    /// new one of the smallest. An entry must hold true whichever position the search began at.
    pub(crate) fn shelved(bits: RangeInclusive<u32>, shelf: Shelf) -> Self {
        let kept =
            shelf.take::<Vec<(u64, T)>>().filter(|slots| bits.contains(&slots.len().ilog2()));
        let slots = kept.unwrap_or_else(|| vec![(0, T::default()); 1 << bits.start()]);
        Self { shift: u64::BITS - slots.len().ilog2(), slots, shelf }
    }

    #[inline]
    pub(crate) fn get(&self, hash: u64) -> Option<T> {
        let (held, entry) = self.slots[(hash >> self.shift) as usize];
        (held == hash | 1).then_some(entry)
    }

    #[inline]
    pub(crate) fn set(&mut self, hash: u64, entry: T) {
        // The low bit tells a used slot from a fresh one.
        self.slots[(hash >> self.shift) as usize] = (hash | 1, entry);
    }
}
