//! The `puzzles` command: finds puzzles in games that the built-in levels play.

mod difficulty;
mod likeness;
mod recipes;
mod search;

use std::collections::HashSet;

use quadrille_puzzles::PuzzleSet;

use self::search::Prospector;
use crate::Failure;
use crate::cli::PuzzleOptions;
use crate::schedule::{self, Plan};
use crate::seed::Seed;

/// A kind of puzzle is given up once this many games for each have not been enough.
const GAMES_A_PUZZLE: usize = 2000;

/// The lines of a set, the easiest first.
pub(crate) fn make(options: &PuzzleOptions) -> Result<Vec<String>, Failure> {
    let (mut found, mut positions) = (Vec::new(), HashSet::new());
    for (number, recipe) in recipes::of(options.game).iter().enumerate() {
        let share = (recipe.count * options.percent).div_ceil(100);
        let (wanted, seed) = (found.len() + share, Seed::for_opening(options.seed, number));
        let plan = Plan::of_games(share * GAMES_A_PUZZLE, options.threads);
        let prospector = || Ok(Prospector { recipe, seed });
        schedule::run(plan, prospector, |find| {
            let fresh = find
                .clone()
                .filter(|(_, puzzle)| positions.insert(likeness::key(&puzzle.game.record)));
            found.extend(fresh);
            found.len() == wanted
        })?;
        if found.len() < wanted {
            return Err(Failure::TooFewPuzzles(recipe.game, recipe.goal, share));
        }
    }
    found.sort_by_key(|&(difficulty, _)| difficulty);
    Ok(found.iter().map(|(difficulty, puzzle)| PuzzleSet::line(*difficulty, puzzle)).collect())
}
