use serde::{Deserialize, Serialize};

use crate::protocol::{Why, why};
use crate::{Cell, Refusal, Seat, Size};

/// Tokens that are set on a board before the first move, in any numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, expecting = "a position, with \"first\", \"second\" and \"turn\"")]
pub struct Arrangement {
    /// The first seat's cells.
    pub first: Vec<Cell>,
    /// The second seat's cells.
    pub second: Vec<Cell>,
    /// The seat that moves next.
    pub turn: Seat,
}

/// Why some tokens make no position to play from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.why())]
#[non_exhaustive]
pub enum BadArrangement {
    /// The game's positions can only be reached by moves.
    NotPossible,
    /// The cell is not on the grid.
    OffGrid(Cell),
    /// The cell is listed twice.
    Taken(Cell),
    /// The cell is in a line that would have ended the game, or closed its board for the other side.
    Line(Cell),
}

impl BadArrangement {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::NotPossible => why!("setup-not-possible"),
            Self::OffGrid(cell) => Refusal::OffGrid(cell).why(),
            Self::Taken(cell) => Refusal::Taken(cell).why(),
            Self::Line(cell) => why!("setup-holds-line", cell),
        }
    }
}

impl Arrangement {
    /// Each token's cell and owner.
    pub fn tokens(&self) -> impl Iterator<Item = (Cell, Seat)> {
        let first = self.first.iter().map(|&cell| (cell, Seat::First));
        first.chain(self.second.iter().map(|&cell| (cell, Seat::Second)))
    }

    /// Gives a cell to a seat, or empties it.
    pub fn set(&mut self, cell: Cell, owner: Option<Seat>) {
        for (seat, cells) in [(Seat::First, &mut self.first), (Seat::Second, &mut self.second)] {
            cells.retain(|&held| held != cell);
            if owner == Some(seat) {
                cells.insert(cells.partition_point(|&held| held < cell), cell);
            }
        }
    }

    /// The same with the seats' names exchanged.
    pub(crate) fn swapped(self) -> Self {
        Self { first: self.second, second: self.first, turn: self.turn.other() }
    }

    pub(crate) fn checked_tokens(&self, size: Size) -> Result<Vec<(Cell, Seat)>, BadArrangement> {
        let mut tokens: Vec<(Cell, Seat)> = Vec::new();
        for (cell, seat) in self.tokens() {
            if !size.contains(cell) {
                return Err(BadArrangement::OffGrid(cell));
            }
            if tokens.iter().any(|&(held, _)| held == cell) {
                return Err(BadArrangement::Taken(cell));
            }
            tokens.push((cell, seat));
        }
        Ok(tokens)
    }
}
