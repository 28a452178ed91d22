//! The goals of puzzles, and the answers to `solve` and `try`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Idea;
use crate::Cell;

/// What the side to move must do against any defence. Moves count that side's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Goal {
    /// `win-in-3`: win within so many moves.
    Win(u8),
    /// `fours-in-3`: the same in Gomoku, with a four at every move before the five.
    Fours(u8),
    /// `most-boxes`: take more than half of the boxes.
    MostBoxes,
    /// `hold-for-3`: make so many moves, and not have lost after the reply to the last.
    Hold(u8),
}

/// Text that does not name a goal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a goal: write win-in-N, fours-in-N or hold-for-N, with N from 1 to {MOST_MOVES}, or most-boxes"
)]
pub struct BadGoal(String);

const MOST_MOVES: u8 = 30;

/// The answer to `solve`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// Every move that meets the goal. Each other move is proved to miss it.
    pub right: Vec<Cell>,
    /// The first of them, and the play against the toughest defence until the goal is met.
    pub line: Vec<Cell>,
    /// What that line turns on, if there is one and it wins.
    pub idea: Option<Idea>,
    /// The work that the proofs took, in about microseconds of a desktop core.
    pub work: u64,
}

/// The answer to `try`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trial {
    /// What the move does for the goal.
    pub ruling: Ruling,
    /// The toughest defence to a right move, or the refutation of a wrong one.
    pub reply: Vec<Cell>,
}

/// What a move does for a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    /// It completes the goal.
    Solved,
    /// The goal can still be met against any defence.
    Right,
    /// Some defence now stops the goal.
    Missed,
    /// The goal asks for a four, and the move makes none.
    NoFour,
}

impl Ruling {
    /// Whether the move meets the goal, at once or in the end.
    pub fn is_right(self) -> bool {
        matches!(self, Self::Solved | Self::Right)
    }
}

impl Goal {
    /// The most moves that it allows, if it counts them.
    pub fn moves(self) -> Option<u8> {
        match self {
            Self::Win(moves) | Self::Fours(moves) | Self::Hold(moves) => Some(moves),
            Self::MostBoxes => None,
        }
    }

    /// What is left of it after some of the solver's moves.
    #[must_use]
    pub fn after(self, played: u8) -> Self {
        match self {
            Self::Win(moves) => Self::Win(moves.saturating_sub(played)),
            Self::Fours(moves) => Self::Fours(moves.saturating_sub(played)),
            Self::Hold(moves) => Self::Hold(moves.saturating_sub(played)),
            Self::MostBoxes => self,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(moves) => write!(f, "win-in-{moves}"),
            Self::Fours(moves) => write!(f, "fours-in-{moves}"),
            Self::Hold(moves) => write!(f, "hold-for-{moves}"),
            Self::MostBoxes => f.write_str("most-boxes"),
        }
    }
}

impl FromStr for Goal {
    type Err = BadGoal;

    fn from_str(text: &str) -> Result<Self, BadGoal> {
        let name = text.trim().to_ascii_lowercase();
        let moves = |prefix| {
            name.strip_prefix(prefix)?.parse().ok().filter(|moves| (1..=MOST_MOVES).contains(moves))
        };
        let counted = moves("win-in-").map(Self::Win).or(moves("fours-in-").map(Self::Fours));
        let counted = counted.or(moves("hold-for-").map(Self::Hold));
        let goal = counted.or((name == "most-boxes").then_some(Self::MostBoxes));
        goal.ok_or_else(|| BadGoal(crate::excerpt(text)))
    }
}

impl TryFrom<String> for Goal {
    type Error = BadGoal;

    fn try_from(text: String) -> Result<Self, BadGoal> {
        text.parse()
    }
}

impl From<Goal> for String {
    fn from(goal: Goal) -> Self {
        goal.to_string()
    }
}
