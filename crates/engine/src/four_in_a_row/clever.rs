//! Clever at Four in a row: the book, then the solver, and estimates only where both fall short.

use super::bits;
use super::board::Board;
use super::book::Book;
use super::choice::Choice;
use super::solver::Solver;
use super::survey::Survey;
use crate::lines::{Analysis, Budget, Finding, Length, Purpose};
use crate::protocol::Value;

/// The most that the solver's table grows to in a move or a hint.
pub(super) const MEGABYTES: usize = 16;
/// The same in a `value`, which may think for minutes.
const PROVING_MEGABYTES: usize = 256;
/// Where memory is limited, the table gets a quarter: the estimates have another, and a table that
/// grows holds its old entries meanwhile. That is 2^12 KB of the usual 16 MB.
const LIMITED_KILOBYTE_BITS: u32 = 12;

/// The solver that an earlier question left, or a new one.
fn solver(usual_megabytes: usize, budget: &Budget) -> Solver {
    let limit = budget.limited_bits(LIMITED_KILOBYTE_BITS);
    let kilobytes = limit.map_or(usual_megabytes << 10, |bits| 1 << bits);
    let kept = budget.shelf().take::<Solver>().filter(|kept| kept.kilobytes == kilobytes);
    kept.unwrap_or_else(|| Solver::of_kilobytes(kilobytes))
}

pub(super) fn analyse(board: Board, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let book = Book::open();
    if let Some(entry) = book.find(&board).filter(|_| purpose.is_play()) {
        let landings: Vec<u64> = bits::each(entry.landings).collect();
        let cell = bits::cell_of(landings[purpose.chance().below(landings.len())]);
        return Analysis::of(vec![Finding::proved(cell, entry.bounds().value(), Length::Unknown)]);
    }
    let mut solver = solver(MEGABYTES, budget);
    let mut survey = Survey::new(board, &mut solver, budget);
    survey.consult(&book);
    if purpose.is_play() {
        play(&mut survey, budget);
    } else {
        coach(&mut survey, budget);
    }
    let analysis = survey.analysis();
    budget.shelf().put(solver);
    analysis
}

fn play(survey: &mut Survey, budget: &mut Budget) {
    let is_decided = budget.share(95, |budget| survey.decide(budget)).is_ok();
    // A line that takes the whole budget to prove might not be proved again at the next move.
    budget.share(if is_decided { 25 } else { 100 }, |budget| match survey.bounds().value() {
        Value::Win => _ = survey.solve(budget),
        Value::Loss if is_decided => survey.set_trap(budget),
        Value::Unknown => survey.estimate(budget),
        Value::Draw | Value::Loss => {}
    });
}

/// Values come before lengths, and the best move before the others.
fn coach(survey: &mut Survey, budget: &mut Budget) {
    _ = budget.share(55, |budget| survey.settle(budget));
    budget.share(60, |budget| survey.for_each(Choice::settle, budget));
    if survey.bounds().value() != Value::Unknown {
        _ = budget.share(50, |budget| survey.solve(budget));
    }
    budget.share(60, |budget| survey.estimate(budget));
    survey.for_each(Choice::solve, budget);
}

pub(super) fn prove(board: Board, budget: &mut Budget) -> Value {
    let mut solver = solver(PROVING_MEGABYTES, budget);
    let mut survey = Survey::new(board, &mut solver, budget);
    survey.consult(&Book::open());
    _ = survey.settle(budget);
    survey.bounds().value()
}
