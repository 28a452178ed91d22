//! Iterative deepening: ranks a position's moves by ever deeper searches.

use super::search::{Depth, PLY, Search};
use super::{Analysis, Budget, Finding, Purpose, Score, Searchable, Spent, Step, sort_best_first};
use crate::Cell;
use crate::protocol::Value;

/// How many moves a coach compares.
pub(super) const LEADING: usize = 5;
/// Clever adds up to this much to each move's score, about 1% of a game, so that its play varies.
const MOST_JITTER: usize = 12;
/// A leader's score is first looked for within this of its last.
const FIRST_MARGIN: i16 = 60;
const DEEPEST: i8 = 60;
/// 4 MB.
const TABLE_BITS: u32 = 18;

#[derive(Clone, Copy)]
struct RankedMove {
    cell: Cell,
    step: Step,
    jitter: i16,
    /// How many plies shallower its first look is, while it is not among the leaders.
    cut: i8,
    score: Score,
}

impl RankedMove {
    fn rank_score(&self) -> Score {
        if self.score.is_proved() { self.score } else { self.score + self.jitter }
    }
}

/// Some moves of a position, the best first. Only the leading ones have true scores; the others
/// are known to be no better.
pub(crate) struct Ranking<P> {
    search: Search<P>,
    roots: Vec<RankedMove>,
    step_of: fn(Cell) -> Step,
    leading: usize,
    depth: i8,
}

impl<P: Searchable> Ranking<P> {
    /// Ranks at least one move by a search of one ply, which is too quick to spend any budget.
    pub(crate) fn new(
        position: P,
        moves: &[Cell],
        step_of: fn(Cell) -> Step,
        purpose: Purpose,
        budget: &Budget,
    ) -> Self {
        let mut chance = purpose.chance();
        let (leading, jitter) = if purpose.is_play() { (1, MOST_JITTER) } else { (LEADING, 1) };
        let search = Search::new(position, budget.table(TABLE_BITS));
        let root = |(&cell, cut): (_, Depth)| RankedMove {
            cell,
            step: step_of(cell),
            jitter: chance.below(jitter) as i16,
            cut: (cut / PLY) as i8,
            score: Score::EVEN,
        };
        let roots = moves
            .iter()
            .zip(search.cuts(moves.iter().map(|&cell| step_of(cell))))
            .map(root)
            .collect();
        let mut ranking = Self { search, roots, step_of, leading, depth: 0 };
        ranking.deepen_to(1, &mut Budget::unlimited());
        ranking
    }

    /// Searches deeper until the budget is spent or there is nothing more to learn.
    pub(super) fn deepen(&mut self, budget: &mut Budget) {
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
        let is_sure = |root: &RankedMove| {
            root.score.is_proved() && root.score.plies() <= 2 * self.depth as u32
        };
        let has_no_choice = self.leading == 1 && self.roots.len() == 1;
        self.depth > 0 && (has_no_choice || self.roots.iter().take(self.leading).all(is_sure))
    }

    fn rank(&mut self, depth: i8, budget: &mut Budget) -> Result<(), Spent> {
        let mut roots = self.roots.clone();
        for next in 0..roots.len() {
            let root = roots[next];
            let rival = (next >= self.leading).then(|| roots[self.leading - 1].rank_score());
            let floor = match rival {
                Some(rival) if rival.is_proved() => rival,
                Some(rival) => rival - root.jitter,
                None => -Score::INFINITE,
            };
            let score = match rival {
                Some(_) => self.challenge(root, depth, floor, budget)?,
                None => self.search_again(root, depth, budget)?,
            };
            // A deeper search that prunes differently may lose sight of a proof; it still holds.
            let was_proved = root.score.is_proved() && root.score > Score::EVEN;
            roots[next].score = if was_proved { score.max(root.score) } else { score };
            if roots[next].score > floor {
                sort_best_first(&mut roots[..=next], RankedMove::rank_score);
            } else {
                // Only a ceiling, which must not be taken for a proved win.
                roots[next].score = score.min(Score::BEST_ESTIMATE);
            }
            // An unfinished pass counts once all the old leaders have been searched again.
            if next + 1 >= self.leading.min(roots.len()) {
                self.roots.copy_from_slice(&roots);
                if roots[0].score.value() == Value::Loss {
                    // A move that this pass has yet to reach is a better hope than a proved loss.
                    sort_best_first(&mut self.roots, RankedMove::rank_score);
                }
            }
        }
        Ok(())
    }

    /// A leader's score. It is likely to be near the last, and a narrow window is searched sooner.
    fn search_again(
        &mut self,
        root: RankedMove,
        depth: i8,
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        let (mut guess, mut margin) = (root.score, FIRST_MARGIN);
        while depth > 3 && margin < 1000 && !guess.is_lost() && !(-guess).is_lost() {
            let (low, high) = (guess - margin, guess + margin);
            guess = self.search.score_within(root.step, depth, (low, high), budget)?;
            if low < guess && guess < high {
                return Ok(guess);
            }
            margin *= 3;
        }
        self.search.score(root.step, depth, budget)
    }

    /// Another move's score, or a ceiling on it if that is no higher than `floor`.
    fn challenge(
        &mut self,
        root: RankedMove,
        depth: i8,
        floor: Score,
        budget: &mut Budget,
    ) -> Result<Score, Spent> {
        let shallow = Some((depth - root.cut).max(1)).filter(|&shallow| shallow < depth);
        for depth in shallow.into_iter().chain([depth]) {
            let ceiling = self.search.score_within(root.step, depth, (floor, floor + 1), budget)?;
            if ceiling <= floor {
                return Ok(ceiling);
            }
        }
        self.search.score_within(root.step, depth, (floor, Score::INFINITE), budget)
    }

    /// The leading moves, the best first.
    pub(crate) fn leaders(&self) -> Vec<Finding> {
        let finding =
            |root: &RankedMove| Finding::scored(root.cell, root.score.scaled(P::CONFIDENCE));
        self.roots.iter().take(self.leading).map(finding).collect()
    }

    /// Adds what this search expects after those moves of an analysis that it agrees about.
    pub(crate) fn add_variations(&self, analysis: &mut Analysis) {
        let agrees = |root: &&RankedMove| {
            analysis.about(root.cell).is_some_and(|found| found.value == root.score.value())
        };
        let leaders = self.roots.iter().take(self.leading).filter(agrees);
        analysis.variations = leaders.map(|root| self.search.variation(root.step)).collect();
        analysis.depth = (analysis.best().value == Value::Unknown).then_some(self.depth as u32);
    }

    /// Searches any one move as deeply as the leading ones, or as nearly as the budget allows.
    pub(crate) fn assess(&mut self, cell: Cell, budget: &mut Budget) -> Finding {
        self.search_one(cell, self.depth, budget)
    }

    /// Searches any one move until it is proved to win or lose, or the budget is spent.
    pub(crate) fn follow(&mut self, cell: Cell, budget: &mut Budget) -> Finding {
        self.search_one(cell, DEEPEST, budget)
    }

    fn search_one(&mut self, cell: Cell, deepest: i8, budget: &mut Budget) -> Finding {
        let step = (self.step_of)(cell);
        let mut look = |depth, budget: &mut Budget| self.search.score(step, depth, budget);
        let mut score = look(1, &mut Budget::unlimited()).unwrap_or_default();
        for depth in 2..=deepest {
            match (!score.is_proved()).then(|| look(depth, budget)) {
                Some(Ok(deeper)) => score = deeper,
                Some(Err(Spent)) | None => break,
            }
        }
        Finding::scored(cell, score.scaled(P::CONFIDENCE))
    }
}
