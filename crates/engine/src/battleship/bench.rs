//! Internals for this repository's benchmarks and trainer. Not a supported interface.

use super::cells::Cells;
use super::layouts::{Evidence, Placement};
use super::learning::{Belief, History, OpponentModel};
pub use super::players::clever::features::{Candidate, Choice, OF_POSITION, OF_SHOT};
pub use super::players::clever::network::{Network, UNITS, WEIGHTS};
use super::players::{self, density};
use super::waters::Waters;
use super::{Fleet, GRID, Report, Rules, hiding};
use crate::Cell;
use crate::deadline::Deadline;
use crate::protocol::{Level, PastGame};

/// How many shots Clever takes to sink a fleet, without outlines.
///
/// They are the shots that `move` questions would get, but the history is weighed only once.
pub fn clever_shots(fleet: &Fleet, seed: u64, history: &[PastGame]) -> usize {
    let rules = fleet.rules();
    let model =
        OpponentModel::new(&History::new(history, rules).expect("a good history").fleets, rules);
    let (mut waters, mut evidence, mut reports) =
        (Waters::new(*fleet), Evidence::new(rules), Vec::new());
    while !evidence.is_over() {
        let belief = || model.belief(&reports, &evidence, Deadline::after(None, &|| 0.0));
        let cell = GRID.cell(players::aim(Level::Clever, &evidence, &reports, &belief, 1, seed)[0]);
        let report = waters.take_shot(cell).expect("an untried cell").without_outline();
        evidence.add_report(report);
        reports.push(report);
    }
    reports.len()
}

/// A shooter that keeps its evidence from shot to shot, which is quicker than asking afresh.
#[derive(Clone)]
pub struct Shooter(Evidence);

impl Shooter {
    /// Before the first shot.
    pub fn new(rules: Rules) -> Self {
        Self(Evidence::new(rules))
    }

    /// Takes in a true report.
    pub fn hear(&mut self, report: Report) {
        self.0.add_report(report);
    }

    /// The decision that Clever's network faces, without history.
    pub fn choice(&self) -> Choice {
        Choice::new(&Belief::plain(&self.0), self.0.untried)
    }

    /// How lucky a shot will be: whether it finds a new ship of length 2, 3, 4 or 5, hits a ship
    /// that was hit before, or sinks one, less its chance of doing so.
    ///
    /// Each ship's chances are counted with the other four held where they really are. That is
    /// quick and exact, so on uniform fleets each number averages zero, whoever chooses the shot.
    pub fn luck(&self, fleet: &Fleet, cell: Cell) -> [f32; 6] {
        let Evidence { placements, hits, touching, .. } = &self.0;
        let truth: Vec<_> = fleet.ships().iter().map(|&it| Placement::of(it, *touching)).collect();
        let cell = Cells::of(cell);
        let mut luck = [0.0; 6];
        for ship in self.0.afloat() {
            let others = truth.iter().filter(|other| other.body != truth[ship].body);
            let claimed = others.fold(Cells::NONE, |claimed, other| claimed | other.claim);
            let wounds = truth[ship].body & *hits;
            let fits = |placement: &&Placement| {
                !placement.body.meets(claimed) && wounds.is_within(placement.body)
            };
            let surprise = |happens: &dyn Fn(Cells) -> bool| {
                let (mut all, mut some) = (0.0, 0.0);
                for placement in placements[ship].iter().filter(fits) {
                    all += 1.0;
                    some += f32::from(happens(placement.body));
                }
                f32::from(happens(truth[ship].body)) - some / all
            };
            if wounds.is_empty() {
                luck[truth[ship].body.len() - 2] += surprise(&|body| body.meets(cell));
            } else {
                luck[4] += surprise(&|body| body.meets(cell));
                luck[5] += surprise(&|body| body - wounds == cell);
            }
        }
        luck
    }

    /// The density shooter's shot. It can be `told` how Clever's first fleets are drawn.
    pub fn aim_by_density(&self, told: bool, seed: u64) -> Cell {
        let weight = |placement: &_| if told { hiding::rim_weight(placement, 1.0) } else { 1.0 };
        let aimed = density::aim(&self.0, &weight, &mut players::chance_for(seed, &self.0));
        GRID.cell(aimed.expect("a ship is afloat"))
    }
}
