//! Adds up, for every placement at once, the placements that clash with it.
//!
//! Two ships clash when their rectangles overlap; under the no-touch rule each rectangle is first
//! grown by one cell to the right and below. The overlap of rectangles is a rectangle, and in any
//! rectangle `cells - inner sides + inner corners = 1`. So on a grid of twice the resolution, whose
//! points stand for cells, sides and corners and carry those signs, the signed sum over the points
//! that two (or three) ships share is 1 if they clash and 0 if not. Sums over rectangles take four
//! look-ups in a summed-area table.

use std::num::Wrapping;
use std::ops::{Add, Sub};

use crate::battleship::Ship;
use crate::battleship::cells::SIDE;

const STRIDE: usize = 2 * SIDE + 2;
/// A power of two, so that a mask can stand in for bounds checks.
const POINTS: usize = (STRIDE * STRIDE).next_power_of_two();

/// A rectangle of the fine grid: top left, top right, bottom left, bottom right, ends excluded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Corners([u16; 4]);

impl Corners {
    pub(crate) fn of(ship: Ship, touching: bool) -> Self {
        let (right, down) = ship.heading.step();
        let span = |start: u8, step: u8| {
            let last = start + step * (ship.kind.size() - 1) + u8::from(!touching);
            (2 * u16::from(start), 2 * u16::from(last) + 1)
        };
        let (left, right) = span(ship.origin.column(), right);
        let (top, bottom) = span(ship.origin.row(), down);
        let (top, bottom) = (top * STRIDE as u16, bottom * STRIDE as u16);
        Self([top + left, top + right, bottom + left, bottom + right])
    }

    #[inline]
    fn points(self) -> [usize; 4] {
        self.0.map(|point| usize::from(point) % POINTS)
    }
}

/// Sums of `T`, an integer whose bit fields keep several ships' totals side by side.
pub(super) struct Overlaps<T> {
    /// The corners of what has been added since the last sweep.
    steps: [Wrapping<T>; POINTS],
    /// The total at each point, as of the last sweep.
    totals: [Wrapping<T>; POINTS],
    table: [Wrapping<T>; POINTS],
    side: usize,
}

impl<T: Copy + Default> Overlaps<T>
where
    Wrapping<T>: Add<Output = Wrapping<T>> + Sub<Output = Wrapping<T>>,
{
    pub(crate) fn new(touching: bool) -> Self {
        let zeros = [Wrapping::default(); POINTS];
        Self {
            steps: zeros,
            totals: zeros,
            table: zeros,
            side: STRIDE - if touching { 2 } else { 0 },
        }
    }

    // A build for size would call this, and exact odds would take a third longer.
    #[inline(always)]
    pub(crate) fn add(&mut self, corners: Corners, amount: T) {
        let ([a, b, c, d], amount) = (corners.points(), Wrapping(amount));
        self.steps[a] = self.steps[a] + amount;
        self.steps[b] = self.steps[b] - amount;
        self.steps[c] = self.steps[c] - amount;
        self.steps[d] = self.steps[d] + amount;
    }

    /// Makes what has been added ready to read, and starts afresh for further adding.
    ///
    /// `excess` is given a point's total from the sweep before, and says what to take off this one.
    #[inline]
    pub(crate) fn sweep(&mut self, excess: impl Fn(T) -> T) {
        let zero = Wrapping::default();
        let mut columns = [zero; STRIDE];
        for row in 0..self.side - 1 {
            let (mut total, mut signed) = (zero, zero);
            for (column, steps_above) in columns[..self.side - 1].iter_mut().enumerate() {
                let point = (row * STRIDE + column) % POINTS;
                *steps_above = *steps_above + self.steps[point];
                total = total + *steps_above;
                let value = total - Wrapping(excess(self.totals[point].0));
                self.totals[point] = total;
                signed = if (row + column) % 2 == 0 { signed + value } else { signed - value };
                self.table[(point + STRIDE + 1) % POINTS] =
                    self.table[(point + 1) % POINTS] + signed;
            }
        }
        self.steps.fill(zero);
    }

    /// The sum of the amounts whose rectangles overlap this one.
    #[inline]
    pub(crate) fn over(&self, corners: Corners) -> T {
        let [a, b, c, d] = corners.points();
        (self.table[a] - self.table[b] - self.table[c] + self.table[d]).0
    }
}
