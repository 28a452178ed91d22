//! Clever at Ultimate: a proof where the end is near enough, and otherwise a search by estimates.

use super::Ultimate;
use super::board::{Board, Step, step_of};
use super::endgame::{Endgame, cells_left};
use crate::lines::{Analysis, Budget, Finding, Length, Purpose, Ranking};
use crate::protocol::Value;
use crate::{Cell, Game};

/// With more cells left than this, a proof seldom fits the budget of a move.
const ENDGAME_CELLS: u8 = 28;

pub(super) fn analyse(game: &Ultimate, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let board = Board::of(game);
    let mut moves = moves_of(game);
    let is_late = cells_left(&board) <= ENDGAME_CELLS;
    let values =
        is_late.then(|| budget.share(40, |budget| solve(&board, &moves, budget))).flatten();

    // Once the values are known, the search only chooses among the best of them.
    let mut proved = Vec::new();
    if let Some(values) = values {
        let finding = |(&(cell, _), value)| Finding::proved(cell, value, Length::Unknown);
        proved = Analysis::of(moves.iter().zip(values).map(finding).collect()).leading;
        let best = proved.iter().take_while(|finding| finding.value == proved[0].value);
        moves = best.map(|finding| (finding.cell, step_of(finding.cell))).collect();
    }
    let mut ranking = Ranking::new(board, &moves, purpose);
    if proved.is_empty() {
        return ranking.conclude(step_of, budget);
    }
    budget.share(30, |budget| ranking.deepen(budget));
    let favourite = ranking.analysis().best().cell;
    for finding in &mut proved {
        let cell = finding.cell;
        let found = budget.share(5, |budget| ranking.assess(cell, step_of(cell), budget));
        if found.value == finding.value {
            *finding = found;
        }
    }
    let place = proved.iter().position(|finding| finding.cell == favourite);
    proved[..=place.unwrap_or(0)].rotate_right(1);
    Analysis::of(proved)
}

pub(super) fn prove(game: &Ultimate, budget: &mut Budget) -> Value {
    let (board, moves) = (Board::of(game), moves_of(game));
    // A quick win is found sooner by deepening than by following each line to the end.
    let mut ranking = Ranking::new(board, &moves, Purpose::Play { seed: 0 });
    budget.share(30, |budget| ranking.deepen_to(cells_left(&board).min(16) as i8, budget));
    match ranking.analysis().best().value {
        Value::Unknown => Endgame::new().value(&board, budget).unwrap_or_default(),
        proved => proved,
    }
}

fn moves_of(game: &Ultimate) -> Vec<(Cell, Step)> {
    game.legal_moves().into_iter().map(|cell| (cell, step_of(cell))).collect()
}

/// The value of every move, if the budget allows.
fn solve(board: &Board, moves: &[(Cell, Step)], budget: &mut Budget) -> Option<Vec<Value>> {
    let mut endgame = Endgame::new();
    let value = |&(_, step): &(Cell, Step)| endgame.value(&board.after(step), budget).ok();
    moves.iter().map(value).map(|value| value.map(opposite)).collect()
}

fn opposite(value: Value) -> Value {
    match value {
        Value::Win => Value::Loss,
        Value::Loss => Value::Win,
        other => other,
    }
}
