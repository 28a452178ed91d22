//! Clever on every board above 3×3: it proves what it can, and estimates the rest.

use super::board::Board;
use super::forcing::Forcing;
use super::fours::FourSearch;
use super::learned::LearnedBoard;
use super::live_lines::LiveLines;
use super::network::Network;
use super::spots::{NARROW, WIDE, is_narrow, spot_of};
use super::threats::{MOST_EFFORT, Threats};
use super::{Mnk, exact};
use crate::lines::{Analysis, Budget, Purpose, RootMoves, Searchable, sort_best_first};
use crate::protocol::Value;
use crate::{Cell, Game};

/// Where no more cells than this matter, the solver usually succeeds, and gets most of the budget.
const SOLVABLE_CELLS: usize = 30;
/// How many quiet moves `value` tries as the start of a win.
const QUIET_TRIES: usize = 8;

pub(super) fn analyse(game: &Mnk, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let analyse = if is_narrow(game) { analyse_in::<NARROW> } else { analyse_in::<WIDE> };
    analyse(game, purpose, budget)
}

pub(super) fn prove(game: &Mnk, budget: &mut Budget) -> Value {
    let prove = if is_narrow(game) { prove_in::<NARROW> } else { prove_in::<WIDE> };
    prove(game, budget)
}

fn analyse_in<const W: usize>(game: &Mnk, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let board = Board::<W>::of(game);
    let mut root = RootMoves::new(likeliest_first(game, &board, purpose));
    if let Some(live) = LiveLines::of(game) {
        let percent = if live.cells.len() <= SOLVABLE_CELLS { 97 } else { 30 };
        let RootMoves { moves, proved, .. } = &mut root;
        // What it proved before the budget ran out still stands.
        _ = budget.share(percent, |budget| exact::label(&live, moves, purpose, proved, budget));
    }
    let needs_threats = root.proved.iter().all(|finding| finding.value == Value::Loss);
    let mut forcing = needs_threats.then(|| Forcing::<W>::new(game, budget));
    if let Some(forcing) = &mut forcing {
        // A coach owes proofs, but a player gains more from the network's search.
        let percent = if purpose.is_play() && has_network(game) { 25 } else { 100 };
        budget.share(percent, |budget| forcing.label(&mut root, budget));
    }
    let size = game.rules().size();
    if root.moves.len() == size.area() && size.width.min(size.height) > game.rules().line() {
        // The middle of a wide, empty board all looks alike to the search; people expect the centre.
        root.shortlist = root.moves[..5].to_vec();
    }
    let Some(mut forcing) = forcing.filter(|_| !purpose.is_play()) else {
        return conclude::<W>(game, root, purpose, budget);
    };
    // Work is set aside whether it is used or not, so that a hint and a grade do the same.
    let mut analysis = budget.set_aside(76, |budget| conclude::<W>(game, root, purpose, budget));
    budget.set_aside(50, |budget| {
        analysis.check_best(|cell| budget.share(60, |budget| forcing.prove_move(cell, budget)));
    });
    analysis.check_asked(|cell| forcing.prove_move(cell, budget));
    analysis
}

fn has_network(game: &Mnk) -> bool {
    game.rules().line() == 5
}

/// The search by estimates.
fn conclude<const W: usize>(
    game: &Mnk,
    mut root: RootMoves,
    purpose: Purpose,
    budget: &mut Budget,
) -> Analysis {
    if !has_network(game) {
        return root.conclude(Board::<W>::of(game), spot_of::<W>, purpose, budget);
    }
    let board = LearnedBoard::<W>::of(game, Network::trained());
    if board.certain_score().is_none() {
        root.prefer(&board.likeliest_moves());
    }
    root.conclude(board, spot_of::<W>, purpose, budget)
}

fn prove_in<const W: usize>(game: &Mnk, budget: &mut Budget) -> Value {
    if let Some(fours) = &mut FourSearch::<W>::new(game, budget) {
        if let Ok(Some(_)) = budget.share(45, |budget| fours.win(budget)) {
            return Value::Win;
        }
        if let Ok(Some(_)) = budget.share(30, |budget| fours.certain_loss(budget)) {
            return Value::Loss;
        }
    }
    let live = LiveLines::of(game);
    let solved = live.and_then(|live| budget.share(85, |b| exact::value(&live, b)).ok());
    solved.unwrap_or_else(|| prove_by_threats::<W>(game, budget))
}

/// The legal moves by their promise, then by nearness to the centre, then by chance.
fn likeliest_first<const W: usize>(game: &Mnk, board: &Board<W>, purpose: Purpose) -> Vec<Cell> {
    let (size, mut chance) = (game.rules().size(), purpose.chance());
    let off_centre = |at: u8, side: u8| (2 * i32::from(at) + 1 - i32::from(side)).pow(2);
    let rate = |cell: Cell| {
        let distance = off_centre(cell.column(), size.width) + off_centre(cell.row(), size.height);
        (cell, (board.promise(spot_of::<W>(cell)), -distance, chance.bits()))
    };
    let mut moves: Vec<_> = game.legal_moves().into_iter().map(rate).collect();
    sort_best_first(&mut moves, |&(_, rating)| rating);
    moves.into_iter().map(|(cell, _)| cell).collect()
}

/// A win by threats, a loss to them whatever is played, or a quiet move that leaves the opponent so.
fn prove_by_threats<const W: usize>(game: &Mnk, budget: &mut Budget) -> Value {
    let (board, threats) = (&mut Board::<W>::of(game), &mut Threats::new(budget));
    if let Ok(Some(_)) = budget.share(50, |budget| threats.find(board, MOST_EFFORT, budget)) {
        return Value::Win;
    }
    if budget.share(50, |budget| threats.is_hopeless(board, budget)) == Ok(true) {
        return Value::Loss;
    }
    let moves = likeliest_first(game, board, Purpose::Coach { asked: None });
    for spot in moves.into_iter().take(QUIET_TRIES).map(spot_of::<W>) {
        board.place(spot);
        let wins = budget.share(40, |budget| threats.is_hopeless(board, budget));
        board.take_back();
        if wins == Ok(true) {
            return Value::Win;
        }
    }
    Value::Unknown
}
