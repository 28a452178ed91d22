//! Joins what a game's own methods have proved to the shared search's estimates.

use super::ranking::{LEADING, Ranking};
use super::{Analysis, Budget, Finding, Purpose, Searchable};
use crate::Cell;
use crate::protocol::Value;

/// What is known about a position's moves before the search by estimates. It may be nothing.
pub(crate) struct RootMoves {
    /// Every legal move, the likeliest first.
    pub(crate) moves: Vec<Cell>,
    /// The moves whose values are proved. A draw must be listed only if a win is, or there is none.
    pub(crate) proved: Vec<Finding>,
    /// If any are listed, the only moves that seem worth searching.
    pub(crate) shortlist: Vec<Cell>,
    /// A proof about the move that the coach was asked about, found by extra work.
    pub(crate) asked: Option<Finding>,
}

impl RootMoves {
    pub(crate) fn new(moves: Vec<Cell>) -> Self {
        Self { moves, proved: Vec::new(), shortlist: Vec::new(), asked: None }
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
        step_of: fn(Cell) -> u8,
        purpose: Purpose,
        budget: &mut Budget,
    ) -> Analysis {
        let (open, draws) = (self.open_moves(), self.proved_to(Value::Draw));
        let has_win = !self.proved_to(Value::Win).is_empty();
        if has_win && purpose.is_play() || open.is_empty() && (has_win || draws.is_empty()) {
            return Analysis::of(self.proved);
        }

        let is_drawn = !has_win && !draws.is_empty();
        let shortlist: Vec<Cell> =
            self.shortlist.iter().copied().filter(|cell| open.contains(cell)).collect();
        // Among proved draws a short search is enough to pick one that keeps up the pressure.
        let (choices, percent) = match () {
            () if is_drawn => (&draws, 5),
            () if shortlist.is_empty() => (&open, 100),
            () => (&shortlist, 100),
        };
        let mut ranking = Ranking::new(position, choices, step_of, purpose);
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

        let mut analysis = Analysis::of(findings);
        if !open.is_empty() {
            analysis.leading.truncate(LEADING);
        }
        if let Some(cell) = purpose.asked() {
            let proof = self.proof_of(cell).or(self.asked);
            analysis.asked = proof
                .or_else(|| analysis.about(cell))
                .or_else(|| Some(ranking.assess(cell, budget)));
        }
        analysis
    }
}
