use crate::format::{Fields, Stored};
use quadrille_engine::Cell;
use quadrille_engine::battleship::{Report, ShotResult};
use serde::Serialize;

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

impl PaperGame {
    pub const NAME: &str = "paper-game";

    pub fn result_at(&self, cell: Cell) -> Option<ShotResult> {
        self.reports.iter().find(|report| report.cell == cell).map(|report| report.result)
    }

    /// Marks a cell, or with `None` erases its mark. A corrected shot keeps its place in the order.
    pub fn mark(&mut self, cell: Cell, result: Option<ShotResult>) {
        let marked = self.reports.iter_mut().find(|report| report.cell == cell);
        match (marked, result) {
            (Some(report), Some(result)) => report.result = result,
            (None, Some(result)) => self.reports.push(Report { cell, result }),
            (_, None) => self.reports.retain(|report| report.cell != cell),
        }
    }
}

impl Stored for PaperGame {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self {
            touching: fields.get("touching").unwrap_or(true),
            reports: fields.or_default("reports"),
        })
    }

    fn merge(&mut self, other: Self) {
        if other.reports.len() > self.reports.len() && !self.conflicts_with(&other) {
            *self = other;
        }
    }

    /// Neither goes on from the other.
    fn conflicts_with(&self, other: &Self) -> bool {
        self.reports.iter().zip(&other.reports).any(|(ours, theirs)| ours != theirs)
    }
}
