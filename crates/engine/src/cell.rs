use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Choice;

/// A square of a grid, written as a column letter and a row number with `A1` at the top left.
///
/// Cells sort in reading order. Every move is a `Cell`, even a [`Choice`].
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

/// The width and height of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

/// Text that does not name a cell.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a cell: write a column letter and a row number, such as B2")]
pub struct BadCell(String);

impl Cell {
    /// The cell at a column and a row, both counted from zero.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { row, column }
    }

    /// The column, counted from zero.
    pub const fn column(self) -> u8 {
        self.column
    }

    /// The row, counted from zero.
    pub const fn row(self) -> u8 {
        self.row
    }

    /// The letter of the cell's column, or `?` beyond `Z`.
    pub const fn letter(self) -> char {
        if self.column < 26 { (b'A' + self.column) as char } else { '?' }
    }
}

impl Size {
    /// A grid as wide as it is high.
    pub const fn square(side: u8) -> Self {
        Self { width: side, height: side }
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the cell lies on this grid.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// A cell's place in reading order. The cell must lie on the grid.
    pub const fn index(self, cell: Cell) -> usize {
        cell.row as usize * self.width as usize + cell.column as usize
    }

    /// The cell at a place in reading order.
    pub const fn cell(self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index % width) as u8, (index / width) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// The cell some columns right and rows down from another, if that is on the grid.
    pub fn step(self, from: Cell, (right, down): (i8, i8)) -> Option<Cell> {
        let to =
            Cell::new(from.column.checked_add_signed(right)?, from.row.checked_add_signed(down)?);
        self.contains(to).then_some(to)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.choice() {
            Some(choice) => f.write_str(choice.name()),
            None => write!(f, "{}{}", self.letter(), u32::from(self.row) + 1),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Takes either letter case and ignores spaces.
impl FromStr for Cell {
    type Err = BadCell;

    fn from_str(text: &str) -> Result<Self, BadCell> {
        let mut marks = text.chars().filter(|mark| !mark.is_whitespace());
        let letter = marks.next().filter(char::is_ascii_alphabetic);
        let number = marks.try_fold(0_u8, |number, mark| {
            number.checked_mul(10)?.checked_add(mark.to_digit(10)? as u8)
        });
        match (letter, number) {
            (Some(letter), Some(number @ 1..)) => {
                Ok(Self::new(letter.to_ascii_uppercase() as u8 - b'A', number - 1))
            }
            _ => {
                Choice::from_name(text).map(Self::from).ok_or_else(|| BadCell(crate::excerpt(text)))
            }
        }
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_reads_in_either_case_and_with_stray_spaces() {
        for text in ["J10", "j10", " j 10 ", "J\u{a0}10\r"] {
            assert_eq!(text.parse(), Ok(Cell::new(9, 9)), "{text:?}");
        }
        assert_eq!(Cell::new(8, 0).to_string(), "I1");
    }

    #[test]
    fn other_text_is_not_a_cell() {
        for text in ["", "A", "A0", "7", "AA1", "A-1", "A1x", "É1", "A256", "A99999999999"] {
            assert!(text.parse::<Cell>().is_err(), "{text:?}");
        }
    }

    #[test]
    fn a_long_bad_cell_is_quoted_in_part() {
        let message = "é".repeat(5000).parse::<Cell>().unwrap_err().to_string();
        assert!(message.starts_with(&format!("\"{}…\"", "é".repeat(32))));
    }

    #[test]
    fn steps_stop_at_the_edges() {
        let size = Size { width: 4, height: 3 };
        assert_eq!(size.step(Cell::new(2, 1), (1, 1)), Some(Cell::new(3, 2)));
        for (from, step) in
            [((0, 0), (-1, 0)), ((0, 0), (0, -1)), ((3, 0), (1, 0)), ((0, 2), (0, 1))]
        {
            assert_eq!(size.step(Cell::new(from.0, from.1), step), None);
        }
    }

    #[test]
    fn cells_come_in_reading_order() {
        let size = Size { width: 3, height: 2 };
        assert_eq!(format!("{:?}", size.cells().collect::<Vec<_>>()), "[A1, B1, C1, A2, B2, C2]");
        assert!(size.cells().map(|cell| size.index(cell)).eq(0..6));
    }
}
