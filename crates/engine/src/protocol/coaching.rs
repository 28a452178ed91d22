//! The answers that a coach gives. Chances are whole thousandths, and only what is impossible or
//! certain gets 0 or 1000.

use serde::{Deserialize, Serialize};

use super::{Idea, Value};
use crate::Cell;

/// What is known or estimated about one move, for the side that would make it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mark {
    /// The move.
    pub cell: Cell,
    /// Its proved value, or `Unknown`, as it always is in Battleship.
    pub value: Value,
    /// For a proved value, how many moves the game lasts with best play, counting this one and
    /// both sides', where that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plies: Option<u32>,
    /// In Battleship the chance of a hit. Elsewhere the expected score, a draw counting half,
    /// which is an estimate unless the value is proved.
    pub per_mille: u32,
}

impl Mark {
    /// [`plies`](Self::plies) as people count: the N of "a win in N".
    pub fn moves(&self) -> Option<u32> {
        self.plies.map(moves_in)
    }
}

/// People count only one side's moves, as in "mate in two".
pub(crate) fn moves_in(plies: u32) -> u32 {
    plies.div_ceil(2)
}

/// The best move and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// The move, or the whole salvo if the question had a `count`.
    pub best: Vec<Cell>,
    /// A true reason, as a sentence that names the move.
    pub reason: String,
    /// Every legal move on a solved board and in Battleship; otherwise the leading ones.
    pub marks: Vec<Mark>,
    /// The best three lines of play, the best first. Battleship has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
    /// How many moves deep the search by estimates went, if there was one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
}

/// A move and the play that is expected to follow. Its worth is for the side that makes the move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    /// At least that move.
    pub moves: Vec<Cell>,
    /// As in a [`Mark`].
    pub value: Value,
    /// As in a [`Mark`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plies: Option<u32>,
    /// In place of `plies`, the length of a proof that may not be the shortest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within: Option<u32>,
    /// As in a [`Mark`].
    pub per_mille: u32,
}

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Nothing to criticise.
    Good,
    /// Clearly worse than the best move, by an estimate or by its chance to hit.
    Mistake,
    /// It turned a proved win into a proved draw or loss.
    GaveAwayWin,
    /// It turned a proved draw into a proved loss.
    GaveAwayDraw,
    /// A shot at a cell that could hold no ship.
    Wasted,
}

/// A judgement of the last move, from what its player could know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grade {
    /// How good the move was.
    pub verdict: Verdict,
    /// The verdict as a sentence.
    pub comment: String,
    /// The move that was made.
    pub played: Mark,
    /// The best move there was; in Battleship, the likeliest cell. Each shot of a salvo gets its
    /// own one of the salvo's worth of likeliest cells: itself, if it is as likely.
    pub best: Mark,
    /// The moves on offer at that moment, as in [`Advice`].
    pub marks: Vec<Mark>,
    /// Why a move was not good, if that could be proved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub insight: Option<Insight>,
}

/// The idea behind a mistake, and what shows it on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Insight {
    /// One of its game's ideas.
    pub idea: Idea,
    /// Whether the line follows the move played. Otherwise it takes that move's place.
    pub allowed: bool,
    /// The play that shows the idea, against the toughest defence. It has at least one move.
    pub line: Vec<Cell>,
    /// The cells at which the side that begins the line comes to threaten a line of its own.
    pub threats: Vec<Cell>,
    /// The lines, chains of boxes or stretches of water that the idea is about, each in order.
    pub bands: Vec<Vec<Cell>>,
}

/// One node of a minimax tree, with its children.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tree {
    /// The node's value for the side to move.
    pub value: Value,
    /// The positions that plain minimax visits from here, this one included.
    pub nodes: u32,
    /// How many of those alpha-beta visits when it searches from the root.
    pub visited: u32,
    /// The moves from here, in the order searched.
    pub branches: Vec<Branch>,
}

/// One move in a minimax tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Branch {
    /// The move.
    pub cell: Cell,
    /// Its value for the side that makes it.
    pub value: Value,
    /// The positions that plain minimax visits under it, its own included.
    pub nodes: u32,
    /// How many of those alpha-beta visits; none if it prunes the move.
    pub visited: u32,
}
