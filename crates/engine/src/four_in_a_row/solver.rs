//! The exact solver: alpha-beta with a null window, searched to the end of the game.

use super::bits::{self, COLUMNS};
use super::board::Board;
use super::bounds::{Bounds, win_with};
use super::follow_up;
use super::ordering::{Ordering, WEIGHTS, Weights};
use super::table::Table;
use crate::lines::{Budget, Spent};

/// The price of expanding one position, in a [`Budget`]'s ticks.
const TICKS: u32 = 150;
/// With more discs than this, a search seldom meets both a position and its mirror image.
const MIRRORED_DISCS: u8 = 12;
/// From this many discs, positions go in a table small enough for the processor's cache.
const LATE_DISCS: u8 = 24;
const LATE_KILOBYTES: usize = 512;
/// A plan of pairs wins late, so it is not sought for a higher score than this.
const BEST_FOLLOW_UP: i8 = 6;

pub(super) struct Solver {
    /// For early positions, and for the late ones, which are many and soon of no use.
    tables: [Table; 2],
    /// What the main table may grow to.
    pub(super) kilobytes: usize,
    pub(super) weights: [Weights; 2],
    /// How many positions it has expanded.
    pub(super) visits: u64,
}

/// The position after a move, and what is known of its score for the opponent.
#[derive(Clone, Copy)]
struct Child {
    board: Board,
    bounds: Bounds,
}

#[inline(always)]
fn key(board: &Board) -> u64 {
    if board.discs <= MIRRORED_DISCS { board.symmetric_key() } else { board.key() }
}

impl Solver {
    /// A solver whose main table grows to `megabytes`, which is a power of two.
    #[cfg(any(test, feature = "bench"))]
    pub(super) fn new(megabytes: usize) -> Self {
        Self::of_kilobytes(megabytes << 10)
    }

    /// A solver whose main table grows to `kilobytes`, which is a power of two.
    pub(super) fn of_kilobytes(kilobytes: usize) -> Self {
        let tables = [kilobytes, LATE_KILOBYTES.min(kilobytes / 2)].map(Table::new);
        Self { tables, kilobytes, weights: WEIGHTS, visits: 0 }
    }

    #[inline(always)]
    fn recall(&self, board: &Board) -> Bounds {
        self.tables[usize::from(board.discs >= LATE_DISCS)].get(key(board))
    }

    /// Narrows a position's bounds until they show whether it scores at least `goal`. They must be
    /// no wider than [`Bounds::at_a_glance`].
    pub(super) fn reaches(
        &mut self,
        board: &Board,
        bounds: &mut Bounds,
        goal: i8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        *bounds = bounds.within(self.recall(board));
        if bounds.least < goal && goal <= bounds.most {
            *bounds = bounds.learning(self.search(board, *bounds, goal, budget)?, goal);
        }
        Ok(bounds.least >= goal)
    }

    /// Narrows a position's bounds to its exact score.
    pub(super) fn solve(
        &mut self,
        board: &Board,
        bounds: &mut Bounds,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        while !bounds.is_exact() {
            self.reaches(board, bounds, bounds.next_goal(), budget)?;
        }
        Ok(())
    }

    /// A floor on the score if that reaches `goal`, and otherwise a ceiling. The mover has a safe
    /// move and no winning one, and what is `known` leaves the goal in doubt.
    fn search(
        &mut self,
        board: &Board,
        known: Bounds,
        goal: i8,
        budget: &mut Budget,
    ) -> Result<i8, Spent> {
        budget.spend(TICKS)?;
        let visits_before = self.visits;
        self.visits += 1;
        let score = self.try_moves(board, known.least, goal, budget)?;
        let table = &mut self.tables[usize::from(board.discs >= LATE_DISCS)];
        table.set(key(board), known.learning(score, goal), self.visits - visits_before);
        Ok(score)
    }

