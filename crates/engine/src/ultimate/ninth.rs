use std::fmt;

use crate::Cell;
use crate::protocol::{Argument, IN_ENGLISH};

/// One of the nine places in a 3×3 square: a small board in the big one, or a cell in a small one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ninth(u8);

impl Ninth {
    /// All nine, in reading order.
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    /// The small board that holds a cell of the 9×9 grid.
    pub const fn board_of(cell: Cell) -> Self {
        Self(cell.row() / 3 % 3 * 3 + cell.column() / 3 % 3)
    }

    /// A cell's place within its small board, which is the board that it sends the opponent to.
    pub const fn place_of(cell: Cell) -> Self {
        Self(cell.row() % 3 * 3 + cell.column() % 3)
    }

    /// The cell of the 9×9 grid at a place within this small board.
    pub const fn cell(self, place: Self) -> Cell {
        Cell::new(self.0 % 3 * 3 + place.0 % 3, self.0 / 3 * 3 + place.0 / 3)
    }

    /// The place in reading order, from 0 to 8.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Ninth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&IN_ENGLISH.format("ninth-name", &[("board", self.index().into())]))
    }
}

impl From<Ninth> for Argument {
    fn from(board: Ninth) -> Self {
        board.index().into()
    }
}
