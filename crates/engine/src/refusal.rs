use crate::protocol::{Argument, Why, why};
use crate::{Cell, Choice, mnk, ultimate};

/// Why a move is not allowed, in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// The cell is not on the grid.
    OffGrid(Cell),
    /// The cell holds a token.
    Taken(Cell),
    /// The cell has been fired at.
    AlreadyFired(Cell),
    /// In Ultimate, the cell is in a small board that is won or full.
    ClosedBoard(Cell),
    /// In Ultimate, the last move sent the player to another small board.
    WrongBoard(Cell, ultimate::Ninth),
    /// In Dots and Boxes, the cell is a dot.
    DotNotLine(Cell),
    /// In Dots and Boxes, the cell is a box.
    BoxNotLine(Cell),
    /// In Dots and Boxes, the line has been drawn.
    AlreadyDrawn(Cell),
    /// In Four in a row, the cell's column has no room.
    FullColumn(Cell),
    /// In Four in a row, the first cell is above the second, where a disc would land.
    Floating(Cell, Cell),
    /// In Renju, Black may not play there.
    Forbidden(Cell, mnk::Ban),
    /// In a Swap2 opening, a choice must be made before the next stone.
    ChoiceDue(Cell),
    /// The choice is not one that can be made now.
    NotOffered(Choice),
    /// The cell breaks a rule of one game that has no variant here.
    Rule {
        /// The code of its [`Why`], which has the one fact `cell`.
        code: &'static str,
        /// The move.
        cell: Cell,
    },
}

impl Refusal {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::GameOver => why!("game-over"),
            Self::OffGrid(cell) => why!("cell-off-grid", cell),
            Self::Taken(cell) => why!("cell-taken", cell),
            Self::AlreadyFired(cell) => why!("cell-already-fired-at", cell),
            Self::ClosedBoard(cell) => why!("cell-in-closed-board", cell),
            Self::WrongBoard(cell, board) => {
                why!("cell-in-wrong-board", cell, board)
            }
            Self::DotNotLine(cell) => why!("dots-dot-not-line", cell),
            Self::BoxNotLine(cell) => why!("dots-box-not-line", cell),
            Self::AlreadyDrawn(cell) => why!("dots-already-drawn", cell),
            Self::FullColumn(cell) => why!("cell-in-full-column", cell),
            Self::Floating(cell, landing) => {
                why!("cell-floating", cell, landing)
            }
            Self::Forbidden(cell, ban) => {
                why!("cell-forbidden", cell, ban = Argument::Name(ban.id().into()))
            }
            Self::ChoiceDue(cell) => why!("cell-before-choice", cell),
            Self::NotOffered(choice) => {
                why!("choice-not-offered", cell = Cell::from(choice))
            }
            Self::Rule { code, cell } => Why::new(code).with("cell", cell),
        }
    }
}
