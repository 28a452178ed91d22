//! Weighs choices: sampling puts them in order, and the solver proves what it can.

use super::Dots;
use super::choices::{Choice, best_by_margin};
use super::offer::Offer;
use super::sampling::{SAFE_LINES_FOR_SACRIFICE, Tree};
use super::solver::{self, Solver};
use super::web::Web;
use crate::lines::{Budget, Finding, Length, Purpose, Shelf, sort_best_first};
use crate::protocol::Value;

/// Up to this many links the solver nearly always finishes. The empty 3×3 board has 20.
const FEW_LINKS: usize = 20;
/// Beyond this many it seldom does.
const MANY_LINKS: usize = 32;
/// Enough games for a rough order, where a proof is expected.
const FEW_GAMES: u32 = 200;
/// A coach shows every estimate, so it gives even a poor choice this many games.
const COACHS_ROUNDS: u32 = 40;

/// One position under thought.
pub(super) struct Study<'a> {
    pub(super) game: &'a Dots,
    purpose: Purpose,
    web: Web,
    /// Made when it is first needed, since its table takes time to clear.
    solver: Option<Solver>,
}

/// A choice's index, and what is known of it.
type Rated = (usize, Finding);

impl<'a> Study<'a> {
    pub(super) fn of(game: &'a Dots, purpose: Purpose) -> Self {
        Self { game, purpose, web: Web::of(Offer::on(game.sheet).rest), solver: None }
    }

    /// Whether it is too early for a proof or a sacrifice, with no box on offer.
    pub(super) fn is_opening(&self) -> bool {
        let (sheet, links) = (self.game.sheet, self.web.links());
        links.len() > MANY_LINKS
            && links.iter().filter(|link| link.boxes == 0).count() > SAFE_LINES_FOR_SACRIFICE
            && !sheet.lines().any(|line| sheet.is_capture(line))
    }

    /// A finding for each line of the choices. Among equals in merit the best comes first.
    pub(super) fn compare(&mut self, choices: &[Choice], budget: &mut Budget) -> Vec<Finding> {
        let (games, percent) = match self.web.links().len() {
            _ if self.is_opening() => (u32::MAX, 100),
            ..=FEW_LINKS => (FEW_GAMES, 25),
            links if links <= MANY_LINKS => (u32::MAX, 25),
            _ => (u32::MAX, 70),
        };
        // A coach is asked about one position again and again, and has the same choices each time.
        let shelf = if self.purpose.is_play() { Shelf::default() } else { budget.shelf() };
        let kept = shelf.take::<(Dots, Tree)>();
        let kept = kept.filter(|(game, tree)| game == self.game && tree.fits(budget));
        let (game, mut tree) =
            kept.unwrap_or_else(|| (self.game.clone(), self.tree(choices, budget)));
        let mut rated =
            budget.share(percent, |budget| self.estimate(&mut tree, choices, games, budget));
        shelf.put((game, tree));
        // A coach keeps some work for proving the other lines.
        let percent = if self.purpose.is_play() { 100 } else { 50 };
        if let Some(proof) = self.prove_best(choices, &mut rated, budget)
            && let Some(solver) = &mut self.solver
            && let Some(widest) =
                budget.share(percent, |budget| best_by_margin(choices, solver, budget))
        {
            sort_best_first(&mut rated, |&(index, _)| index == widest);
            rated[0].1 = proof;
        }
        line_by_line(choices, rated)
    }

    /// A rough estimate for each line of the choices.
    pub(super) fn glance(&self, choices: &[Choice], budget: &mut Budget) -> Vec<Finding> {
        let games = COACHS_ROUNDS * choices.len() as u32;
        line_by_line(
            choices,
            self.estimate(&mut self.tree(choices, budget), choices, games, budget),
        )
    }

    fn tree(&self, choices: &[Choice], budget: &Budget) -> Tree {
        Tree::new(choices, self.purpose.chance(), budget)
    }

    /// `None` if the budget allows no proof.
    pub(super) fn prove(&mut self, choice: &Choice, budget: &mut Budget) -> Option<Finding> {
        // With sacrifices left out, proofs of the other moves could be taken for a lost game.
        if self.is_opening() {
            return None;
        }
        let solver = self.solver.get_or_insert_with(|| Solver::for_web(&self.web, budget));
        let value = solver::value(|margin| choice.reaches(margin, solver, budget)).ok()?;
        // Turns do not alternate, so a count of plies would not be a "win in N" to anyone.
        let is_last = self.game.sheet.with(choice.lines[0]).is_full();
        let length = if is_last { Length::Exactly(1) } else { Length::Unknown };
        Some(Finding::proved(choice.lines[0], value, length))
    }

    /// Proves the choices in order until one wins, and gives the best proof if none can be better.
    fn prove_best(
        &mut self,
        choices: &[Choice],
        rated: &mut [Rated],
        budget: &mut Budget,
    ) -> Option<Finding> {
        for (index, finding) in rated.iter_mut() {
            *finding = self.prove(&choices[*index], budget)?;
            if finding.value == Value::Win {
                return Some(*finding);
            }
        }
        rated.iter().map(|&(_, proof)| proof).max_by_key(Finding::merit)
    }

    /// The likeliest choice first.
    fn estimate(
        &self,
        tree: &mut Tree,
        choices: &[Choice],
        games: u32,
        budget: &mut Budget,
    ) -> Vec<Rated> {
        let rounds = if self.purpose.is_play() { 0 } else { COACHS_ROUNDS };
        let tallies =
            tree.sample(choices, games.max(rounds * choices.len() as u32), rounds, budget);
        let mut order: Vec<usize> = (0..choices.len()).collect();
        sort_best_first(&mut order, |&index| (tallies[index].games, tallies[index].per_mille()));
        // A choice that was tried less may have been lucky, so it is not rated any higher.
        let mut per_mille = u32::MAX;
        let rate = |index: usize| {
            per_mille = per_mille.min(tallies[index].per_mille());
            let cell = choices[index].lines[0];
            (index, Finding { cell, value: Value::Unknown, length: Length::Unknown, per_mille })
        };
        order.into_iter().map(rate).collect()
    }
}

fn line_by_line(choices: &[Choice], rated: Vec<Rated>) -> Vec<Finding> {
    let each_line = |(index, finding): Rated| {
        choices[index].lines.iter().map(move |&cell| Finding { cell, ..finding })
    };
    rated.into_iter().flat_map(each_line).collect()
}
