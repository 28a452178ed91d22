//! Proves what it can about a position's moves by forcing play: fours alone, or fours and threes.

use super::Mnk;
use super::board::Board;
use super::fours::{FourSearch, Safety};
use super::spots::{cell_at, spot_of};
use super::threats::{MOST_EFFORT, Threats};
use crate::Cell;
use crate::lines::{Budget, Finding, RootMoves, Spent};

/// A defence must outlast this much more effort than the attack needs when it is left alone.
const EXTRA_EFFORT: u8 = 4;
/// The share of what is left that each move gets in the check for the opponent's fours: a little
/// at first, so that one hard move cannot starve the rest.
const FOURS_PERCENTS: [u32; 2] = [2, 40];

/// Both searches, which keep what they have learned of one position from question to question.
pub(super) struct Forcing<const W: usize> {
    board: Board<W>,
    fours: Option<FourSearch<W>>,
    threats: Threats<W>,
}

impl<const W: usize> Forcing<W> {
    /// The game must not be over.
    pub(super) fn new(game: &Mnk, budget: &Budget) -> Self {
        Self {
            board: Board::<W>::of(game),
            fours: FourSearch::<W>::new(game, budget),
            threats: Threats::new(budget),
        }
    }

    /// Looks for a forced win, and failing that, for the moves that survive the opponent's.
    pub(super) fn label(&mut self, root: &mut RootMoves, budget: &mut Budget) {
        if let Some(win) = self.find_win(budget) {
            root.proved.push(win);
        } else {
            let doubtful = budget.share(70, |budget| self.check_against_fours(root, budget));
            _ = budget.share(60, |budget| self.sift_defences(root, budget));
            root.avoid(&doubtful);
        }
    }

    /// A proof that one move starts a forced win, or allows one.
    pub(super) fn prove_move(&mut self, cell: Cell, budget: &mut Budget) -> Option<Finding> {
        let (Self { board, fours, threats }, spot) = (self, spot_of::<W>(cell));
        let by_fours = fours.as_mut().and_then(|fours| {
            let proof = budget.share(50, |budget| match fours.confirm(spot, budget)? {
                Some(win) => Ok(Some(win)),
                None => fours.safety(spot, budget).map(Safety::loss),
            });
            proof.ok().flatten()
        });
        by_fours
            .or_else(|| budget.share(50, |budget| threats.confirm(board, spot, budget)).ok()?)
            .or_else(|| threats.refute(board, spot, MOST_EFFORT, budget).ok()?)
            .map(|score| Finding::scored(cell, score))
    }

    /// A win by fours, or a quicker one that also uses threes.
    fn find_win(&mut self, budget: &mut Budget) -> Option<Finding> {
        let by_fours = budget.share(45, |budget| self.fours.as_mut()?.win(budget).ok()?);
        // Every threat takes two plies and at least one unit of effort.
        let effort = by_fours.map_or(MOST_EFFORT, |(_, score)| (score.plies() / 2) as u8);
        let effort = effort.min(MOST_EFFORT);
        let by_threats =
            budget.share(35, |budget| self.threats.find(&mut self.board, effort, budget));
        let by_threats = by_threats.ok().flatten().map(|win| (win.spot, win.score()));
        let (spot, score) =
            by_threats.into_iter().chain(by_fours).max_by_key(|&(_, score)| score)?;
        Some(Finding::scored(cell_at::<W>(spot), score))
    }

    /// Proves which moves lose to the opponent's fours. Returns those that it could not decide.
    fn check_against_fours(&mut self, root: &mut RootMoves, budget: &mut Budget) -> Vec<Cell> {
        let Some(fours) = &mut self.fours else { return Vec::new() };
        let mut undecided = root.open_moves();
        // The solver's losses have exact lengths, which are the better guide.
        let has_exact_lengths = !root.proved.is_empty();
        if budget.share(60, |budget| fours.is_threatened(budget)) != Ok(true) {
            // Then only a four can do harm, by the token that it makes the opponent place.
            let own_fours = self.board.fours(self.board.mover());
            undecided.retain(|&cell| own_fours.has(spot_of::<W>(cell)));
        }
        for percent in FOURS_PERCENTS {
            undecided.retain(|&cell| {
                let safety =
                    budget.share(percent, |budget| fours.safety(spot_of::<W>(cell), budget));
                if matches!(safety, Ok(Safety::Lost(_))) && !has_exact_lengths {
                    root.last_resorts.push(cell);
                }
                let loss = safety.ok().and_then(Safety::loss);
                root.proved.extend(loss.map(|score| Finding::scored(cell, score)));
                safety.is_err()
            });
        }
        undecided
    }

    /// If the opponent has a forced win waiting, finds which moves lose to it and which hold.
    fn sift_defences(&mut self, root: &mut RootMoves, budget: &mut Budget) -> Result<(), Spent> {
        let Self { board, threats, .. } = self;
        board.pass();
        let danger = budget.share(30, |budget| threats.find(board, MOST_EFFORT, budget));
        board.pass();
        let Some(danger) = danger? else { return Ok(()) };
        for cell in root.open_moves() {
            let effort = danger.effort + EXTRA_EFFORT;
            match budget
                .share(12, |budget| threats.refute(board, spot_of::<W>(cell), effort, budget))
            {
                Ok(Some(score)) => root.proved.push(Finding::scored(cell, score)),
                Ok(None) | Err(Spent) => {
                    budget.spend(0)?;
                    root.shortlist.push(cell);
                }
            }
        }
        Ok(())
    }
}
