//! Internals for this repository's benchmarks and its book. Not a supported interface.

use super::book::{Book, COLUMN_BITS};
use super::bounds::Bounds;
use super::solver::Solver;
use super::survey::Survey;
use super::{FourInARow, bits, clever, ordering};
use crate::Cell;
use crate::deadline::Deadline;
use crate::lines::{Budget, Searchable};
use crate::protocol::Value;

/// What each feature of a move is worth in the solver's order.
pub type Weights = ordering::Weights;
/// Those in use.
pub const WEIGHTS: [Weights; 2] = ordering::WEIGHTS;

/// The work that the book's author spends on choosing a trap, or a quicker win.
const POLISH_MS: u32 = 100;

fn budget(work_ms: u32) -> Budget<'static> {
    Budget::new(work_ms, Deadline::after(None, &|| 0.0))
}

/// A number that a position shares only with its mirror image, and whether it is the image's own.
pub fn key(game: &FourInARow) -> (u64, bool) {
    let key = game.board().symmetric_key();
    (key, key != game.board().key())
}

/// What the estimate weighs in an unfinished game, unless the search would not estimate it.
pub fn features(game: &FourInARow) -> Option<Vec<f32>> {
    let board = game.board();
    (board.certain_score().is_none() && !board.is_forced()).then(|| board.features().to_vec())
}

/// The exact score of an unfinished game, with no book.
pub fn solve(game: &FourInARow, megabytes: usize) -> i8 {
    let (board, mut solver) = (game.board(), Solver::new(megabytes));
    let mut bounds = Bounds::at_a_glance(&board);
    solver.solve(&board, &mut bounds, &mut budget(u32::MAX)).expect("the budget has no limit");
    bounds.least
}

/// The value if the solver alone finds it in `work_ms`, and how many positions it expanded.
pub fn value(game: &FourInARow, weights: &[Weights; 2], work_ms: u32) -> (Value, u64) {
    let (board, mut solver) = (game.board(), Solver::new(clever::MEGABYTES));
    solver.weights = *weights;
    let (mut bounds, budget) = (Bounds::at_a_glance(&board), &mut budget(work_ms));
    for goal in [1, 0] {
        _ = solver.reaches(&board, &mut bounds, goal, budget);
    }
    (bounds.value(), solver.visits)
}

/// How many positions Clever expands to find a perfect move with no book, if `work_ms` is enough.
pub fn visits_to_decide(game: &FourInARow, work_ms: u32) -> Option<u64> {
    let mut solver = Solver::new(clever::MEGABYTES);
    let mut survey = Survey::new(game.board(), &mut solver, &mut budget(u32::MAX));
    survey.decide(&mut budget(work_ms)).ok()?;
    Some(solver.visits)
}

/// Whether the book has a move for the position.
pub fn is_in_book(game: &FourInARow) -> bool {
    Book::open().find(&game.board()).is_some()
}

/// The byte that the book holds for a move and its score.
pub fn entry_byte(column: u8, score: i8) -> u8 {
    ((1 - score.min(1)) as u8) << COLUMN_BITS | column
}

/// Chooses the book's moves, and remembers what it learns from one to the next.
pub struct Author(Solver);

impl Author {
    /// Its table grows to `megabytes`, which is a power of two.
    pub fn new(megabytes: usize) -> Self {
        Self(Solver::new(megabytes))
    }

    /// A perfect move and its score, which for a win is only a floor.
    pub fn choose(&mut self, game: &FourInARow) -> (Cell, i8) {
        let unlimited = &mut budget(u32::MAX);
        let mut survey = Survey::new(game.board(), &mut self.0, unlimited);
        // A wrong first guess costs a whole proof, so a hard position gets a longer look.
        let mut work_ms = 100;
        while survey.decide(&mut budget(work_ms)).is_err() {
            survey.estimate(&mut budget(work_ms / 8));
            work_ms *= 3;
        }
        match survey.bounds().value() {
            Value::Win => _ = survey.solve(&mut budget(POLISH_MS)),
            Value::Loss => survey.set_trap(&mut budget(POLISH_MS)),
            Value::Draw | Value::Unknown => {}
        }
        (bits::cell_of(survey.best().landing), survey.best().bounds.least)
    }
}
