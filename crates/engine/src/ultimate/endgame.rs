//! Searches to the very end of the game. Unlike the search by estimates, this can prove a draw.

use super::board::{Board, Step, count};
use crate::lines::{Budget, Candidate, Score, Spent, Table, ones, sort_best_first};
use crate::protocol::Value;

const TICKS: u32 = 100;
/// 4 MB.
const TABLE_BITS: u32 = 18;

/// Alpha-beta on the results 1, 0 and -1.
pub(super) struct Endgame {
    /// The least and the most that a position is worth.
    table: Table<(i8, i8)>,
    moves: Vec<Candidate>,
}

/// The cells that can still be played, which is what decides how hard a proof is.
pub(super) fn cells_left(board: &Board) -> u8 {
    (0..9).map(|small| count(board.free(small))).sum()
}

/// Captures and blocks come first, and moves that give the opponent a free choice or a board last.
fn list_moves(board: &Board, moves: &mut Vec<Candidate>) {
    let [mover, waiter] = board.sides();
    let mut gifts = 0;
    for small in ones(board.open) {
        gifts |= u16::from(board.captures(waiter, small) != 0) << small;
    }
    for small in ones(board.playable) {
        let (captures, blocks) = (board.captures(mover, small), board.captures(waiter, small));
        for place in ones(board.free(small)) {
            let is = |set: u16| set >> place & 1;
            let urgency = 12 * is(captures)
                + 3 * is(blocks)
                + 12 * is(board.open)
                + 5 * is(board.open & !gifts);
            moves.push(Candidate::new((small * 16 + place) as Step, urgency));
        }
    }
}

impl Endgame {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { table: budget.table(TABLE_BITS), moves: Vec::new() }
    }

    /// The value for the side to move.
    pub(super) fn value(&mut self, board: &Board, budget: &mut Budget) -> Result<Value, Spent> {
        self.moves.clear();
        Ok(if self.reaches(board, 1, budget)? {
            Value::Win
        } else if self.reaches(board, 0, budget)? {
            Value::Draw
        } else {
            Value::Loss
        })
    }

    /// Whether the mover can get a result of at least `goal`.
    fn reaches(&mut self, board: &Board, goal: i8, budget: &mut Budget) -> Result<bool, Spent> {
        budget.spend(TICKS)?;
        if let Some(score) = board.certain_score() {
            return Ok(score.cmp(&Score::EVEN) as i8 >= goal);
        }
        let hash = board.key();
        let (least, most) = self.table.get(hash).unwrap_or_else(|| board.limits());
        if least >= goal || most < goal {
            return Ok(least >= goal);
        }

        let first = self.moves.len();
        list_moves(board, &mut self.moves);
        sort_best_first(&mut self.moves[first..], |candidate| candidate.urgency);
        let mut is_reached = false;
        for at in first..self.moves.len() {
            is_reached = !self.reaches(&board.after(self.moves[at].step), 1 - goal, budget)?;
            if is_reached {
                break;
            }
        }
        self.moves.truncate(first);
        self.table.set(hash, if is_reached { (goal, most) } else { (least, goal - 1) });
        Ok(is_reached)
    }
}
