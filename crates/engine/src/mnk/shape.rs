//! What a token in an empty cell would make, along one direction and along all four.
//!
//! The names are Gomoku's, but they serve every length of line: a "four" is one token short of a
//! line, and a "three" two short.

use std::sync::OnceLock;

use super::{Overline, Rules};

/// What a token would make along one direction. Two less is one token further from a line, and
/// the even shapes are the open ones, which lead to two ways of finishing.
pub(super) type Shape = u8;

pub(super) const LINE: Shape = 11;
pub(super) const OPEN_FOUR: Shape = 10;
pub(super) const FOUR: Shape = 9;
pub(super) const THREE: Shape = FOUR - 2;
/// The least that a second direction must hold for a four to lead anywhere soon.
pub(super) const OPEN_TWO: Shape = 6;

/// The cells within reach on both sides of a cell, as a number in base three: a digit is 0 if its
/// cell is empty, [`OWN`] or [`BLOCKED`].
pub(super) type Surroundings = u16;

pub(super) const OWN: Surroundings = 1;
pub(super) const BLOCKED: Surroundings = 2;

/// The place value of the cell that lies `offset` steps away, from -5 to 5 but not 0.
#[inline]
pub(super) fn digit(offset: i8) -> Surroundings {
    const PLACES: [Surroundings; 11] = [19_683, 2187, 243, 27, 3, 0, 1, 9, 81, 729, 6561];
    PLACES[(offset + 5) as usize]
}

/// How far the surroundings reach. Where a line can be too long, they include the cell past its end.
pub(super) fn reach(rules: Rules) -> i8 {
    rules.line() as i8 - i8::from(rules.overline() == Overline::Wins)
}

/// The shape that each of the possible surroundings gives one colour.
pub(super) fn shapes(rules: Rules, is_black: bool) -> &'static [Shape] {
    static TABLES: [OnceLock<Vec<Shape>>; 7] = [const { OnceLock::new() }; 7];
    let (table, overline) = match (rules.overline(), is_black) {
        (Overline::Wins, _) => (usize::from(rules.line()) - 3, LINE),
        (Overline::Nothing, _) => (4, 0),
        (Overline::Renju, false) => (5, LINE),
        // As the sharpest shape short of a line, it is among those that are checked for a ban.
        (Overline::Renju, true) => (6, OPEN_FOUR),
    };
    TABLES[table].get_or_init(|| work_out_shapes(rules.line().into(), reach(rules), overline))
}

/// `overline` is the shape that a line which is too long counts as.
fn work_out_shapes(line: usize, reach: i8, overline: Shape) -> Vec<Shape> {
    let mut shapes = vec![0; 9_usize.pow(reach as u32)];
    let mut overlines = Vec::new();
    // Adding a token raises the number, so going down meets every shape after those it leads to.
    for around in (0..shapes.len()).rev() {
        let at = |offset| around as Surroundings / digit(offset) % 3;
        let run = |way: i8| (1..=reach).take_while(|step| at(step * way) == OWN).count();
        let length = run(-1) + 1 + run(1);
        let (mut finishes, mut best) = (0, 0);
        for offset in (-reach..=reach).filter(|&offset| offset != 0 && at(offset) == 0) {
            let next: Shape = shapes[around + usize::from(digit(offset))];
            finishes += u8::from(next == LINE);
            best = best.max(next);
        }
        shapes[around] = match finishes {
            _ if length > line && overline != LINE => {
                overlines.push(around);
                0
            }
            _ if length >= line => LINE,
            0 => best.saturating_sub(2),
            1 => FOUR,
            _ => OPEN_FOUR,
        };
    }
    // Only now, or the shapes that lead to them would seem to be threats.
    overlines.into_iter().for_each(|around| shapes[around] = overline);
    shapes
}

/// The strongest thing that a token would make, taking all four directions together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    /// Threatens a fork.
    OpenThree,
    /// Threatens a line.
    Four,
    TwoThrees,
    FourAndThree,
    /// Threatens a line in two cells: an open four, or two fours.
    Fork,
    Line,
}

/// The sum of a cell's four shapes: their points, and above those a count of each forcing kind.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct CellShapes(u32);

