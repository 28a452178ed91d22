use quadrille_engine::battleship::Report;
use serde::Serialize;

use crate::format::{Fields, Stored};

/// The reports that the player has entered from a game played on paper. They may well contradict
/// each other: only the engine can tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PaperGame {
    pub touching: bool,
    pub reports: Vec<Report>,
}

impl Default for PaperGame {
    fn default() -> Self {
        Self { touching: true, reports: Vec::new() }
    }
}

impl Stored for PaperGame {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            touching: fields.get("touching").unwrap_or(true),
            reports: fields.or_default("reports"),
        })
    }
}
