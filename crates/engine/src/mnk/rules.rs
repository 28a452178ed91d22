use std::ops::RangeInclusive;

use crate::Size;
use crate::protocol::{Why, why};

/// A board's size, the length of a line, and whether making one wins or loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: Size,
    line: u8,
    misere: bool,
    overline: Overline,
    swap2: bool,
}

/// What a line that is longer than it need be is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overline {
    /// It wins.
    Wins,
    /// It is allowed, but only exactly five win.
    Nothing,
    /// It wins for White. Black may not make one, nor two fours or two open threes at once.
    Renju,
}

impl Overline {
    pub(super) fn wins_for(self, is_black: bool) -> bool {
        self == Self::Wins || self == Self::Renju && !is_black
    }
}

/// Why a board and a line length make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum BadRules {
    /// A side is outside [`Rules::SIDES`].
    Side,
    /// The line is outside [`Rules::LINES`].
    Line,
    /// The line is longer than both sides.
    LineTooLong(u8),
}

impl BadRules {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::Side => why!("rules-side"),
            Self::Line => why!("rules-line"),
            Self::LineTooLong(line) => {
                why!("rules-line-too-long", line = u32::from(line))
            }
        }
    }
}

impl Rules {
    /// The widths and heights that [`new`](Self::new) takes.
    pub const SIDES: RangeInclusive<u8> = 3..=15;
    /// The sides of Gomoku's boards, the usual one first.
    pub const GOMOKU_SIDES: [u8; 3] = [15, 19, 20];
    /// The lengths that a line may have.
    pub const LINES: RangeInclusive<u8> = 3..=6;

    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self {
        size: Size::square(3),
        line: 3,
        misere: false,
        overline: Overline::Wins,
        swap2: false,
    };
    /// 3×3, where three in a row loses.
    pub const MISERE: Self = Self { misere: true, ..Self::CLASSIC };
    /// Five or more in a row on 15×15.
    pub const GOMOKU: Self = Self { size: Size::square(15), line: 5, ..Self::CLASSIC };
    /// Gomoku in which only exactly five win.
    pub const GOMOKU_EXACT: Self = Self { overline: Overline::Nothing, ..Self::GOMOKU };
    /// Gomoku with points that are forbidden to Black.
    pub const RENJU: Self = Self { overline: Overline::Renju, ..Self::GOMOKU };
    /// Gomoku with the Swap2 opening.
    pub const GOMOKU_SWAP2: Self = Self { swap2: true, ..Self::GOMOKU };
    /// Exactly five, with the Swap2 opening.
    pub const GOMOKU_EXACT_SWAP2: Self = Self { swap2: true, ..Self::GOMOKU_EXACT };

    /// A board on which `line` or more tokens in a row win.
    pub fn new(width: u8, height: u8, line: u8) -> Result<Self, BadRules> {
        if !Self::SIDES.contains(&width) || !Self::SIDES.contains(&height) {
            Err(BadRules::Side)
        } else if !Self::LINES.contains(&line) {
            Err(BadRules::Line)
        } else if line > width.max(height) {
            Err(BadRules::LineTooLong(line))
        } else {
            Ok(Self { size: Size { width, height }, line, ..Self::CLASSIC })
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

    /// What a line that is too long is worth.
    pub const fn overline(self) -> Overline {
        self.overline
    }

    /// Whether the game starts with the Swap2 opening.
    pub const fn has_swap2(self) -> bool {
        self.swap2
    }

    /// Whether these are any of Gomoku's rules.
    pub fn is_gomoku(self) -> bool {
        self.line == Self::GOMOKU.line && Self::GOMOKU_SIDES.map(Size::square).contains(&self.size)
    }

    /// The same rules of Gomoku on another of [its boards](Self::GOMOKU_SIDES). Renju has only one.
    ///
    /// ```
    /// use quadrille_engine::mnk::Rules;
    ///
    /// assert_eq!(Rules::GOMOKU.on_side(20).map(|rules| rules.size().area()), Some(400));
    /// assert_eq!(Rules::RENJU.on_side(20), None);
    /// ```
    pub fn on_side(self, side: u8) -> Option<Self> {
        let moved = Self { size: Size::square(side), ..self };
        let may_move = self.is_gomoku() && self.overline != Overline::Renju;
        (moved.is_gomoku() && (may_move || moved == self)).then_some(moved)
    }

    /// The same rules on 15×15, if they are Gomoku's. Any others stay as they are.
    #[must_use]
    pub fn on_usual_board(self) -> Self {
        self.on_side(Self::GOMOKU.size.width).unwrap_or(self)
    }

    /// The same rules with or without Swap2, where they can have it: Gomoku's, but not Renju.
    #[must_use]
    pub fn with_swap2(self, swap2: bool) -> Self {
        Self { swap2: swap2 && self.is_gomoku() && self.overline != Overline::Renju, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}
