//! Answers as the asker reads them: each as a type of its own, with its why.

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Mark, Why, why};
use crate::Cell;
use crate::battleship::Draft;

/// An answer, and what its sentence says if it has one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Explained<T> {
    /// The answer.
    #[serde(flatten)]
    pub answer: T,
    /// Its `reason`, `comment`, `noticed` or `error`, in no language.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<Why>,
}

impl<T: DeserializeOwned> Explained<T> {
    /// Reads a line from [`answer_line`](super::answer_line), or says why it holds no `T`.
    pub fn from_json(line: &str) -> Result<Self, Why> {
        let why = why_in(line)?;
        Ok(Self { answer: serde_json::from_str(line).map_err(|_| unreadable())?, why })
    }
}

impl<T> Explained<T> {
    /// An answer that holds no sentence.
    pub(crate) fn plain(answer: T) -> Self {
        Self { answer, why: None }
    }

    pub(crate) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Explained<U> {
        Explained { answer: convert(self.answer), why: self.why }
    }
}

/// An answer's why, or as `Err` an error's.
fn why_in(line: &str) -> Result<Option<Why>, Why> {
    #[derive(Deserialize)]
    struct Envelope {
        error: Option<IgnoredAny>,
        why: Option<Why>,
    }
    let Envelope { error, why } = serde_json::from_str(line).map_err(|_| unreadable())?;
    match error {
        None => Ok(why),
        Some(_) => Err(why.unwrap_or_else(unreadable)),
    }
}

fn unreadable() -> Why {
    why!("unreadable-answer")
}

/// The answer to `move`, with or without a `count`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// The cell chosen, or the cells of a salvo in the order aimed.
    pub cells: Vec<Cell>,
}

impl<'de> Deserialize<'de> for Turn {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Written {
            r#move: Option<Cell>,
            moves: Option<Vec<Cell>>,
        }
        let Written { r#move, moves } = Written::deserialize(deserializer)?;
        let cells = moves.or(r#move.map(|cell| vec![cell]));
        Ok(Self { cells: cells.ok_or_else(|| de::Error::missing_field("move"))? })
    }
}

/// The answer to `fleet`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Hiding {
    /// All its ships.
    pub fleet: Draft,
}

/// The answer to `belief`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Belief {
    /// The believed chance of a ship in each untried cell.
    pub marks: Vec<Mark>,
}

/// The answer to `habits`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Habits {
    /// One sentence, addressed to the opponent.
    pub noticed: String,
}

/// The answer to `par`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Par {
    /// The shots that Clever took.
    pub shots: u32,
}
