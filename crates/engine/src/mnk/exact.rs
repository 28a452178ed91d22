//! Turns the solver's yes-or-no answers into the values of positions and moves.

use super::live_lines::{IDLE, LiveLines};
use super::solver::{Solver, UNLIMITED};
use crate::Cell;
use crate::lines::{Budget, Finding, Length, Purpose, Spent};
use crate::protocol::Value;

const MOVER: usize = 0;
const WAITER: usize = 1;
/// Wins of up to this many moves are looked for first, because a limit makes them easy to find.
const QUICK: u8 = 6;
/// Lower, because most moves of a drawn position lose to nothing, and each would pay for the look.
const QUICK_AFTER_EACH_MOVE: u8 = 4;

pub(super) fn value(live: &LiveLines, budget: &mut Budget) -> Result<Value, Spent> {
    let solver = &mut Solver::new(live, budget.limited_bits(19).unwrap_or(20), budget.shelf());
    // The quick wins of both sides come first: failing to find a slow one can take very long.
    for moves in (1..=QUICK + 2).chain([UNLIMITED]) {
        for (side, value) in [(MOVER, Value::Win), (WAITER, Value::Loss)] {
            if solver.wins(side, None, moves, budget)? {
                return Ok(value);
            }
        }
    }
    Ok(Value::Draw)
}

/// Adds what can be proved about the moves, which come likeliest first. A player needs only one
/// quickest win; a coach wants every move.
pub(super) fn label(
    live: &LiveLines,
    moves: &[Cell],
    purpose: Purpose,
    proved: &mut Vec<Finding>,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let solver = &mut Solver::new(live, budget.table_bits(18), budget.shelf());
    let opening = |cell| Some(live.place_of(cell).unwrap_or(IDLE));
    let win = |cell, moves: u8| {
        Finding::proved(cell, Value::Win, Length::Exactly(2 * u32::from(moves) - 1))
    };

    let quickest = fewest_moves(solver, MOVER, None, budget)?;
    if let Some(quickest) = quickest {
        for &cell in moves {
            if solver.wins(MOVER, opening(cell), quickest, budget)? {
                proved.push(win(cell, quickest));
                if purpose.is_play() {
                    return Ok(());
                }
            }
        }
    }

    // A game that nobody wins fills the board.
    let drawn = Length::Exactly(moves.len() as u32);
    for &cell in moves {
        if proved.iter().any(|finding| finding.cell == cell) {
            continue;
        }
        let wins = match quickest {
            Some(_) => fewest_moves(solver, MOVER, opening(cell), budget)?,
            None => None,
        };
        proved.push(match wins {
            Some(moves) => win(cell, moves),
            None => match fewest_moves(solver, WAITER, opening(cell), budget)? {
                Some(moves) => {
                    Finding::proved(cell, Value::Loss, Length::Exactly(2 * u32::from(moves)))
                }
                None => Finding::proved(cell, Value::Draw, drawn),
            },
        });
    }
    Ok(())
}

/// How many moves a side needs to force a win, if it can at all.
fn fewest_moves(
    solver: &mut Solver,
    side: usize,
    opening: Option<usize>,
    budget: &mut Budget,
) -> Result<Option<u8>, Spent> {
    let quick = if opening.is_some() { QUICK_AFTER_EACH_MOVE } else { QUICK };
    for moves in 1..UNLIMITED {
        if moves == quick + 1 && !solver.wins(side, opening, UNLIMITED, budget)? {
            break;
        }
        if solver.wins(side, opening, moves, budget)? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}
