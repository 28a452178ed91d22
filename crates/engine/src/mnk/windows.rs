//! A board that only counts the tokens in each *window*: a run of cells as long as a line.
//!
//! That is all that a search of fours needs, and a move costs a fraction of one on a [`Board`].
//!
//! [`Board`]: super::board::Board

use super::Mnk;
use super::board::Side;
use super::spots::{BySpot, Spot, Spots, spot_of, strides};
use crate::Game;
use crate::lines::mix;

/// A direction, and the spot at which the window starts.
type Window = (usize, Spot);

/// What one token of each side adds to a window's count.
const TOKEN: [u8; 2] = [1, 16];
/// The edge spoils a window for both sides.
const OFF_BOARD: u8 = TOKEN[0] + TOKEN[1];

/// What a token changes in the hash, by exclusive or.
pub(super) fn token_hash(side: Side, spot: Spot) -> u64 {
    mix(u64::from(spot) * 2 + side as u64)
}

pub(super) struct Windows<const W: usize> {
    line: u8,
    counts: [BySpot<u8, W>; 4],
    empty: Spots<W>,
    hash: u64,
}

impl<const W: usize> Windows<W> {
    /// Side 0 is the one to move. The game must not be over.
    pub(super) fn of(game: &Mnk) -> Self {
        let (size, line) = (game.rules().size(), game.rules().line());
        let empty: Spots<W> = size.cells().map(spot_of::<W>).collect();
        let mut windows = Self { line, counts: Default::default(), empty, hash: 0 };
        for (way, start) in Self::all() {
            if !windows.spots((way, start)).all(|spot| empty.has(spot)) {
                windows.counts[way][start] = OFF_BOARD;
            }
        }
        for cell in size.cells().filter(|&cell| game.owner(cell).is_some()) {
            windows.place(usize::from(game.owner(cell) != game.turn()), spot_of::<W>(cell));
        }
        windows
    }

    pub(super) fn empty(&self) -> Spots<W> {
        self.empty
    }

    /// Identifies the tokens on the board.
    pub(super) fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn place(&mut self, side: Side, spot: Spot) {
        self.toggle(side, spot, TOKEN[side]);
    }

    pub(super) fn remove(&mut self, side: Side, spot: Spot) {
        self.toggle(side, spot, TOKEN[side].wrapping_neg());
    }

    /// The cells where a side would complete a line.
    pub(super) fn completions(&self, side: Side) -> Spots<W> {
        let mut cells = Spots::default();
        for window in Self::all().filter(|&window| self.lacks(window, side, 1)) {
            self.gaps(window).for_each(|gap| cells.insert(gap));
        }
        cells
    }

    /// Those of the [`completions`](Self::completions) whose line holds this token.
    pub(super) fn completions_through(&self, side: Side, spot: Spot) -> Spots<W> {
        let mut cells = Spots::default();
        self.visit_lacking(side, spot, 1, |window| {
            self.gaps(window).for_each(|gap| cells.insert(gap));
        });
        cells
    }

    /// The two empty cells of each window where either would give a side a four.
    pub(super) fn threes(&self, side: Side) -> impl Iterator<Item = [Spot; 2]> {
        let is_three = move |&window: &Window| self.lacks(window, side, 2);
        Self::all().filter(is_three).map(|window| self.two_gaps(window))
    }

    /// Adds those of the [`threes`](Self::threes) that hold this token.
    pub(super) fn add_threes_through(&self, side: Side, spot: Spot, threes: &mut Vec<[Spot; 2]>) {
        self.visit_lacking(side, spot, 2, |window| threes.push(self.two_gaps(window)));
    }

    fn all() -> impl Iterator<Item = Window> {
        (0..4).flat_map(|way| (0..Spots::<W>::COUNT).map(move |start| (way, start)))
    }

    /// The spot some steps along a direction.
    fn step(spot: Spot, way: usize, steps: i8) -> Spot {
        spot.wrapping_add_signed(i16::from(steps) * strides::<W>()[way])
    }

    fn spots(&self, (way, start): Window) -> impl Iterator<Item = Spot> + use<W> {
        (0..self.line as i8).map(move |steps| Self::step(start, way, steps))
    }

    fn gaps(&self, window: Window) -> impl Iterator<Item = Spot> {
        self.spots(window).filter(|&spot| self.empty.has(spot))
    }

    fn two_gaps(&self, window: Window) -> [Spot; 2] {
        let mut gaps = self.gaps(window);
        [(); 2].map(|()| gaps.next().expect("a three lacks two cells"))
    }

    /// Whether a side holds all of a window but for so many empty cells.
    fn lacks(&self, (way, start): Window, side: Side, cells: u8) -> bool {
        self.counts[way][start] == (self.line - cells) * TOKEN[side]
    }

    fn visit_lacking(&self, side: Side, spot: Spot, cells: u8, mut visit: impl FnMut(Window)) {
        for way in 0..4 {
            for back in 0..self.line as i8 {
                let window = (way, Self::step(spot, way, -back));
                if self.lacks(window, side, cells) {
                    visit(window);
                }
            }
        }
    }

    fn toggle(&mut self, side: Side, spot: Spot, change: u8) {
        self.empty.toggle(spot);
        self.hash ^= token_hash(side, spot);
        for (way, counts) in self.counts.iter_mut().enumerate() {
            for back in 0..self.line as i8 {
                let count = &mut counts[Self::step(spot, way, -back)];
                *count = count.wrapping_add(change);
            }
        }
    }
}
