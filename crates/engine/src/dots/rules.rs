use std::ops::RangeInclusive;

use super::sheet::Sheet;
use crate::protocol::{Why, why};
use crate::{Cell, Size};

/// A board's width and height, in boxes. The default is 4×4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    boxes: Size,
}

/// Why a width and a height make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum BadRules {
    /// A side is outside [`Rules::SIDES`].
    Side,
}

/// What a cell of the lattice stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// A dot, such as `A1`.
    Dot,
    /// A line from a dot to the one on its right, such as `B1`.
    LineAcross,
    /// A line from a dot to the one below, such as `A2`.
    LineDown,
    /// A box, such as `B2`.
    Box,
}

impl Rules {
    /// The widths and heights that a board may have, in boxes.
    pub const SIDES: RangeInclusive<u8> = 2..=6;

    pub(super) const USUAL: Self = Self { boxes: Size::square(4) };

    /// A board of `width` by `height` boxes.
    pub fn new(width: u8, height: u8) -> Result<Self, BadRules> {
        let fits = Self::SIDES.contains(&width) && Self::SIDES.contains(&height);
        fits.then_some(Self { boxes: Size { width, height } }).ok_or(BadRules::Side)
    }

    /// The board's size in boxes.
    pub const fn boxes(self) -> Size {
        self.boxes
    }

    /// The size of the lattice, whose cells are the dots, lines and boxes.
    pub const fn size(self) -> Size {
        Size { width: 2 * self.boxes.width + 1, height: 2 * self.boxes.height + 1 }
    }

    /// The boxes that a line borders, in reading order: two, or one at the board's edge. None for
    /// a cell that is not a line of this board.
    pub fn boxes_beside(self, line: Cell) -> Vec<Cell> {
        let is_line = self.size().contains(line) && Part::of(line).is_line();
        let sides = if is_line { Sheet::blank(self).beside(line) } else { [None; 2] };
        sides.into_iter().flatten().collect()
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::USUAL
    }
}

impl BadRules {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match self {
            Self::Side => why!("dots-rules-side"),
        }
    }
}

impl Part {
    /// What a cell is, on any board that is large enough to have it.
    pub const fn of(cell: Cell) -> Self {
        match (cell.column() % 2, cell.row() % 2) {
            (0, 0) => Self::Dot,
            (_, 0) => Self::LineAcross,
            (0, _) => Self::LineDown,
            _ => Self::Box,
        }
    }

    /// Whether it is a line, and so can be a move.
    pub const fn is_line(self) -> bool {
        matches!(self, Self::LineAcross | Self::LineDown)
    }
}
