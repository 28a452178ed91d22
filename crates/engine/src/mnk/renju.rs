//! Renju's forbidden points, as the Renju International Federation defines them.

use std::fmt;

use super::spots::{Spot, Spots, strides};
use crate::protocol::IN_ENGLISH;

/// Why Black may not play on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ban {
    /// It would make two open threes.
    DoubleThree,
    /// It would make two fours, which may lie on one line.
    DoubleFour,
    /// It would make six or more in a row.
    Overline,
}

impl Ban {
    /// Its name in a [`Why`](crate::protocol::Why).
    pub const fn id(self) -> &'static str {
        match self {
            Self::DoubleThree => "double-three",
            Self::DoubleFour => "double-four",
            Self::Overline => "overline",
        }
    }
}

impl fmt::Display for Ban {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&IN_ENGLISH.format("ban-name", &[("ban", self.id().into())]))
    }
}

/// A board as the bans see it. White's stones and the edge are alike: neither black nor empty.
#[derive(Clone, Copy)]
pub(super) struct Stones<const W: usize> {
    pub(super) black: Spots<W>,
    pub(super) empty: Spots<W>,
}

/// An unbroken row of black stones.
struct Run {
    length: u8,
    /// The spots just past its two ends.
    ends: [Spot; 2],
}

impl<const W: usize> Stones<W> {
    /// The ban on an empty spot. A five outranks any.
    pub(super) fn ban(self, spot: Spot) -> Option<Ban> {
        let after = self.with(spot);
        if after.has_five(spot) {
            return None;
        }
        if strides::<W>().into_iter().any(|stride| after.run(spot, stride).length > 5) {
            return Some(Ban::Overline);
        }
        if strides::<W>().into_iter().map(|stride| after.fours(spot, stride)).sum::<usize>() > 1 {
            return Some(Ban::DoubleFour);
        }
        // The dear check, which looks ahead, is made only where two threes seem to meet.
        let seeming = strides::<W>().map(|stride| after.straight_four_points(spot, stride));
        let is_allowed =
            |&point: &Spot| !after.with(point).has_five(point) && after.ban(point).is_none();
        let has_two = |is_three: &dyn Fn(&Spot) -> bool| {
            seeming.iter().filter(|points| points.iter().flatten().any(is_three)).count() > 1
        };
        (has_two(&|_| true) && has_two(&is_allowed)).then_some(Ban::DoubleThree)
    }

    fn with(mut self, spot: Spot) -> Self {
        self.black.toggle(spot);
        self.empty.toggle(spot);
        self
    }

    fn run(&self, spot: Spot, stride: i16) -> Run {
        let mut length = 1;
        let ends = [-stride, stride].map(|step| {
            let mut end = spot.wrapping_add_signed(step);
            while self.black.has(end) {
                (length, end) = (length + 1, end.wrapping_add_signed(step));
            }
            end
        });
        Run { length, ends }
    }

    fn has_five(&self, spot: Spot) -> bool {
        strides::<W>().into_iter().any(|stride| self.run(spot, stride).length == 5)
    }

    /// At how many ends of a stone's run one more would make exactly five.
    fn completions(&self, spot: Spot, stride: i16) -> usize {
        let completes =
            |&end: &Spot| self.empty.has(end) && self.with(end).run(spot, stride).length == 5;
        self.run(spot, stride).ends.into_iter().filter(completes).count()
    }

    /// Four in an unbroken row are one four, even with both ends open.
    fn fours(&self, spot: Spot, stride: i16) -> usize {
        let most = if self.run(spot, stride).length == 4 { 1 } else { 2 };
        self.completions(spot, stride).min(most)
    }

    /// Where one more stone would turn a stone's row into a four with both ends open.
    fn straight_four_points(&self, spot: Spot, stride: i16) -> [Option<Spot>; 2] {
        let is_straight =
            |next: Self| next.run(spot, stride).length == 4 && next.completions(spot, stride) == 2;
        let ends = self.run(spot, stride).ends;
        ends.map(|end| (self.empty.has(end) && is_straight(self.with(end))).then_some(end))
    }
}
