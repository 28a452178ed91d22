//! A seat's word on a shot at its waters.

use quadrille_engine::battleship::{Fleet, Hunt, Lineup, Report, ShotResult};
use quadrille_engine::{Cell, Game, Seat};
use serde::{Deserialize, Serialize};

use super::Battle;
use super::placement::{Placement, placement, ship_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Miss,
    Hit,
    /// The number of the ship's kind, and where it lay.
    Sunk(u8, Placement),
}

/// What some shots truly do to a fleet, up to the one that sinks it.
pub(super) fn true_reports(fleet: Fleet, shots: impl IntoIterator<Item = Cell>) -> Vec<Report> {
    let mut hunt = Hunt::start(&fleet);
    let _ = shots.into_iter().try_for_each(|cell| hunt.play(cell));
    hunt.view(Seat::First).reports
}

impl Answer {
    fn of(report: Report) -> Self {
        match report.outline() {
            Some(ship) => Self::Sunk(ship.kind as u8, placement(ship)),
            None if report.is_hit() => Self::Hit,
            None => Self::Miss,
        }
    }

    /// `None` for a sinking that the earlier reports already belie.
    pub(super) fn report(self, cell: Cell, earlier: &[Report], ships: Lineup) -> Option<Report> {
        let result = match self {
            Self::Miss => ShotResult::Miss,
            Self::Hit => ShotResult::Hit,
            Self::Sunk(kind, placement) => {
                let ship = ship_at(kind, placement)?;
                let alike = earlier.iter().filter(|report| report.sunk() == Some(ship.kind));
                let was_hit = |cell| earlier.contains(&Report { cell, result: ShotResult::Hit });
                let is_possible = ship.is_on_grid()
                    && ship.covers(cell)
                    && ship.cells().all(|own| own == cell || was_hit(own))
                    && alike.count() < ships.count(ship.kind);
                is_possible.then_some(ShotResult::Sunk { kind: ship.kind, outline: Some(ship) })?
            }
        };
        Some(Report { cell, result })
    }
}

impl Battle {
    /// The truth about the unanswered shots, which are at this fleet.
    pub(crate) fn answers(&self, fleet: Fleet) -> Vec<Answer> {
        let earlier = &self.reports[self.shooter.other()];
        let shots = earlier.iter().map(|report| report.cell).chain(self.unanswered.clone());
        true_reports(fleet, shots).into_iter().skip(earlier.len()).map(Answer::of).collect()
    }
}
