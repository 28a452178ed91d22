//! Narrows down what each move of a position is worth. Whatever is proved before a budget runs out
//! is kept.

use super::bits;
use super::board::Board;
use super::book::Book;
use super::bounds::Bounds;
use super::choice::{Choice, goals};
use super::solver::Solver;
use crate::lines::{Analysis, Budget, Purpose, Ranking, Spent, sort_best_first};
use crate::protocol::Value;

/// The plies of the search by estimates that puts the moves in order for the solver.
const GLANCE: i8 = 7;
/// Deeper than any budget allows.
const DEEPEST: i8 = 42;

pub(super) struct Survey<'a> {
    board: Board,
    /// Every legal move, the likeliest first.
    choices: Vec<Choice>,
    ranking: Ranking<Board>,
    solver: &'a mut Solver,
}

impl<'a> Survey<'a> {
    pub(super) fn new(board: Board, solver: &'a mut Solver, budget: &mut Budget) -> Self {
        let mut landings: Vec<u64> = bits::each(board.moves()).collect();
        sort_best_first(&mut landings, |&landing| bits::centrality(landing));
        let cells: Vec<_> = landings.into_iter().map(bits::cell_of).collect();
        // The book lists what this order leaves too hard, so no seed may change it.
        let ranking =
            Ranking::new(board, &cells, bits::place_of, Purpose::Coach { asked: None }, budget);
        let mut survey = Self { board, choices: Vec::new(), ranking, solver };
        budget.share(50, |budget| survey.estimate_to(GLANCE, budget));
        survey
    }

    /// Improves the estimates, unless no move needs one.
    pub(super) fn estimate(&mut self, budget: &mut Budget) {
        if self.choices.iter().any(|choice| choice.bounds.value() == Value::Unknown) {
            self.estimate_to(DEEPEST, budget);
        }
    }

    fn estimate_to(&mut self, depth: i8, budget: &mut Budget) {
        budget.share(70, |budget| self.ranking.deepen_to(depth, budget));
        let mut findings = self.ranking.leaders();
        let last_leader = findings[findings.len() - 1].per_mille;
        for cell in bits::each(self.board.moves()).map(bits::cell_of) {
            if findings.iter().all(|found| found.cell != cell) {
                let mut found = self.ranking.assess(cell, budget);
                found.per_mille = found.per_mille.min(last_leader);
                findings.push(found);
            }
        }
        let known = std::mem::take(&mut self.choices);
        self.choices = findings.into_iter().map(|found| Choice::new(&self.board, found)).collect();
        for Choice { landing, bounds, .. } in known {
            self.narrow(landing, bounds);
        }
    }

    fn narrow(&mut self, landing: u64, bounds: Bounds) {
        for choice in self.choices.iter_mut().filter(|choice| choice.landing == landing) {
            choice.bounds = choice.bounds.within(bounds);
        }
    }

    /// Takes in what the book says of the position, and of those that its moves lead to.
    pub(super) fn consult(&mut self, book: &Book) {
        let here = book.find(&self.board);
        for choice in &mut self.choices {
            if let Some(entry) = here {
                let is_chosen = entry.landings & choice.landing != 0;
                let least = if is_chosen { entry.bounds().least } else { Bounds::ANY.least };
                choice.bounds = choice.bounds.within(Bounds { least, ..entry.bounds() });
            }
            if let Some(entry) = book.find(&choice.next) {
                choice.bounds = choice.bounds.within(-entry.bounds());
            }
        }
    }

    /// The position's own score.
    pub(super) fn bounds(&self) -> Bounds {
        let most = self.choices.iter().map(|choice| choice.bounds.most).max();
        Bounds { least: self.best().bounds.least, most: most.unwrap_or_default() }
    }

    /// The first of the moves that are proved to score most.
    pub(super) fn best(&self) -> Choice {
        let best = self.choices.iter().rev().max_by_key(|choice| choice.bounds.least);
        *best.expect("a game that goes on has a move")
    }

    /// Finds a move that scores at least `goal`, or proves that there is none.
    fn seek(&mut self, goal: i8, budget: &mut Budget) -> Result<(), Spent> {
        for choice in 0..self.choices.len() {
            if self.bounds().least < goal {
                self.choices[choice].reaches(goal, self.solver, budget)?;
            }
        }
        Ok(())
    }

    /// Proves the position's value.
    pub(super) fn settle(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        goals(self.choices[0].per_mille).into_iter().try_for_each(|goal| self.seek(goal, budget))
    }

    /// Finds the quickest win, or the longest resistance.
    pub(super) fn solve(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        while !self.bounds().is_exact() {
            self.seek(self.bounds().next_goal(), budget)?;
        }
        Ok(())
    }

    /// What perfect play needs: a move that keeps the value, and that lasts longest if it loses.
    pub(super) fn decide(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        self.settle(budget)?;
        if self.bounds().value() == Value::Loss { self.solve(budget) } else { Ok(()) }
    }

    /// Of the moves that are as good as the best, puts first the one with most wrong replies.
    pub(super) fn set_trap(&mut self, budget: &mut Budget) {
        let score = self.bounds().least;
        let mut slips = Vec::new();
        for (choice, left) in self.choices.iter_mut().zip((1..=bits::COLUMNS.into()).rev()) {
            let share = budget.share(100 / left, |budget| {
                match choice.reaches(score, self.solver, budget) {
                    Ok(true) => percent_of_slips(&choice.next, self.solver, budget),
                    Ok(false) | Err(Spent) => 0,
                }
            });
            slips.push((share, *choice));
        }
        sort_best_first(&mut slips, |&(share, _)| share);
        self.choices = slips.into_iter().map(|(_, choice)| choice).collect();
    }

    /// Works on every move. Each gets an equal share, and then the hard ones get what is left.
    pub(super) fn for_each(
        &mut self,
        task: fn(&mut Choice, &mut Solver, &mut Budget) -> Result<(), Spent>,
        budget: &mut Budget,
    ) {
        let mut open: Vec<&mut Choice> = self.choices.iter_mut().collect();
        for _ in 0..2 {
            let mut left = open.len() as u32 + 1;
            open.retain_mut(|choice| {
                left -= 1;
                budget.share(100 / left, |budget| task(choice, self.solver, budget)).is_err()
            });
        }
    }

    pub(super) fn analysis(mut self) -> Analysis {
        // Two losses may end equally late at most, while only one is proved to last that long.
        if self.bounds().value() == Value::Loss {
            sort_best_first(&mut self.choices, |choice| choice.bounds.least);
        }
        let mut analysis = Analysis::of(self.choices.iter().map(Choice::finding).collect());
        self.ranking.add_variations(&mut analysis);
        analysis
    }
}

/// How many in a hundred of a winner's safe moves are proved to let the win slip.
fn percent_of_slips(board: &Board, solver: &mut Solver, budget: &mut Budget) -> u32 {
    let replies = board.safe_moves().count_ones();
    let slips = |&(landing, left): &(u64, u32)| {
        let next = board.after(landing);
        let bounds = &mut Bounds::at_a_glance(&next);
        budget.share(100 / left, |budget| solver.reaches(&next, bounds, 0, budget)) == Ok(true)
    };
    let count = bits::each(board.safe_moves()).zip((1..=replies).rev()).filter(slips).count();
    100 * count as u32 / replies.max(1)
}