const THREES: u32 = 1 << 16;
const FOURS: u32 = 1 << 20;
const LINES: u32 = 1 << 24;
const SHAPE_VALUES: [u32; 12] =
    [0, 0, 1, 1, 2, 3, 8, 10, 26 + THREES, 24 + FOURS, 50 + 2 * FOURS, 60 + LINES];

/// How promising one shape is, taken alone.
pub(super) fn points(shape: Shape) -> u16 {
    SHAPE_VALUES[usize::from(shape)] as u16
}

impl CellShapes {
    /// The sum once one direction's shape has changed.
    #[inline]
    pub(super) fn with_change(self, old: Shape, new: Shape) -> Self {
        Self(self.0 + SHAPE_VALUES[usize::from(new)] - SHAPE_VALUES[usize::from(old)])
    }

    /// The points of the four shapes, each taken alone.
    #[inline]
    pub(super) fn points(self) -> u16 {
        self.0 as u16
    }

    /// The counts of forcing shapes, which alone decide the threat.
    #[inline]
    pub(super) fn counts(self) -> u32 {
        self.0 / THREES
    }

    /// How many directions would hold an open three.
    pub(super) fn threes(self) -> u32 {
        self.0 / THREES % 16
    }

    /// The points squared, which is large where shapes meet.
    #[inline]
    pub(super) fn crossing(self) -> i32 {
        i32::from(self.points()).pow(2)
    }

    #[inline]
    pub(super) fn threat(self) -> Threat {
        if self.0 < THREES {
            return Threat::None;
        }
        match (self.0 / LINES, self.0 / FOURS % 16, self.threes()) {
            (1.., _, _) => Threat::Line,
            (_, 2.., _) => Threat::Fork,
            (_, 1, 1..) => Threat::FourAndThree,
            (_, 1, _) => Threat::Four,
            (_, _, 2..) => Threat::TwoThrees,
            _ => Threat::OpenThree,
        }
    }
}

/// How many of each shape from a two to a four a side could make, at ten bits a count.
#[derive(Clone, Copy, Default)]
pub(super) struct ShapeCounts(u64);

const COUNT_UNITS: [u64; 12] = [0, 0, 0, 0, 0, 1, 1 << 12, 1 << 24, 1 << 36, 1 << 48, 0, 0];

impl ShapeCounts {
    #[inline]
    pub(super) fn change(&mut self, old: Shape, new: Shape) {
        self.0 = self.0 + COUNT_UNITS[usize::from(new)] - COUNT_UNITS[usize::from(old)];
    }

    /// Twos, open twos, threes, open threes and fours.
    #[inline]
    pub(super) fn counts(self) -> [u16; 5] {
        std::array::from_fn(|kind| (self.0 >> (12 * kind)) as u16 % 4096)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OPEN_THREE: Shape = OPEN_FOUR - 2;

    /// The shape made by playing at the `*` in the middle of a row, where `x` is one's own.
    fn shape(row: &str) -> Shape {
        let reach = row.len() as i8 / 2;
        let digits = row.chars().zip(-reach..).map(|(mark, offset)| match mark {
            'x' => OWN * digit(offset),
            'o' => BLOCKED * digit(offset),
            _ => 0,
        });
        shapes(Rules::new(15, 15, reach as u8 + 1).unwrap(), true)
            [usize::from(digits.sum::<Surroundings>())]
    }

    #[test]
    fn gomokus_shapes_have_their_usual_names() {
        assert_eq!(shape("..xx*xx.."), LINE);
        assert_eq!(shape(".xxx*...."), OPEN_FOUR);
        assert_eq!(shape(".x.x*x.x."), OPEN_FOUR);
        assert_eq!(shape("oxxx*...."), FOUR);
        assert_eq!(shape("xxx.*...."), FOUR);
        assert_eq!(shape(".xx.*...."), OPEN_THREE);
        assert_eq!(shape("o.xx*.o.."), THREE);
        assert_eq!(shape(".oxx*xo.."), 0);
    }

    #[test]
    fn other_lengths_count_from_their_own_line() {
        assert_eq!(shape(".x*.."), OPEN_FOUR);
        assert_eq!(shape("..x*..."), OPEN_THREE);
        assert_eq!(shape(".xxxx*....."), OPEN_FOUR);
    }
}
