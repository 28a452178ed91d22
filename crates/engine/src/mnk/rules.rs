use std::ops::RangeInclusive;

use crate::Size;

/// A board's size, the length of a line, and whether making one wins or loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    line: u8,
    misere: bool,
}

/// Why a board and a line length make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadRules {
    /// A side is outside [`Rules::SIDES`].
    #[error("A board is 3 to 15 cells wide and 3 to 15 high.")]
    Side,
    /// The line is outside [`Rules::LINES`].
    #[error("A line is 3 to 6 cells long.")]
    Line,
    /// The line is longer than both sides.
    #[error("A line of {0} does not fit on this board.")]
    LineTooLong(u8),
}

impl Rules {
    /// The widths and heights that a board may have.
    pub const SIDES: RangeInclusive<u8> = 3..=15;
    /// The lengths that a line may have.
    pub const LINES: RangeInclusive<u8> = 3..=6;

    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self { size: Size::square(3), line: 3, misere: false };
    /// 3×3, where three in a row loses.
    pub const MISERE: Self = Self { misere: true, ..Self::CLASSIC };
    /// Five or more in a row on 15×15.
    pub const GOMOKU: Self = Self { size: Size::square(15), line: 5, misere: false };

    /// A board on which `line` or more tokens in a row win.
    pub fn new(width: u8, height: u8, line: u8) -> Result<Self, BadRules> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            Err(BadRules::Side)
        } else if !Self::LINES.contains(&line) {
            Err(BadRules::Line)
        } else if line > width.max(height) {
            Err(BadRules::LineTooLong(line))
        } else {
            Ok(Self { size: Size { width, height }, line, misere: false })
        }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many tokens in a row end the game.
    pub const fn line(self) -> u8 {
        self.line
    }

    /// Whether making a line loses.
    pub const fn is_misere(self) -> bool {
        self.misere
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}
