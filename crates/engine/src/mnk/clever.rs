//! Clever on every board above 3×3: it proves what it can, and estimates the rest.

use super::board::Board;
use super::live_lines::LiveLines;
use super::spots::{cell_at, spot_of};
use super::threats::{MOST_EFFORT, Threats};
use super::{Mnk, exact};
use crate::lines::{Analysis, Budget, Finding, Purpose, RootMoves, Spent, sort_best_first};
use crate::protocol::Value;
use crate::{Cell, Game};

/// Where no more cells than this matter, the solver usually succeeds, and gets most of the budget.
const SOLVABLE_CELLS: usize = 30;
/// A defence must outlast this much more effort than the attack needs when it is left alone.
const EXTRA_EFFORT: u8 = 4;
/// How many quiet moves `value` tries as the start of a win.
const QUIET_TRIES: usize = 8;

pub(super) fn analyse(game: &Mnk, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let mut board = Board::of(game);
    let mut work = RootMoves::new(likeliest_first(game, &board, purpose));
    if let Some(race) = LiveLines::of(game) {
        let percent = if race.cells.len() <= SOLVABLE_CELLS { 97 } else { 30 };
        let RootMoves { moves, proved, .. } = &mut work;
        // What it proved before the budget ran out still stands.
        _ = budget.share(percent, |budget| exact::label(&race, moves, purpose, proved, budget));
    }
    if work.proved.iter().all(|finding| finding.value == Value::Loss) {
        follow_threats(&mut board, &mut work, purpose, budget);
    }
    let size = game.rules().size();
    if work.moves.len() == size.area() && size.width.min(size.height) > game.rules().line() {
        // The middle of a wide, empty board all looks alike to the search; people expect the centre.
        work.shortlist = work.moves[..5].to_vec();
    }
    work.conclude(board, spot_of, purpose, budget)
}

pub(super) fn prove(game: &Mnk, budget: &mut Budget) -> Value {
    let race = LiveLines::of(game);
    let solved = race.and_then(|race| budget.share(85, |b| exact::value(&race, b)).ok());
    solved.unwrap_or_else(|| prove_by_threats(game, budget))
}

/// The legal moves by their promise, then by nearness to the centre, then by chance.
fn likeliest_first(game: &Mnk, board: &Board, purpose: Purpose) -> Vec<Cell> {
    let (size, mut chance) = (game.rules().size(), purpose.chance());
    let off_centre = |at: u8, side: u8| (2 * i32::from(at) + 1 - i32::from(side)).pow(2);
    let rate = |cell: Cell| {
        let distance = off_centre(cell.column(), size.width) + off_centre(cell.row(), size.height);
        (cell, (board.promise(spot_of(cell)), -distance, chance.bits()))
    };
    let mut moves: Vec<_> = game.legal_moves().into_iter().map(rate).collect();
    sort_best_first(&mut moves, |&(_, rating)| rating);
    moves.into_iter().map(|(cell, _)| cell).collect()
}

/// Looks for a forced win, and failing that, for the moves that survive the opponent's.
fn follow_threats(board: &mut Board, work: &mut RootMoves, purpose: Purpose, budget: &mut Budget) {
    let threats = &mut Threats::new();
    let win = budget.share(35, |budget| threats.find(board, MOST_EFFORT, budget));
    if let Ok(Some(win)) = win {
        work.proved.push(Finding::scored(cell_at(win.spot), win.score()));
    } else {
        _ = budget.share(60, |budget| sift_defences(threats, board, work, budget));
    }

    // The work is set aside even if no move is asked about, so that the rest is the same either way.
    if !purpose.is_play() {
        work.asked = budget.set_aside(15, |budget| {
            let cell = purpose.asked()?;
            let spot = spot_of(cell);
            let wins = budget.share(50, |budget| threats.confirm(board, spot, budget));
            let score = wins.ok().flatten();
            let score = score.or_else(|| threats.refute(board, spot, MOST_EFFORT, budget).ok()?);
            Some(Finding::scored(cell, score?))
        });
    }
}

/// If the opponent has a forced win waiting, finds which moves lose to it and which hold.
fn sift_defences(
    threats: &mut Threats,
    board: &mut Board,
    work: &mut RootMoves,
    budget: &mut Budget,
) -> Result<(), Spent> {
    board.pass();
    let danger = budget.share(30, |budget| threats.find(board, MOST_EFFORT, budget));
    board.pass();
    let Some(danger) = danger? else { return Ok(()) };
    for cell in work.open_moves() {
        let effort = danger.effort + EXTRA_EFFORT;
        match budget.share(12, |budget| threats.refute(board, spot_of(cell), effort, budget)) {
            Ok(Some(score)) => work.proved.push(Finding::scored(cell, score)),
            _ => {
                budget.spend(0)?;
                work.shortlist.push(cell);
            }
        }
    }
    Ok(())
}

/// A win by threats, a loss to them whatever is played, or a quiet move that leaves the opponent so.
fn prove_by_threats(game: &Mnk, budget: &mut Budget) -> Value {
    let (board, threats) = (&mut Board::of(game), &mut Threats::new());
    if let Ok(Some(_)) = budget.share(50, |budget| threats.find(board, MOST_EFFORT, budget)) {
        return Value::Win;
    }
    if budget.share(50, |budget| threats.is_hopeless(board, budget)) == Ok(true) {
        return Value::Loss;
    }
    let moves = likeliest_first(game, board, Purpose::Coach { asked: None });
    for spot in moves.into_iter().take(QUIET_TRIES).map(spot_of) {
        board.place(spot);
        let wins = budget.share(40, |budget| threats.is_hopeless(board, budget));
        board.take_back();
        if wins == Ok(true) {
            return Value::Win;
        }
    }
    Value::Unknown
}
