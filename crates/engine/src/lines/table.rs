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
pub(crate) struct Table<T> {
    slots: Vec<(u64, T)>,
    shift: u32,
}

impl<T: Copy + Default> Table<T> {
    /// A table of `2^bits` slots.
    pub(crate) fn new(bits: u32) -> Self {
        Self { slots: vec![(0, T::default()); 1 << bits], shift: u64::BITS - bits }
    }

    pub(super) fn bits(&self) -> u32 {
        u64::BITS - self.shift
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
