//! Iterative deepening: ranks a position's moves by ever deeper searches.

use super::search::Search;
use super::{Analysis, Budget, Finding, Purpose, Score, Searchable, Spent, sort_best_first};
use crate::Cell;
use crate::deadline::Deadline;
use crate::protocol::Value;

/// How many moves a coach compares.
const LEADING: usize = 5;
/// Clever adds up to this much to each move's score, about 1% of a game, so that its play varies.
const WHIM: usize = 12;
const DEEPEST: i8 = 60;

#[derive(Clone, Copy)]
struct Root {
    cell: Cell,
    step: u8,
    whim: i16,
    score: Score,
}

impl Root {
    fn liking(&self) -> Score {
        if self.score.is_proved() { self.score } else { self.score + self.whim }
    }
}

/// Some moves of a position, the best first. Only the leading ones have true scores; the others
/// are known to be no better.
pub(crate) struct Ranking<P> {
    search: Search<P>,
    roots: Vec<Root>,
    purpose: Purpose,
    leading: usize,
    depth: i8,
}

impl<P: Searchable> Ranking<P> {
    /// Ranks at least one move by a search of one ply, which is too quick to need a budget.
    pub(crate) fn new(position: P, moves: &[(Cell, u8)], purpose: Purpose) -> Self {
        let mut chance = purpose.chance();
        let (leading, whim) = if purpose.is_play() { (1, WHIM) } else { (LEADING, 1) };
        let root = |&(cell, step)| Root {
            cell,
            step,
            whim: chance.below(whim) as i16,
            score: Score::EVEN,
        };
        let roots = moves.iter().map(root).collect();
        let mut ranking = Self { search: Search::new(position), roots, purpose, leading, depth: 0 };
        ranking.deepen_to(1, &mut unlimited());
        ranking
    }

    /// Searches deeper until the budget is spent or there is nothing more to learn.
    pub(crate) fn deepen(&mut self, budget: &mut Budget) {
        self.deepen_to(DEEPEST, budget);
    }

    pub(crate) fn deepen_to(&mut self, depth: i8, budget: &mut Budget) {
        while self.depth < depth && !self.is_settled() && self.rank(self.depth + 1, budget).is_ok()
        {
            self.depth += 1;
        }
    }

    /// Whether the leading moves are proved, and deeply enough that no quicker win is likely.
    fn is_settled(&self) -> bool {
        let is_sure =
            |root: &Root| root.score.is_proved() && root.score.plies() <= 2 * self.depth as u32;
        let has_no_choice = self.leading == 1 && self.roots.len() == 1;
        self.depth > 0 && (has_no_choice || self.roots.iter().take(self.leading).all(is_sure))
    }

    fn rank(&mut self, depth: i8, budget: &mut Budget) -> Result<(), Spent> {
        let mut roots = self.roots.clone();
        for next in 0..roots.len() {
            let root = roots[next];
            let rival = (next >= self.leading).then(|| roots[self.leading - 1].liking());
            let floor = match rival {
                Some(rival) if rival.is_proved() => rival,
                Some(rival) => rival - root.whim,
                None => -Score::INFINITE,
            };
            let score = self.search.score(root.step, depth, floor, budget)?;
            // A deeper search that prunes differently may lose sight of a proof; it still holds.
            let was_proved = root.score.is_proved() && root.score > Score::EVEN;
            roots[next].score = if was_proved { score.max(root.score) } else { score };
            if roots[next].score > floor {
                sort_best_first(&mut roots[..=next], Root::liking);
            } else {
                // Only a ceiling, which must not be taken for a proved win.
                roots[next].score = score.min(Score::BEST_ESTIMATE);
            }
            // An unfinished pass counts once all the old leaders have been searched again.
            if next + 1 >= self.leading.min(roots.len()) {
                self.roots.copy_from_slice(&roots);
                if roots[0].score.value() == Value::Loss {
                    // A move that this pass has yet to reach is a better hope than a proved loss.
                    sort_best_first(&mut self.roots, Root::liking);
                }
            }
        }
        Ok(())
    }

    /// Spends the budget on the leading moves and on the one that the coach was asked about.
    pub(crate) fn conclude(&mut self, step_of: fn(Cell) -> u8, budget: &mut Budget) -> Analysis {
        let percent = if self.purpose.is_play() { 100 } else { 80 };
        budget.share(percent, |budget| self.deepen(budget));
        let mut analysis = self.analysis();
        let asked = self.purpose.asked().filter(|&cell| analysis.about(cell).is_none());
        analysis.asked = asked.map(|cell| self.assess(cell, step_of(cell), budget));
        analysis
    }

    /// The leading moves.
    pub(crate) fn analysis(&self) -> Analysis {
        let finding = |root: &Root| Finding::scored(root.cell, root.score);
        let leading = self.roots.iter().take(self.leading).map(finding).collect();
        Analysis { leading, asked: None }
    }

    /// Searches any one move as deeply as the leading ones, or as nearly as the budget allows.
    pub(crate) fn assess(&mut self, cell: Cell, step: u8, budget: &mut Budget) -> Finding {
        let mut look = |depth, budget: &mut Budget| {
            self.search.score(step, depth, -Score::INFINITE, budget).ok()
        };
        let glance = look(1, &mut unlimited()).unwrap_or_default();
        let score = (2..=self.depth).map_while(|depth| look(depth, budget)).last();
        Finding::scored(cell, score.unwrap_or(glance))
    }
}

fn unlimited() -> Budget<'static> {
    Budget::new(u32::MAX, Deadline::after(None, &|| 0.0))
}
