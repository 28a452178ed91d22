use super::read_ships;
use crate::format::{Fields, Stored};
use quadrille_engine::Cell;
use quadrille_engine::battleship::{Lineup, Report, Rules, ShipKind, ShotResult};
use serde::Serialize;

/// The reports that the player has entered from a game played on paper. They may well contradict
/// each other: only the engine can tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PaperGame {
    pub touching: bool,
    #[serde(skip_serializing_if = "Lineup::is_standard")]
    pub ships: Lineup,
    pub reports: Vec<Report>,
}

impl Default for PaperGame {
    fn default() -> Self {
        Self::under(Rules::STANDARD)
    }
}

impl PaperGame {
    pub const NAME: &str = "paper-game";

    pub fn under(Rules { touching, ships, .. }: Rules) -> Self {
        Self { touching, ships, reports: Vec::new() }
    }

    pub fn rules(&self) -> Rules {
        Rules { touching: self.touching, ships: self.ships, ..Rules::STANDARD }
    }

    /// The marks stay. Only the standard fleet has a Submarine, so sinkings may change their names.
    pub fn change_rules(&mut self, Rules { ships, touching, .. }: Rules) {
        if ships != self.ships {
            let mut afloat: Vec<ShipKind> = ships.kinds().collect();
            for report in &mut self.reports {
                if let ShotResult::Sunk { kind, .. } = &mut report.result
                    && let Some(place) = afloat.iter().position(|it| it.size() == kind.size())
                {
                    *kind = afloat.remove(place);
                }
            }
        }
        (self.ships, self.touching) = (ships, touching);
    }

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
        let touching = fields.get("touching").unwrap_or(true);
        Some(Self {
            touching,
            ships: read_ships(fields, touching).unwrap_or_default(),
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
        let mut both = self.reports.iter().zip(&other.reports);
        both.any(|(ours, theirs)| ours != theirs || self.ships != other.ships)
    }
}
