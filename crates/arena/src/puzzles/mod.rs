//! The `puzzles` command: finds puzzles in games that the built-in levels play.

mod difficulty;
mod likeness;
mod search;

use std::collections::HashSet;

use quadrille_engine::GameId;
use quadrille_study::contest::Seed;
use quadrille_study::puzzles::PuzzleSet;

use self::search::Prospector;
use crate::Failure;
use crate::schedule::{self, Plan};

/// A kind of puzzle is given up once this many games for each have not been enough.
const GAMES_A_PUZZLE: usize = 2000;

/// The set that is wanted.
pub(crate) struct Order {
    pub(crate) game: GameId,
    /// Its size, as a share of a usual set's.
    pub(crate) percent: usize,
    pub(crate) seed: u64,
    pub(crate) threads: Option<usize>,
}

/// The lines of a set, the easiest first.
pub(crate) fn make(order: &Order) -> Result<Vec<String>, Failure> {
    let (mut found, mut positions) = (Vec::new(), HashSet::new());
    for (number, recipe) in order.game.recipes().iter().enumerate() {
        let share = (recipe.count * order.percent).div_ceil(100);
        let (wanted, seed) = (found.len() + share, Seed::for_opening(order.seed, number));
        let plan = Plan::of_games(share * GAMES_A_PUZZLE, order.threads);
        let prospector = || Ok(Prospector { recipe, seed });
        schedule::run(plan, prospector, |find| {
            let fresh = find
                .clone()
                .filter(|find| positions.insert(likeness::key(&find.puzzle.game.record)));
            found.extend(fresh);
            found.len() == wanted
        })?;
        if found.len() < wanted {
            return Err(Failure::TooFewPuzzles(recipe.game, recipe.goal, share));
        }
    }
    found.sort_by_key(|find| find.difficulty);
    Ok(found.iter().map(|find| PuzzleSet::line(find.difficulty, &find.puzzle, find.idea)).collect())
}
