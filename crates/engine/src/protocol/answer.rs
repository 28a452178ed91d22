use serde::{Deserialize, Serialize, Serializer};

use super::{Advice, Grade, Mark, Solution, Tree, Trial};
use crate::battleship::Draft;
use crate::{Cell, Outcome, Seat};

/// The engine's answer to a [`Question`](super::Question).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// To `legal`.
    Legal(Legal),
    /// To `move`.
    Move {
        /// The cell chosen.
        #[serde(rename = "move")]
        cell: Cell,
    },
    /// To `move` with a `count`.
    Salvo {
        /// The cells chosen, in the order aimed.
        moves: Vec<Cell>,
    },
    /// To `value`.
    Value {
        /// The value for the side to move.
        value: Value,
    },
    /// To `odds`.
    Odds(Odds),
    /// To `fleet`.
    Fleet {
        /// All its ships.
        fleet: Draft,
    },
    /// To `advise`.
    Advice(Advice),
    /// To `grade`.
    Grade(Grade),
    /// To `tree`.
    Tree(Tree),
    /// To `belief`.
    Belief {
        /// The believed chance of a ship in each untried cell.
        marks: Vec<Mark>,
    },
    /// To `habits`.
    Habits {
        /// One sentence, addressed to the opponent.
        noticed: String,
    },
    /// To `par`.
    Par {
        /// The shots that Clever took.
        shots: u32,
    },
    /// To `solve`.
    Solution(Solution),
    /// To `try`.
    Trial(Trial),
    /// To a bad question.
    Error {
        /// What is wrong with it.
        error: String,
    },
}

/// The moves that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Legal {
    /// The cells, in reading order; none once the game is over.
    pub legal: Vec<Cell>,
    /// How the game ended, if it has.
    #[serde(serialize_with = "outcome_as_word")]
    pub outcome: Option<Outcome>,
}

/// What a position is worth with best play on both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// A proved win.
    Win,
    /// A proved draw.
    Draw,
    /// A proved loss.
    Loss,
    /// Nothing was proved.
    #[default]
    Unknown,
}

/// The count of Battleship layouts that fit some reports.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Odds {
    /// How many layouts fit.
    pub layouts: u64,
    /// How many of them cover each cell, in reading order.
    pub cells: Vec<u64>,
    /// Whether the counts are estimates. They never are for the standard fleet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub estimated: bool,
}

impl Odds {
    /// A greater number of layouts is given as this, with the cells' counts in proportion.
    pub const MOST_LAYOUTS: u64 = 1_000_000_000_000_000_000;
}

fn outcome_as_word<S: Serializer>(
    outcome: &Option<Outcome>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let word = outcome.map(|outcome| match outcome {
        Outcome::Won(Seat::First) => "first",
        Outcome::Won(Seat::Second) => "second",
        Outcome::Draw => "draw",
    });
    word.serialize(serializer)
}