    /// Every move gets the cheap tests, and then the table, before any is searched.
    #[inline(always)]
    fn try_moves(
        &mut self,
        board: &Board,
        mut best: i8,
        goal: i8,
        budget: &mut Budget,
    ) -> Result<i8, Spent> {
        let mut children = [Child { board: *board, bounds: Bounds::exactly(0) }; COLUMNS as usize];
        let mut count = 0;
        for landing in bits::each(board.safe_moves()) {
            let next = board.after(landing);
            if next.safe_moves() == 0 {
                return Ok(win_with(board.discs + 3));
            }
            let mut bounds = Bounds::of_quiet(&next);
            if goal <= BEST_FOLLOW_UP
                && let Some(ceiling) = follow_up::ceiling(&next)
            {
                bounds.most = bounds.most.min(ceiling);
            }
            if -bounds.most >= goal {
                return Ok(-bounds.most);
            } else if -bounds.least < goal {
                best = best.max(-bounds.least);
            } else {
                children[count] = Child { board: next, bounds };
                count += 1;
            }
        }
        for child in &mut children[..count] {
            child.bounds = child.bounds.within(self.recall(&child.board));
        }

        // A rank is a move's promise, with its place among the children in the lowest three bits.
        let (mut ranks, mut left) = ([0; COLUMNS as usize], 0);
        let ordering = Ordering::new(board, &self.weights[usize::from(goal > 0)]);
        for (place, Child { board: next, bounds }) in children[..count].iter().enumerate() {
            if -bounds.most >= goal {
                return Ok(-bounds.most);
            } else if -bounds.least < goal {
                best = best.max(-bounds.least);
            } else {
                ranks[left] = ordering.promise(next) << 3 | place as i32;
                left += 1;
            }
        }
        while left > 0 && best < goal {
            let child = &children[(take_highest(&mut ranks[..left]) & 7) as usize];
            left -= 1;
            best = best.max(-self.search(&child.board, child.bounds, 1 - goal, budget)?);
        }
        Ok(best)
    }
}

/// Leaves the others at the front. Most lists are abandoned after one move, so none is sorted.
#[inline(always)]
fn take_highest(ranks: &mut [i32]) -> i32 {
    let mut highest = ranks[ranks.len() - 1];
    for place in 0..ranks.len() - 1 {
        (highest, ranks[place]) = (highest.max(ranks[place]), highest.min(ranks[place]));
    }
    highest
}

#[cfg(test)]
mod tests {
    use super::super::board::CELLS;
    use super::*;
    use crate::chance::Chance;
    use crate::deadline::Deadline;

    /// Alpha-beta with no table, no order and no plans.
    fn plain_score(board: &Board, mut least: i8, most: i8) -> i8 {
        if board.discs == CELLS {
            return 0;
        } else if board.winning_moves() != 0 {
            return win_with(board.discs + 1);
        }
        for landing in bits::each(board.moves()) {
            if least < most {
                least = least.max(-plain_score(&board.after(landing), -most, -least));
            }
        }
        least
    }

    /// Positions reached by safe moves at random, in which the next two plies settle nothing.
    fn quiet_positions(discs: u8) -> impl Iterator<Item = Board> {
        let mut chance = Chance::new(discs.into());
        let mut step = move |board: Board| {
            let moves: Vec<u64> = bits::each(board.safe_moves()).collect();
            chance.pick(&moves).map(|landing| board.after(landing))
        };
        std::iter::repeat_with(move || (0..discs).try_fold(Board::default(), |it, _| step(it)))
            .flatten()
            .filter(|board| board.safe_moves() != 0)
    }

    fn truth(board: &Board) -> i8 {
        plain_score(board, Bounds::ANY.least, Bounds::ANY.most)
    }

    #[test]
    fn scores_agree_with_plain_alpha_beta_even_after_a_search_was_cut_short() {
        let budget = |work_ms| Budget::new(work_ms, Deadline::after(None, &|| 0.0));
        let mut solver = Solver::new(1);
        for board in (23..40).flat_map(|discs| quiet_positions(discs).take(20)) {
            let mut bounds = Bounds::at_a_glance(&board);
            _ = budget(1).share(1, |budget| solver.solve(&board, &mut bounds, budget));
            solver.solve(&board, &mut bounds, &mut budget(u32::MAX)).unwrap();
            assert_eq!(bounds, Bounds::exactly(truth(&board)), "{board:?}");
        }
    }

    #[test]
    fn a_plan_of_pairs_never_promises_too_much() {
        for discs in 24..32 {
            let plan = |board| Some((board, follow_up::ceiling(&board)?));
            let planned: Vec<_> = quiet_positions(discs).take(1500).filter_map(plan).collect();
            assert!(planned.len() > 20, "{discs}: {}", planned.len());
            for (board, ceiling) in planned {
                assert!(plain_score(&board, ceiling, ceiling + 1) <= ceiling, "{board:?}");
            }
        }
    }
}
