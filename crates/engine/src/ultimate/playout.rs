//! Random games, played out as fast as possible.

use std::cmp::Ordering;

use super::board::{Board, count, has_line};
use crate::chance::Chance;
use crate::lines::ones;

/// A one in each of a word's eight bytes.
const BYTES: u64 = u64::MAX / 255;
/// Arrays have sixteen entries, not nine, so that an index needs a mask but no bounds check.
/// Being sent to one of the spare boards, which have no free place, is a free choice.
const SPARE_BOARD: usize = 15;

/// An unfinished game, laid out so that a random move takes one look-up. Side 0 is to move.
#[derive(Clone, Copy)]
pub(super) struct Playout<'a> {
    start: &'a Board,
    /// Each small board's free places, in any order, and how many there are.
    places: [[u8; 16]; 16],
    counts: [u8; 16],
    tokens: [[u16; 16]; 2],
    /// Byte `n` is the number of free places in the small boards 0 to `n`.
    running: u64,
    left: usize,
}

impl<'a> From<&'a Board> for Playout<'a> {
    fn from(start: &'a Board) -> Self {
        let (places, counts, tokens) = Default::default();
        let mut playout = Self { start, places, counts, tokens, running: 0, left: 0 };
        for small in 0..9 {
            for (slot, place) in ones(start.free(small)).enumerate() {
                playout.places[small][slot] = place as u8;
            }
            for (tokens, side) in playout.tokens.iter_mut().zip(start.sides()) {
                tokens[small] = start.tokens[small][side];
            }
            let free = count(start.free(small));
            playout.counts[small] = free;
            playout.running += u64::from(free) * from_byte(small);
            playout.left += usize::from(free);
        }
        playout
    }
}

impl Playout<'_> {
    /// Plays uniformly random moves to the end, and gives the result for the side now to move.
    pub(super) fn finish(mut self, chance: &mut Chance) -> Ordering {
        let mut won = self.start.sides().map(|side| self.start.won[side]);
        let playable = self.start.playable;
        let mut sent_to =
            if playable.is_power_of_two() { playable.ilog2() as usize } else { SPARE_BOARD };
        loop {
            for (side, verdict) in [(0, Ordering::Greater), (1, Ordering::Less)] {
                let (small, slot) = match self.counts[sent_to] {
                    0 => self.nth_free(chance.below(self.left)),
                    free => (sent_to, chance.below(usize::from(free))),
                };
                sent_to = usize::from(self.places[small][slot % 16]) % 16;
                self.remove(small, 1);
                self.places[small][slot % 16] =
                    self.places[small][usize::from(self.counts[small]) % 16];
                self.tokens[side][small] |= 1 << sent_to;
                if has_line(self.tokens[side][small]) {
                    self.remove(small, self.counts[small]);
                    won[side] |= 1 << small;
                    if has_line(won[side]) {
                        return verdict;
                    }
                }
                if self.left == 0 {
                    return self.start.settle_tie(won[0], won[1]);
                }
            }
        }
    }

    #[inline]
    fn remove(&mut self, small: usize, places: u8) {
        self.counts[small] -= places;
        self.running -= u64::from(places) * from_byte(small);
        self.left -= usize::from(places);
    }

    /// The small board that holds the nth free place of the whole grid, and the place's slot there.
    /// Comparing all the running totals at once spares a loop whose end could not be predicted.
    #[inline]
    fn nth_free(&self, nth: usize) -> (usize, usize) {
        let is_passed = ((BYTES * (nth as u64 + 128) - self.running) >> 7) & BYTES;
        let small = (is_passed.wrapping_mul(BYTES) >> 56) as usize % 16;
        let before = (u128::from(self.running) << 8 >> (8 * small)) as u8;
        (small, nth - usize::from(before))
    }
}

/// A one in each byte from the nth up.
#[inline]
fn from_byte(nth: usize) -> u64 {
    BYTES << (4 * nth) << (4 * nth)
}
