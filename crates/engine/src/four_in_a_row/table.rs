//! The solver's memory: both bounds of a position in one word, and two words to a bucket.

use super::bounds::Bounds;

const KEY_BITS: u32 = 49;
const KEY_SHIFT: u32 = u64::BITS - KEY_BITS;
const SCORE_BITS: u32 = 6;
/// Added to a score, so that it is stored without a sign.
const SCORE_BIAS: i8 = 32;
const EFFORT_BITS: u32 = KEY_SHIFT - 2 * SCORE_BITS;
const MOST_EFFORT: u64 = (1 << EFFORT_BITS) - 1;
/// 16 KB.
const FIRST_BUCKET_BITS: u32 = 10;

/// From the top: the hash, the least and most score, and the logarithm of the work they took.
type Entry = u64;

/// It starts small and grows with use, so that a short search stays in the processor's cache.
pub(super) struct Table {
    /// The costliest position of those that met here, and the latest of the others.
    buckets: Vec<[Entry; 2]>,
    bucket_bits: u32,
    most_bucket_bits: u32,
    stores: u64,
}

/// Multiplying by an odd number loses nothing, so no two keys have the same hash.
#[inline]
fn hash(key: u64) -> u64 {
    key.wrapping_mul(0x9e37_79b9_7f4a_7c15) << KEY_SHIFT
}

#[inline]
fn holds(entry: Entry, hash: u64) -> bool {
    (entry ^ hash) >> KEY_SHIFT == 0
}

impl Table {
    /// A table that grows to `kilobytes`, which is a power of two.
    pub(super) fn new(kilobytes: usize) -> Self {
        let most_bucket_bits = ((kilobytes << 10) / size_of::<[Entry; 2]>()).ilog2();
        let buckets = vec![[0; 2]; 1 << FIRST_BUCKET_BITS];
        Self { buckets, bucket_bits: FIRST_BUCKET_BITS, most_bucket_bits, stores: 0 }
    }

    #[inline]
    fn place(&self, hash: u64) -> usize {
        (hash >> (u64::BITS - self.bucket_bits)) as usize
    }

    /// Bounds that say nothing if the position is not held. There is no branch on that, so the
    /// processor can wait for several buckets at once.
    #[inline]
    pub(super) fn get(&self, key: u64) -> Bounds {
        const UNKNOWN: Entry = ((1 << SCORE_BITS) - 1) << EFFORT_BITS;
        let hash = hash(key);
        let [costliest, latest] = self.buckets[self.place(hash)];
        let entry = std::hint::select_unpredictable(holds(latest, hash), latest, UNKNOWN);
        let entry = std::hint::select_unpredictable(holds(costliest, hash), costliest, entry);
        let score = |shift: u32| (entry >> shift & ((1 << SCORE_BITS) - 1)) as i8 - SCORE_BIAS;
        Bounds { least: score(EFFORT_BITS + SCORE_BITS), most: score(EFFORT_BITS) }
    }

    /// `visits` is how many positions the bounds took to find, at least 1.
    #[inline]
    pub(super) fn set(&mut self, key: u64, bounds: Bounds, visits: u64) {
        self.stores += 1;
        if self.bucket_bits < self.most_bucket_bits && self.stores >> self.bucket_bits > 1 {
            self.grow();
        }
        let [least, most] = [bounds.least, bounds.most].map(|score| (score + SCORE_BIAS) as u64);
        let effort = u64::from(visits.ilog2() / 2).min(MOST_EFFORT);
        self.insert(hash(key) | (least << SCORE_BITS | most) << EFFORT_BITS | effort);
    }

    #[inline]
    fn insert(&mut self, entry: Entry) {
        let place = self.place(entry);
        let [costliest, latest] = &mut self.buckets[place];
        if holds(*costliest, entry) {
            *costliest = entry & !MOST_EFFORT | (entry & MOST_EFFORT).max(*costliest & MOST_EFFORT);
        } else if entry & MOST_EFFORT >= *costliest & MOST_EFFORT {
            *latest = std::mem::replace(costliest, entry);
        } else {
            *latest = entry;
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.bucket_bits = (self.bucket_bits + 2).min(self.most_bucket_bits);
        let old = std::mem::replace(&mut self.buckets, vec![[0; 2]; 1 << self.bucket_bits]);
        for &entry in old.as_flattened().iter().filter(|&&entry| entry != 0) {
            self.insert(entry);
        }
    }
}
