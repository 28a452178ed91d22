use super::Placement;
use crate::battleship::cells::Cells;
use crate::battleship::{GRID, Lineup, Report, Rules, ShotResult};
use crate::protocol::{BadQuestion, Why, why};
use crate::{Cell, Refusal};

/// What the reports say about each ship taken alone.
///
/// A layout fits the reports exactly when each ship lies in one of its placements, no two clash,
/// and every hit is covered.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub ships: Lineup,
    /// Where each ship could still lie, in the lineup's order.
    pub placements: Vec<Vec<Placement>>,
    /// Ships of a kind are alike, so they are taken to sink in that order.
    pub sunk: [bool; Lineup::MOST_SHIPS],
    pub untried: Cells,
    pub hits: Cells,
    pub touching: bool,
}

impl Evidence {
    /// What is known before the first shot.
    pub(crate) fn new(Rules { ships, touching, .. }: Rules) -> Self {
        Self {
            ships,
            placements: ships.kinds().map(|kind| Placement::all(kind, touching)).collect(),
            sunk: [false; Lineup::MOST_SHIPS],
            untried: Cells::ALL,
            hits: Cells::NONE,
            touching,
        }
    }

    /// Takes in reports that some layout fits, or names the first that cannot be true.
    pub(crate) fn checked(reports: &[Report], rules: Rules) -> Result<Self, BadQuestion> {
        for (index, &report) in reports.iter().enumerate() {
            if let Some(fault) = fault_in(report, &reports[..index], rules.ships) {
                let number = index + 1;
                return Err(BadQuestion::new(why!("refused-shot", number, fault)));
            }
        }
        let evidence = Self::of(reports, rules);
        if evidence.is_possible() {
            return Ok(evidence);
        }
        // Reports only ever rule layouts out, so bisection finds the one that rules out the last.
        let (mut fitting, mut failing) = (0, reports.len());
        while failing - fitting > 1 {
            let middle = fitting.midpoint(failing);
            if Self::of(&reports[..middle], rules).is_possible() {
                fitting = middle;
            } else {
                failing = middle;
            }
        }
        Err(contradiction(failing, reports[fitting], rules.touching))
    }

    /// Takes in shots at distinct cells of the grid, whether or not any layout fits their reports.
    pub(crate) fn of(reports: &[Report], rules: Rules) -> Self {
        let mut evidence = Self::new(rules);
        // The order of the misses does not matter, and adding them at once is much quicker.
        let misses = reports.iter().filter(|report| !report.is_hit());
        evidence.add_misses(misses.map(|report| GRID.index(report.cell)).collect());
        reports
            .iter()
            .filter(|report| report.is_hit())
            .for_each(|&report| evidence.add_report(report));
        evidence
    }

    /// The same evidence with only one layout left, if that layout fits.
    pub(crate) fn narrowed_to(&self, layout: &[Placement]) -> Option<Self> {
        let mut spare: Vec<_> = self.ships.kinds().zip(layout).collect();
        // Any ship of its kind may be the one that has sunk.
        let only = self.ships.kinds().zip(&self.placements).map(|(kind, placements)| {
            let is_allowed = |only: &Placement| placements.iter().any(|it| it.body == only.body);
            let place =
                spare.iter().position(|&(other, only)| other == kind && is_allowed(only))?;
            Some(vec![*spare.remove(place).1])
        });
        let placements = only.collect::<Option<_>>()?;
        let unexplained = layout.iter().fold(self.hits, |hits, ship| hits - ship.body);
        unexplained.is_empty().then_some(Self { placements, ..*self })
    }

    /// Takes in the report of a shot at an untried cell.
    pub(crate) fn add_report(&mut self, report: Report) {
        let cell = Cells::of(report.cell);
        if !report.is_hit() {
            return self.add_misses(cell);
        }
        self.untried = self.untried - cell;
        self.hits |= cell;
        let mut ships = self.ships.kinds().zip(self.sunk);
        let sunk = report.sunk().and_then(|kind| ships.position(|ship| ship == (kind, false)));
        let hits = self.hits;
        for (ship, placements) in self.placements.iter_mut().enumerate() {
            placements.retain(|placement| {
                if sunk == Some(ship) {
                    let is_as_outlined =
                        report.outline().is_none_or(|it| it == placement.ship(it.kind));
                    placement.body.meets(cell) && placement.body.is_within(hits) && is_as_outlined
                } else {
                    !placement.claim.meets(cell)
                        || sunk.is_none()
                            && placement.body.meets(cell)
                            && !placement.body.is_within(hits)
                }
            });
        }
        if let Some(ship) = sunk {
            self.sunk[ship] = true;
            self.keep_off_sunk_ship(ship);
        }
    }

    fn add_misses(&mut self, cells: Cells) {
        self.untried = self.untried - cells;
        (0..self.placements.len()).for_each(|ship| self.keep_off(ship, cells));
    }

    /// Keeps other ships off the cells that a sunk ship claims wherever it lies.
    fn keep_off_sunk_ship(&mut self, sunk: usize) {
        let claim =
            self.placements[sunk].iter().fold(Cells::ALL, |all, placement| all & placement.claim);
        (0..self.placements.len())
            .filter(|&ship| ship != sunk)
            .for_each(|ship| self.keep_off(ship, claim));
    }

    fn keep_off(&mut self, ship: usize, cells: Cells) {
        self.placements[ship].retain(|placement| !placement.body.meets(cells));
    }

    pub(crate) fn afloat(&self) -> impl Iterator<Item = usize> {
        (0..self.placements.len()).filter(|&ship| !self.sunk[ship])
    }

    pub(crate) fn is_over(&self) -> bool {
        self.afloat().next().is_none()
    }

    /// The cells that some ship afloat, taken alone, could cover.
    pub(crate) fn reach(&self) -> Cells {
        let placements = self.afloat().flat_map(|ship| &self.placements[ship]);
        placements.fold(Cells::NONE, |reach, placement| reach | placement.body)
    }

    pub(crate) fn untried_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.untried.indices().map(|index| GRID.cell(index))
    }
}

/// Why the rules would not allow a shot, whatever the fleet.
fn fault_in(report: Report, earlier: &[Report], ships: Lineup) -> Option<Why> {
    let sunk = earlier.iter().filter_map(|report| report.sunk());
    if sunk.clone().count() == ships.total() {
        Some(Refusal::GameOver.why())
    } else if !GRID.contains(report.cell) {
        Some(Refusal::OffGrid(report.cell).why())
    } else if earlier.iter().any(|earlier| earlier.cell == report.cell) {
        Some(Refusal::AlreadyFired(report.cell).why())
    } else {
        let ship = report.sunk()?;
        match ships.count(ship) {
            all if sunk.filter(|&earlier| earlier == ship).count() < all => None,
            1 => Some(why!("ship-already-sunk", ship)),
            _ => Some(why!("ship-surplus", ship)),
        }
    }
}

fn contradiction(number: usize, Report { cell, result }: Report, touching: bool) -> BadQuestion {
    let claim = match result {
        ShotResult::Miss => why!("claim-miss"),
        ShotResult::Hit => why!("claim-hit"),
        ShotResult::Sunk { kind: ship, outline: None } => {
            why!("claim-sunk", ship)
        }
        ShotResult::Sunk { kind: ship, .. } => {
            why!("claim-sunk-as-outlined", ship)
        }
    };
    BadQuestion::new(if touching {
        why!("contradiction", number, cell, claim)
    } else {
        why!("contradiction-apart", number, cell, claim)
    })
}
