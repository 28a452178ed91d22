//! What a bot is told beyond the protocol's question, so that it need not know the rules.

use quadrille_engine::protocol::Question;
use quadrille_engine::{Cell, Position, Record, Seat};
use serde::Serialize;

/// A question as a bot gets it.
#[derive(Debug, Serialize)]
pub(crate) struct Posed {
    #[serde(flatten)]
    pub(crate) question: Question,
    #[serde(flatten)]
    pub(crate) view: Option<TableView>,
}

#[derive(Debug, Serialize)]
pub(crate) struct TableView {
    /// A string for each row, with a letter for each cell.
    board: Vec<String>,
    legal: Vec<Cell>,
    /// The bot's letter, in a game that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<char>,
}

impl TableView {
    /// For the seat to move. Battleship's board is drawn from the question's own reports.
    pub(crate) fn new(record: &Record, question: &Question) -> Self {
        let (size, has_secrets) = (question.game.size(), question.game.has_secrets());
        // X is whoever has the stones that were placed first.
        let letter =
            |seat| if (seat == Seat::First) != record.has_swapped_sides() { 'X' } else { 'O' };
        let mut letters = vec!['.'; size.area()];
        if has_secrets {
            for shot in &question.shots {
                letters[size.index(shot.cell)] = if shot.is_hit() { 'H' } else { 'M' };
            }
        } else {
            for (cell, seat) in record.tokens() {
                letters[size.index(cell)] = letter(seat);
            }
        }
        if let Position::Dots(sheet) = record.position() {
            for (cell, held) in size.cells().zip(&mut letters) {
                *held = match (cell.column() % 2, cell.row() % 2, *held) {
                    (0, 0, _) => '+',
                    (1, 1, _) => sheet.owner(cell).map_or('.', letter),
                    (_, _, '.') => '.',
                    (_, 0, _) => '-',
                    _ => '|',
                };
            }
        }
        Self {
            board: letters.chunks(size.width.into()).map(String::from_iter).collect(),
            legal: record.legal_moves(),
            you: record.turn().filter(|_| !has_secrets).map(letter),
        }
    }
}
