//! A line game's lesson as its file has it. `docs/courses.md` says what each field means.
//!
//! The page draws the claims, and the tests prove them.

use std::ops::Deref;

use quadrille_engine::protocol::Goal;
use quadrille_engine::{BadCell, Cell, Seat};
use serde::Deserialize;

use super::TEXTS;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Lesson {
    pub slug: String,
    #[serde(default)]
    pub ideas: Vec<String>,
    /// What else its positions may be about.
    #[serde(default)]
    pub themes: Vec<String>,
    #[serde(default)]
    pub shades_odd_rows: bool,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
    #[serde(rename = "task")]
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Step {
    pub says: Option<Caption>,
    pub board: Option<String>,
    pub corner: Option<Cell>,
    pub moves: Cells,
    pub goal: Option<Goal>,
    pub key: Cells,
    pub wrong: Cells,
    pub threats: BySide,
    pub forks: BySide,
    pub shaded: Cells,
    pub odd: Cells,
    pub even: Cells,
    pub chains: Vec<Cells>,
    pub loops: Vec<Cells>,
    pub long_chains: Option<usize>,
    pub winner: Option<Side>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    pub board: Option<String>,
    pub corner: Option<Cell>,
    #[serde(default)]
    pub moves: Cells,
    pub goal: Goal,
    pub answer: Cells,
}

/// The name of the line that stands under the board.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Caption(String);

/// X always starts.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Side {
    X,
    O,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "UPPERCASE")]
pub struct BySide {
    x: Cells,
    o: Cells,
}

/// Cells with spaces between them. `A1-C3` is the whole block with those corners.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Cells(Vec<Cell>);

impl From<Side> for Seat {
    fn from(side: Side) -> Self {
        match side {
            Side::X => Self::First,
            Side::O => Self::Second,
        }
    }
}

impl Caption {
    /// Its id in the catalogue.
    pub fn id(&self) -> String {
        format!("{TEXTS}step-{}", self.0)
    }
}

impl BySide {
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Seat)> {
        let x = self.x.iter().map(|&cell| (cell, Seat::First));
        x.chain(self.o.iter().map(|&cell| (cell, Seat::Second)))
    }
}

impl TryFrom<String> for Cells {
    type Error = BadCell;

    fn try_from(text: String) -> Result<Self, BadCell> {
        let span = |one: u8, other: u8| one.min(other)..=one.max(other);
        let mut cells = Vec::new();
        for word in text.split_whitespace() {
            let (from, to) = word.split_once('-').unwrap_or((word, word));
            let (from, to): (Cell, Cell) = (from.parse()?, to.parse()?);
            for row in span(from.row(), to.row()) {
                cells.extend(span(from.column(), to.column()).map(|column| Cell::new(column, row)));
            }
        }
        Ok(Self(cells))
    }
}

impl Deref for Cells {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.0
    }
}
