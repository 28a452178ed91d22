use quadrille_engine::Cell;

use crate::typed::typed_cells;

const MOST: usize = 26;

/// The letters by which a player knows a grid's columns: Latin ones, unless their language has its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Columns([Option<char>; MOST]);

impl Columns {
    /// From capitals, the leftmost first.
    pub fn lettered(letters: &str) -> Self {
        let mut letters = letters.chars().filter(|mark| !mark.is_whitespace());
        Self(std::array::from_fn(|_| letters.next()))
    }

    pub fn letter(&self, column: u8) -> char {
        let own = self.0.get(usize::from(column)).copied().flatten();
        own.unwrap_or(Cell::new(column, 0).letter())
    }

    pub fn name(&self, cell: Cell) -> String {
        match cell.choice() {
            Some(choice) => choice.to_string(),
            None => format!("{}{}", self.letter(cell.column()), u32::from(cell.row()) + 1),
        }
    }

    /// Reads cells as people type them. Only these letters will do: a Latin B looks like the third
    /// of the Russian ones, and would be taken for the second.
    pub fn read(&self, text: &str) -> Option<Vec<Cell>> {
        let to_latin = |mark: char| {
            if *self == Self::default() || !mark.is_alphabetic() {
                return Some(mark);
            }
            let column = self.0.iter().position(|&own| own == mark.to_uppercase().next())?;
            Some(Cell::new(column as u8, 0).letter())
        };
        typed_cells(&text.chars().map(to_latin).collect::<Option<String>>()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_languages_own_letters_name_cells_and_are_the_only_ones_read() {
        let russian = Columns::lettered("А Б В Г Д Е Ж З И К");
        let cells = ["C7", "J10"].map(|name| name.parse::<Cell>().unwrap());
        assert_eq!(cells.map(|cell| russian.name(cell)), ["В7", "К10"]);
        assert_eq!(russian.read("в7, 10 К"), Some(cells.into()));
        for text in ["B7", "й1", "ё1", "л1"] {
            assert_eq!(russian.read(text), None, "{text}");
        }
        assert_eq!(Columns::default().read("c7 j10"), Some(cells.into()));
    }
}
