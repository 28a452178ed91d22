//! Joins what a game's own methods have proved to the shared search's estimates.

use std::cmp::Reverse;

use super::ranking::{LEADING, Ranking};
use super::{Analysis, Budget, Finding, Purpose, Searchable, Step, sort_best_first};
use crate::Cell;
use crate::protocol::Value;

/// A shortlist is not cut to fewer moves than this.
const FEWEST_CHOICES: usize = 12;

/// What is known about a position's moves before the search by estimates. It may be nothing.
pub(crate) struct RootMoves {
    /// Every legal move, the likeliest first.
    pub(crate) moves: Vec<Cell>,
    /// The moves whose values are proved. A draw must be listed only if a win is, or there is none.
    pub(crate) proved: Vec<Finding>,
    /// If any are listed, the only moves that seem worth searching.
    pub(crate) shortlist: Vec<Cell>,
    /// Lost moves that come after the other lost ones, however long they last, because the
    /// opponent's win is forced at every step.
    pub(crate) last_resorts: Vec<Cell>,
}

impl RootMoves {
    pub(crate) fn new(moves: Vec<Cell>) -> Self {
        Self { moves, proved: Vec::new(), shortlist: Vec::new(), last_resorts: Vec::new() }
    }

    /// Keeps some moves off the shortlist, unless that would leave none.
    pub(crate) fn avoid(&mut self, doubtful: &[Cell]) {
        let mut rest = self.choices();
        rest.retain(|cell| !doubtful.contains(cell));
        if !doubtful.is_empty() && !rest.is_empty() {
            self.shortlist = rest;
        }
    }

    /// Puts some moves first, and cuts the shortlist down to them and a few more.
    pub(crate) fn prefer(&mut self, likeliest: &[Cell]) {
        let mut choices = self.choices();
        let place = |cell: &Cell| likeliest.iter().position(|likely| likely == cell);
        sort_best_first(&mut choices, |cell| place(cell).map(Reverse));
        let listed = choices.iter().filter_map(place).count();
        choices.truncate(listed.max(FEWEST_CHOICES));
        self.shortlist = choices;
    }

    /// The open moves on the shortlist, or all the open moves if there are none.
    fn choices(&self) -> Vec<Cell> {
        let open = self.open_moves();
        let listed: Vec<Cell> =
            self.shortlist.iter().copied().filter(|cell| open.contains(cell)).collect();
        if listed.is_empty() { open } else { listed }
    }

    fn in_order(&self, findings: Vec<Finding>) -> Analysis {
        let mut analysis = Analysis::of(findings);
        sort_best_first(&mut analysis.leading, |found| !self.last_resorts.contains(&found.cell));
        analysis
    }

    /// The moves about which nothing is proved.
    pub(crate) fn open_moves(&self) -> Vec<Cell> {
        self.moves.iter().copied().filter(|&cell| self.proof_of(cell).is_none()).collect()
    }

    fn proof_of(&self, cell: Cell) -> Option<Finding> {
        self.proved.iter().find(|finding| finding.cell == cell).copied()
    }

    fn proved_to(&self, value: Value) -> Vec<Cell> {
        self.proved.iter().filter(|found| found.value == value).map(|found| found.cell).collect()
    }

    /// Searches the moves that are still in doubt. `step_of` numbers a move as `position` does.
    pub(crate) fn conclude<P: Searchable>(
        self,
        position: P,
        step_of: fn(Cell) -> Step,
        purpose: Purpose,
        budget: &mut Budget,
    ) -> Analysis {
        let (open, draws) = (self.open_moves(), self.proved_to(Value::Draw));
        let has_win = !self.proved_to(Value::Win).is_empty();
        if has_win && purpose.is_play() || open.is_empty() && (has_win || draws.is_empty()) {
            return self.in_order(self.proved.clone());
        }

        let is_drawn = !has_win && !draws.is_empty();
        // Among proved draws a short search is enough to pick one that keeps up the pressure.
        let (choices, percent) = if is_drawn { (draws, 5) } else { (self.choices(), 100) };
        let mut ranking = Ranking::new(position, &choices, step_of, purpose, budget);
        let percent = if purpose.is_play() { percent } else { percent.min(80) };
        budget.share(percent, |budget| ranking.deepen(budget));

        let mut findings = ranking.leaders();
        if is_drawn {
            findings = findings.iter().filter_map(|found| self.proof_of(found.cell)).collect();
        } else if findings[0].value == Value::Loss {
            // The shortlist is lost, but that does not prove that the game is.
            let others = open.iter().filter(|cell| !choices.contains(cell));
            let mut others = others.map(|&cell| ranking.assess(cell, budget));
            findings.extend(others.find(|found| found.value != Value::Loss));
        }
        for proof in &self.proved {
            if findings.iter().all(|found| found.cell != proof.cell) {
                findings.push(*proof);
            }
        }

        let mut analysis = self.in_order(findings);
        if !open.is_empty() {
            analysis.leading.truncate(LEADING);
        }
        ranking.add_variations(&mut analysis);
        if let Some(cell) = purpose.asked() {
            analysis.asked = self
                .proof_of(cell)
                .or_else(|| analysis.about(cell))
                .or_else(|| Some(ranking.assess(cell, budget)));
        }
        analysis
    }
}
