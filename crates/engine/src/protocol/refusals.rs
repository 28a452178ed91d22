//! The whys of the errors that the rules give.

use super::{Argument, Sentence, Why};
use crate::battleship::Misplaced;
use crate::mnk::BadRules;
use crate::{BadArrangement, Cell, Refusal};

impl Refusal {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::GameOver => Why::new("game-over"),
            Self::OffGrid(cell) => Why::new("cell-off-grid").with("cell", cell),
            Self::Taken(cell) => Why::new("cell-taken").with("cell", cell),
            Self::AlreadyFired(cell) => Why::new("cell-already-fired-at").with("cell", cell),
            Self::ClosedBoard(cell) => Why::new("cell-in-closed-board").with("cell", cell),
            Self::WrongBoard(cell, board) => {
                Why::new("cell-in-wrong-board").with("cell", cell).with("board", board)
            }
            Self::DotNotLine(cell) => Why::new("dots-dot-not-line").with("cell", cell),
            Self::BoxNotLine(cell) => Why::new("dots-box-not-line").with("cell", cell),
            Self::AlreadyDrawn(cell) => Why::new("dots-already-drawn").with("cell", cell),
            Self::FullColumn(cell) => Why::new("cell-in-full-column").with("cell", cell),
            Self::Floating(cell, landing) => {
                Why::new("cell-floating").with("cell", cell).with("landing", landing)
            }
            Self::Forbidden(cell, ban) => Why::new("cell-forbidden")
                .with("cell", cell)
                .with("ban", Argument::Name(ban.id().into())),
            Self::ChoiceDue(cell) => Why::new("cell-before-choice").with("cell", cell),
            Self::NotOffered(choice) => {
                Why::new("choice-not-offered").with("cell", Cell::from(choice))
            }
        }
    }
}

impl BadArrangement {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::NotPossible => Why::new("setup-not-possible"),
            Self::OffGrid(cell) => Refusal::OffGrid(cell).why(),
            Self::Taken(cell) => Refusal::Taken(cell).why(),
            Self::Line(cell) => Why::new("setup-holds-line").with("cell", cell),
        }
    }
}

impl From<BadArrangement> for Sentence {
    fn from(fault: BadArrangement) -> Self {
        Self { text: fault.to_string(), why: fault.why() }
    }
}

impl Misplaced {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::OffGrid(ship) => Why::new("ship-off-grid").with("ship", ship),
            Self::Overlaps(ship, other) => {
                Why::new("ship-overlaps").with("ship", ship).with("other", other)
            }
            Self::Touches(ship, other) => {
                Why::new("ship-touches").with("ship", ship).with("other", other)
            }
            Self::AlreadyPlaced(ship) => Why::new("ship-already-placed").with("ship", ship),
            Self::Missing(ship) => Why::new("ship-missing").with("ship", ship),
            Self::Misshapen(ship) => {
                Why::new("ship-misshapen").with("ship", ship).with("size", u32::from(ship.size()))
            }
        }
    }
}

impl BadRules {
    /// What its message says, in no language.
    pub fn why(&self) -> Why {
        match *self {
            Self::Side => Why::new("rules-side"),
            Self::Line => Why::new("rules-line"),
            Self::LineTooLong(line) => {
                Why::new("rules-line-too-long").with("line", u32::from(line))
            }
        }
    }
}

impl From<Refusal> for Sentence {
    fn from(refusal: Refusal) -> Self {
        Self { text: refusal.to_string(), why: refusal.why() }
    }
}

impl From<Misplaced> for Sentence {
    fn from(fault: Misplaced) -> Self {
        Self { text: fault.to_string(), why: fault.why() }
    }
}
