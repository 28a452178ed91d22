//! The idea behind a mistake in Four in a row.

use super::bits::{self, DIRECTIONS, EVEN_ROWS, ODD_ROWS};
use super::board::Board;
use super::{FourInARow, follow_up};
use crate::Cell;
use crate::lines::insight::{Lead, quick_win};
use crate::lines::{Budget, Racing, Searchable, Spent, race};
use crate::protocol::{Grade, Idea, Insight};

/// As in the longest puzzles.
const MOST_MOVES: u8 = 8;
/// The most moves in which a threat on the right row is made sure of.
const MOST_PREPARATION: u8 = 5;

pub(super) fn of(before: &FourInARow, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
    let judge = race::judge::<Board>();
    let Ok(Some(win)) =
        budget.share(70, |budget| quick_win(before, grade, judge, MOST_MOVES, budget))
    else {
        return by_rows(before, grade, budget).ok()?;
    };
    let could_block = before.board().blocks() & bits::bit_of(win.line[0]) != 0;
    let idea = match (win.is_allowed_at_once(), could_block) {
        (true, true) => Idea::Block,
        (true, false) => Idea::UnderThreat,
        (false, _) => Board::idea(&win.start, &win.line),
    };
    win.insight(idea, FourInARow::lines)
}

/// A win that is too far off to count, but sure as soon as a threat lies on the right row.
fn by_rows(
    before: &FourInARow,
    grade: &Grade,
    budget: &mut Budget,
) -> Result<Option<Insight>, Spent> {
    let leads = Lead::decisive(before, grade);
    for moves in 1..=MOST_PREPARATION {
        for Lead { start, first, .. } in &leads {
            let board = start.board();
            let among = first.map_or(board.moves(), bits::bit_of);
            if let Some(Some(Plan { line, end, threat })) = attack(&board, among, moves, budget)? {
                return Ok(Some(Insight {
                    idea: Idea::OddAndEven,
                    allowed: first.is_none(),
                    line: line.into_iter().rev().map(bits::cell_of).collect(),
                    threats: vec![bits::cell_of(threat)],
                    bands: lines_through(end.other(), threat),
                }));
            }
        }
    }
    Ok(None)
}

/// Play up to a position in which the winner need only follow the opponent up the columns.
struct Plan {
    /// The last move first.
    line: Vec<u64>,
    end: Board,
    threat: u64,
}

/// `None` if no win is proved. A win has no plan if it is made outright.
type Proof = Option<Option<Plan>>;

fn preceded_by(landing: u64, mut plan: Option<Plan>) -> Option<Plan> {
    if let Some(plan) = &mut plan {
        plan.line.push(landing);
    }
    plan
}

fn attack(board: &Board, among: u64, moves: u8, budget: &mut Budget) -> Result<Proof, Spent> {
    if board.winning_moves() & among != 0 {
        return Ok(Some(None));
    }
    for landing in bits::each(board.safe_moves() & among) {
        budget.spend(Board::TICKS)?;
        if let Some(plan) = defend(&board.after(landing), moves - 1, budget)? {
            return Ok(Some(preceded_by(landing, plan)));
        }
    }
    Ok(None)
}

/// Of the defences, the plan has the longest.
fn defend(board: &Board, moves: u8, budget: &mut Budget) -> Result<Proof, Spent> {
    if board.safe_moves() == 0 {
        return Ok((board.moves() != 0).then_some(None));
    }
    if let Some(threat) = deciding_threat(board) {
        return Ok(Some(Some(Plan { line: Vec::new(), end: *board, threat })));
    }
    if moves == 0 {
        return Ok(None);
    }
    let length = |plan: &Option<Plan>| plan.as_ref().map_or(0, |plan| plan.line.len());
    let mut longest = None;
    for landing in bits::each(board.safe_moves()) {
        let next = board.after(landing);
        let Some(plan) = attack(&next, next.moves(), moves, budget)? else { return Ok(None) };
        let plan = preceded_by(landing, plan);
        if length(&plan) > length(&longest) {
            longest = plan;
        }
    }
    Ok(Some(longest))
}

/// The waiter's threat that wins as the columns fill: the opener's on an odd row, or the other
/// side's on an even one.
fn deciding_threat(board: &Board) -> Option<u64> {
    let rows = if board.is_openers_turn() { EVEN_ROWS } else { ODD_ROWS };
    let threat = bits::each(board.other_threats & rows & !board.moves()).next()?;
    (follow_up::ceiling(board)? < 0).then_some(threat)
}

/// The lines that a disc at a threat would complete.
fn lines_through(discs: u64, threat: u64) -> Vec<Vec<Cell>> {
    let line = |step| bits::spread(bits::fours(discs | threat, step), step);
    let lines = DIRECTIONS.into_iter().map(line).filter(|&line| line != 0);
    lines.map(|line| bits::each(line).map(bits::cell_of).collect()).collect()
}
