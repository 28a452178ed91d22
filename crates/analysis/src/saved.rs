use quadrille_engine::mnk::GOMOKU;
use quadrille_table::format::{Fields, Stored};
use serde::Serialize;

use crate::Analysis;

/// The analysis on the board, and those that it has replaced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Analyses {
    pub board: Analysis,
    /// The latest first.
    earlier: Vec<Analysis>,
}

impl Default for Analyses {
    fn default() -> Self {
        let board = Analysis::empty(GOMOKU.default_variant()).expect("Gomoku hides nothing");
        Self { board, earlier: Vec::new() }
    }
}

impl Analyses {
    pub const NAME: &str = "analysis";
    pub const MOST_EARLIER: usize = 12;

    pub fn earlier(&self) -> &[Analysis] {
        &self.earlier
    }

    /// Puts an analysis on the board, and keeps the one that was there.
    pub fn open(&mut self, analysis: Analysis) {
        let replaced = std::mem::replace(&mut self.board, analysis);
        self.earlier.insert(0, replaced);
        let Self { board, earlier } = self;
        earlier.retain(|kept| {
            !kept.is_blank() && (kept.start(), &kept.nodes) != (board.start(), &board.nodes)
        });
        earlier.truncate(Self::MOST_EARLIER);
    }
}

impl Stored for Analyses {
    fn read(fields: Fields) -> Option<Self> {
        let board = read_one(fields.field("board")).unwrap_or_else(|| Self::default().board);
        Some(Self { board, earlier: fields.items("earlier", read_one) })
    }
}

fn read_one(fields: Fields) -> Option<Analysis> {
    fields.parsed(|code| Analysis::from_code(code).ok())
}
