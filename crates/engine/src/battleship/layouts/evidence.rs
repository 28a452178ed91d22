use super::{Berth, SHIPS};
use crate::battleship::cells::Cells;
use crate::battleship::{GRID, Report, ShipKind, ShotResult};
use crate::protocol::BadQuestion;
use crate::{Cell, Refusal};

/// What the reports say about each ship taken alone.
///
/// A layout fits the reports exactly when each ship lies in one of its berths, no two clash, and
/// every hit is covered.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    /// Where each ship could still lie.
    pub berths: [Vec<Berth>; SHIPS],
    pub sunk: [bool; SHIPS],
    pub untried: Cells,
    pub hits: Cells,
    pub touching: bool,
}

impl Evidence {
    /// What is known before the first shot.
    pub(crate) fn new(touching: bool) -> Self {
        Self {
            berths: ShipKind::ALL.map(|kind| Berth::all(kind, touching)),
            sunk: [false; SHIPS],
            untried: Cells::ALL,
            hits: Cells::NONE,
            touching,
        }
    }

    /// Takes in reports that some layout fits, or names the first that cannot be true.
    pub(crate) fn checked(reports: &[Report], touching: bool) -> Result<Self, BadQuestion> {
        let evidence = Self::unchecked(reports, touching)?;
        if evidence.is_possible() {
            return Ok(evidence);
        }
        // Reports only ever rule layouts out, so bisection finds the one that rules out the last.
        let (mut fitting, mut failing) = (0, reports.len());
        while failing - fitting > 1 {
            let middle = fitting.midpoint(failing);
            if Self::unchecked(&reports[..middle], touching)?.is_possible() {
                fitting = middle;
            } else {
                failing = middle;
            }
        }
        Err(contradiction(failing, reports[fitting], touching))
    }

    /// Takes in shots that the rules allow, whether or not any layout fits their reports.
    pub(crate) fn unchecked(reports: &[Report], touching: bool) -> Result<Self, BadQuestion> {
        let mut evidence = Self::new(touching);
        for (index, &report) in reports.iter().enumerate() {
            if let Some(fault) = evidence.fault_in(report) {
                return Err(BadQuestion(format!("shot {}: {fault}", index + 1)));
            }
            evidence.hear(report);
        }
        Ok(evidence)
    }

    fn fault_in(&self, report: Report) -> Option<String> {
        if self.is_over() {
            Some(Refusal::GameOver.to_string())
        } else if !GRID.contains(report.cell) {
            Some(Refusal::OffGrid(report.cell).to_string())
        } else if !self.untried.meets(Cells::of(report.cell)) {
            Some(Refusal::AlreadyFired(report.cell).to_string())
        } else {
            let kind = report.sunk().filter(|&kind| self.sunk[kind as usize])?;
            Some(format!("The {kind} has already been sunk."))
        }
    }

    /// Takes in the report of a shot at an untried cell.
    pub(crate) fn hear(&mut self, report: Report) {
        let cell = Cells::of(report.cell);
        self.untried = self.untried - cell;
        if report.is_hit() {
            self.hits |= cell;
        }
        let hits = self.hits;
        for (kind, berths) in ShipKind::ALL.into_iter().zip(&mut self.berths) {
            berths.retain(|berth| {
                let is_struck = berth.body.meets(cell);
                let sinks = is_struck && berth.body.is_within(hits);
                match report.result {
                    ShotResult::Miss => !is_struck,
                    ShotResult::Sunk { kind: sunk, outline } if sunk == kind => {
                        sinks && outline.is_none_or(|ship| ship == berth.ship(kind))
                    }
                    ShotResult::Hit if is_struck => !sinks,
                    ShotResult::Hit | ShotResult::Sunk { .. } => !berth.claim.meets(cell),
                }
            });
        }
        if let Some(kind) = report.sunk() {
            self.sunk[kind as usize] = true;
            self.clear_wrecks();
        }
    }

    /// Keeps other ships off the cells that a sunk ship claims wherever it lies.
    fn clear_wrecks(&mut self) {
        for wreck in (0..SHIPS).filter(|&ship| self.sunk[ship]) {
            let claim = self.berths[wreck].iter().fold(Cells::ALL, |all, berth| all & berth.claim);
            for ship in (0..SHIPS).filter(|&ship| ship != wreck) {
                self.berths[ship].retain(|berth| !berth.body.meets(claim));
            }
        }
    }

    pub(crate) fn afloat(&self) -> impl Iterator<Item = usize> {
        (0..SHIPS).filter(|&ship| !self.sunk[ship])
    }

    pub(crate) fn is_over(&self) -> bool {
        self.sunk == [true; SHIPS]
    }

    /// The cells that some ship afloat, taken alone, could cover.
    pub(crate) fn reach(&self) -> Cells {
        let berths = self.afloat().flat_map(|ship| &self.berths[ship]);
        berths.fold(Cells::NONE, |reach, berth| reach | berth.body)
    }

    pub(crate) fn untried_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.untried.indices().map(|index| GRID.cell(index))
    }
}

fn contradiction(number: usize, Report { cell, result }: Report, touching: bool) -> BadQuestion {
    let claim = match result {
        ShotResult::Miss => "be a miss".to_owned(),
        ShotResult::Hit => "be a hit that sinks nothing".to_owned(),
        ShotResult::Sunk { kind, outline: None } => format!("sink the {kind}"),
        ShotResult::Sunk { kind, .. } => format!("sink the {kind} as outlined"),
    };
    let rule = if touching { "" } else { " whose ships do not touch" };
    BadQuestion(format!(
        "The reports contradict each other: no fleet{rule} lets shot {number}, at {cell}, {claim}."
    ))
}
