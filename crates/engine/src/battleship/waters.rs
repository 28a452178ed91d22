use super::{Fleet, GRID, Report, Ship, ShipKind, ShotResult};
use crate::{Cell, Refusal};

/// One side's ships and the attacks on them: the whole truth about a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Waters {
    fleet: Fleet,
    attacks: Vec<Report>,
}

/// What somebody may see of one grid. A ship that is hidden from them is not in it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chart {
    /// The ships in sight.
    pub ships: Vec<Ship>,
    /// The shots that landed here, in firing order.
    pub reports: Vec<Report>,
}

impl Chart {
    /// What the shot at a cell did, if there was one.
    pub fn report_at(&self, cell: Cell) -> Option<Report> {
        self.reports.iter().copied().find(|report| report.cell == cell)
    }

    /// Whether this very ship has been sunk.
    pub fn has_sunk(&self, ship: Ship) -> bool {
        self.reports
            .iter()
            .any(|report| report.sunk() == Some(ship.kind) && ship.covers(report.cell))
    }

    /// Whether a ship of a kind has been sunk.
    pub fn is_sunk(&self, kind: ShipKind) -> bool {
        self.reports.iter().any(|report| report.sunk() == Some(kind))
    }
}

impl Waters {
    pub(super) fn new(fleet: Fleet) -> Self {
        Self { fleet, attacks: Vec::new() }
    }

    fn is_tried(&self, cell: Cell) -> bool {
        self.attacks.iter().any(|attack| attack.cell == cell)
    }

    pub(super) fn untried(&self) -> Vec<Cell> {
        GRID.cells().filter(|&cell| !self.is_tried(cell)).collect()
    }

    pub(super) fn untried_count(&self) -> usize {
        GRID.area() - self.attacks.len()
    }

    pub(super) fn afloat(&self) -> usize {
        self.fleet.ships().len() - self.attacks.iter().filter_map(|attack| attack.sunk()).count()
    }

    pub(super) fn take_shot(&mut self, cell: Cell) -> Result<Report, Refusal> {
        if !GRID.contains(cell) {
            return Err(Refusal::OffGrid(cell));
        }
        if self.is_tried(cell) {
            return Err(Refusal::AlreadyFired(cell));
        }
        let result = match self.fleet.ship_at(cell) {
            None => ShotResult::Miss,
            Some(ship) if ship.cells().all(|own| own == cell || self.is_tried(own)) => {
                ShotResult::Sunk { kind: ship.kind, outline: Some(ship) }
            }
            Some(_) => ShotResult::Hit,
        };
        let report = Report { cell, result };
        self.attacks.push(report);
        Ok(report)
    }

    /// Sunk ships are always in sight; the rest only if `shows_afloat`.
    pub(super) fn chart(&self, shows_afloat: bool) -> Chart {
        let ships = if shows_afloat {
            self.fleet.ships().to_vec()
        } else {
            self.attacks.iter().filter_map(|attack| attack.outline()).collect()
        };
        Chart { ships, reports: self.attacks.clone() }
    }
}
