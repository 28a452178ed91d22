//! Clever at Ultimate: a proof where the end is near enough, and otherwise a search by estimates.

use super::Ultimate;
use super::board::{Board, step_of};
use super::endgame::{Endgame, cells_left};
use super::estimate::LearnedBoard;
use crate::lines::{Analysis, Budget, Finding, Length, Purpose, Ranking, RootMoves, Spent};
use crate::protocol::Value;
use crate::{Cell, Game};

/// With more cells left than this, a proof seldom fits the budget of a move.
const ENDGAME_CELLS: u8 = 30;
/// A player needs no proof of every move, and until the very end does better to search deeper.
const PLAYERS_ENDGAME_CELLS: u8 = 20;

pub(super) fn analyse(game: &Ultimate, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let board = Board::of(game);
    let mut root = RootMoves::new(game.legal_moves());
    if cells_left(&board) <= if purpose.is_play() { PLAYERS_ENDGAME_CELLS } else { ENDGAME_CELLS } {
        let proved = budget.share(40, |budget| solve(board, &root.moves, purpose, budget));
        root.proved = proved.unwrap_or_default();
    }
    root.conclude(LearnedBoard::of(board), step_of, purpose, budget)
}

pub(super) fn prove(game: &Ultimate, budget: &mut Budget) -> Value {
    let board = Board::of(game);
    // A quick win is found sooner by deepening than by following each line to the end.
    let mut ranking = Ranking::new(
        LearnedBoard::of(board),
        &game.legal_moves(),
        step_of,
        Purpose::Play { seed: 0 },
        budget,
    );
    budget.share(30, |budget| ranking.deepen_to(cells_left(&board).min(16) as i8, budget));
    match ranking.leaders()[0].value {
        Value::Unknown => Endgame::new(budget).value(&board, budget).unwrap_or_default(),
        proved @ (Value::Win | Value::Draw | Value::Loss) => proved,
    }
}

/// The value of every move, with a length for the wins and losses that are near.
fn solve(
    board: Board,
    moves: &[Cell],
    purpose: Purpose,
    budget: &mut Budget,
) -> Result<Vec<Finding>, Spent> {
    let (mut endgame, mut proved) = (Endgame::new(budget), Vec::new());
    for &cell in moves {
        let value = match endgame.value(&board.after(step_of(cell)), budget)? {
            Value::Win => Value::Loss,
            Value::Loss => Value::Win,
            same @ (Value::Draw | Value::Unknown) => same,
        };
        proved.push(Finding::proved(cell, value, Length::Unknown));
    }
    let mut ranking = Ranking::new(LearnedBoard::of(board), moves, step_of, purpose, budget);
    for finding in proved.iter_mut().filter(|finding| finding.value != Value::Draw) {
        let found = budget.share(10, |budget| ranking.follow(finding.cell, budget));
        if found.value == finding.value {
            *finding = found;
        }
    }
    Ok(proved)
}
