//! Battleship in which neither fleet is known until the end, so each seat reports on its own waters.

mod answer;
pub(crate) mod placement;
mod reveal;

use quadrille_engine::battleship::{Chart, GRID, Lineup, Report, Rules, Turns};
use quadrille_engine::{BySeat, Cell, Outcome, Refusal, Seat};

pub use self::answer::Answer;
pub use self::reveal::{Lie, Reveal};

use crate::Objection;
use crate::round::require;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    rules: Rules,
    opener: Seat,
    shooter: Seat,
    commitments: BySeat<Option<[u8; 32]>>,
    /// What each seat has said of the shots at its own waters, and how many made the latest turn.
    reports: BySeat<Vec<Report>>,
    latest_turn: BySeat<usize>,
    /// Both seats' shots that have been answered, in order.
    shots: Vec<Cell>,
    unanswered: Vec<Cell>,
    reveals: BySeat<Option<Reveal>>,
    lies: BySeat<Option<Lie>>,
}

impl Battle {
    pub(crate) fn new(rules: Rules, opener: Seat) -> Self {
        Self {
            rules,
            opener,
            shooter: opener,
            commitments: BySeat::default(),
            reports: BySeat::default(),
            latest_turn: BySeat::default(),
            shots: Vec::new(),
            unanswered: Vec::new(),
            reveals: BySeat::default(),
            lies: BySeat::default(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn opener(&self) -> Seat {
        self.opener
    }

    pub fn shooter(&self) -> Seat {
        self.shooter
    }

    pub fn has_committed(&self, seat: Seat) -> bool {
        self.commitments[seat].is_some()
    }

    pub fn has_begun(&self) -> bool {
        Seat::BOTH.into_iter().all(|seat| self.has_committed(seat))
    }

    /// The shots at a seat's waters.
    pub fn reports(&self, owner: Seat) -> &[Report] {
        &self.reports[owner]
    }

    /// Those of the latest turn.
    pub fn latest_reports(&self, owner: Seat) -> &[Report] {
        let reports = self.reports(owner);
        &reports[reports.len() - self.latest_turn[owner]..]
    }

    /// The shooter's shots that the other's device has yet to report on.
    pub fn unanswered(&self) -> &[Cell] {
        &self.unanswered
    }

    /// A seat's waters as anyone may see them: a ship shows once sunk or revealed.
    pub fn chart(&self, owner: Seat) -> Chart {
        let mut chart = Chart::default();
        chart.reports.clone_from(&self.reports[owner]);
        chart.ships = match self.revealed_fleet(owner) {
            Some(fleet) => fleet.ships().to_vec(),
            None => chart.reports.iter().filter_map(|report| report.outline()).collect(),
        };
        chart
    }

    /// How many shots make the shooter's turn.
    pub fn turn_length(&self) -> usize {
        let untried = GRID.area() - self.reports[self.shooter.other()].len();
        if self.rules.turns == Turns::Salvo { self.afloat(self.shooter).min(untried) } else { 1 }
    }

    pub fn afloat(&self, owner: Seat) -> usize {
        afloat(&self.reports[owner], self.rules.ships)
    }

    pub fn may_fire(&self, seat: Seat) -> bool {
        self.has_begun() && self.shooter == seat && self.unanswered.is_empty()
    }

    pub(crate) fn awaits(&self, seat: Seat) -> bool {
        let must_report = self.shooter != seat && !self.unanswered.is_empty();
        !self.has_committed(seat) || self.may_fire(seat) || must_report
    }

    /// As the reports have it. A fleet that outlasts every cell is lost too.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let is_lost = |seat| self.afloat(seat) == 0 || self.reports[seat].len() == GRID.area();
        Seat::BOTH.into_iter().find(|&seat| is_lost(seat)).map(|seat| Outcome::Won(seat.other()))
    }

    pub(crate) fn commit(&mut self, seat: Seat, hash: [u8; 32]) -> Result<(), Objection> {
        require(!self.has_committed(seat))?;
        self.commitments[seat] = Some(hash);
        Ok(())
    }

    pub(crate) fn fire(&mut self, seat: Seat, indices: &[u8]) -> Result<(), Objection> {
        require(self.may_fire(seat) && indices.len() == self.turn_length())?;
        let mut cells = Vec::new();
        for cell in indices.iter().map(|&index| GRID.cell(index.into())) {
            if !GRID.contains(cell) {
                return Err(Objection::Refused(Refusal::OffGrid(cell)));
            }
            let is_tried = self.reports[seat.other()].iter().any(|report| report.cell == cell);
            if is_tried || cells.contains(&cell) {
                return Err(Objection::Refused(Refusal::AlreadyFired(cell)));
            }
            cells.push(cell);
        }
        self.unanswered = cells;
        Ok(())
    }

    /// A salvo is reported on up to the shot that sinks the last ship.
    pub(crate) fn report(&mut self, seat: Seat, answers: &[Answer]) -> Result<(), Objection> {
        require(seat != self.shooter && (1..=self.unanswered.len()).contains(&answers.len()))?;
        let (mut reports, ships) = (self.reports[seat].clone(), self.rules.ships);
        for (&cell, answer) in self.unanswered.iter().zip(answers) {
            require(afloat(&reports, ships) > 0)?;
            reports.push(answer.report(cell, &reports, ships).ok_or(Objection::OutOfTurn)?);
        }
        require(answers.len() == self.unanswered.len() || afloat(&reports, ships) == 0)?;

        let has_hit = reports.last().is_some_and(|report| report.is_hit());
        if !(self.rules.turns == Turns::HitAgain && has_hit) {
            self.shooter = seat;
        }
        (self.reports[seat], self.latest_turn[seat]) = (reports, answers.len());
        self.shots.extend(self.unanswered.drain(..).take(answers.len()));
        Ok(())
    }
}

fn afloat(reports: &[Report], ships: Lineup) -> usize {
    ships.total() - reports.iter().filter_map(|report| report.sunk()).count()
}
