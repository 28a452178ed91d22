//! A position as the searches need it: from the mover's side, with the threats worked out.

use super::bits::{self, ALL, BOTTOM, completions};

pub(super) const CELLS: u8 = bits::COLUMNS * bits::ROWS;

/// A position that nobody has won. A threat is an empty cell that would complete four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) own: u64,
    pub(super) filled: u64,
    pub(super) own_threats: u64,
    pub(super) other_threats: u64,
    pub(super) discs: u8,
}

impl Board {
    pub(super) fn new(own: u64, other: u64) -> Self {
        let filled = own | other;
        let [own_threats, other_threats] = [own, other].map(|discs| completions(discs) & !filled);
        Self { own, filled, own_threats, other_threats, discs: filled.count_ones() as u8 }
    }

    #[inline]
    pub(super) fn other(&self) -> u64 {
        self.own ^ self.filled
    }

    #[inline]
    pub(super) fn empty(&self) -> u64 {
        ALL ^ self.filled
    }

    #[inline]
    pub(super) fn is_openers_turn(&self) -> bool {
        self.discs.is_multiple_of(2)
    }

    #[inline]
    pub(super) fn moves(&self) -> u64 {
        bits::landings(self.filled)
    }

    #[inline]
    pub(super) fn winning_moves(&self) -> u64 {
        self.moves() & self.own_threats
    }

    /// The cells where the opponent would win at once if it were their turn.
    #[inline]
    pub(super) fn blocks(&self) -> u64 {
        self.moves() & self.other_threats
    }

    /// The moves after which the opponent cannot win at once.
    #[inline]
    pub(super) fn safe_moves(&self) -> u64 {
        let moves = match self.blocks() {
            0 => self.moves(),
            block if block & (block - 1) == 0 => block,
            _ => 0,
        };
        moves & !(self.other_threats >> 1)
    }

    /// The position after a move that does not win.
    #[inline]
    pub(super) fn after(&self, landing: u64) -> Self {
        let filled = self.filled | landing;
        Self {
            own: self.other(),
            filled,
            own_threats: self.other_threats & !landing,
            other_threats: completions(self.own | landing) & !filled,
            discs: self.discs + 1,
        }
    }

    /// 49 bits that no other position has: the mover's discs, and a mark on top of each column.
    #[inline]
    pub(super) fn key(&self) -> u64 {
        self.own + self.filled + BOTTOM
    }

    /// A key that the mirror image shares.
    #[inline]
    pub(super) fn symmetric_key(&self) -> u64 {
        self.key().min(bits::mirror(self.key()))
    }
}
