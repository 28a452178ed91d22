//! What a move plainly does, in words for the coach.

use super::bits::{self, cell_of};
use super::board::Board;
use crate::protocol::{Why, why};

/// Whether the opponent is left unable to stop a win, and with none of their own.
fn forks(board: &Board, landing: u64) -> bool {
    let next = board.after(landing);
    next.winning_moves() == 0 && next.blocks() != 0 && next.safe_moves() == 0
}

fn can_fork(board: &Board) -> bool {
    bits::each(board.moves()).any(|landing| forks(board, landing))
}

fn faces_fork(board: &Board) -> bool {
    can_fork(&Board::new(board.other(), board.own))
}

/// Worded to follow the move's name.
pub(super) fn of(board: &Board, landing: u64) -> Option<Why> {
    let next = board.after(landing);
    let made = next.other_threats & !board.own_threats;
    let poisoned = board.moves() << 1 & board.other_threats;
    Some(match (landing & board.blocks() != 0, forks(board, landing)) {
        (true, true) => why!("motive-blocks-and-forks"),
        (true, false) => why!("motive-blocks"),
        (false, true) => why!("motive-forks"),
        _ if next.winning_moves() != 0 => return None,
        _ if next.blocks() != 0 => why!("motive-threatens"),
        _ if faces_fork(board) && !can_fork(&next) => {
            why!("motive-stops-fork")
        }
        _ if made != 0 => why!("motive-lays-threat", threat = cell_of(made)),
        _ if poisoned != 0 => why!("motive-avoids-under", threat = cell_of(poisoned)),
        _ => return None,
    })
}

/// Worded to follow "ignores".
pub(super) fn ignored_threat(board: &Board, landing: u64) -> Option<Why> {
    let above = landing << 1 & board.other_threats;
    if board.blocks() != 0 && board.blocks() & landing == 0 {
        Some(why!("threat-line"))
    } else if above != 0 {
        let threat = cell_of(above);
        Some(why!("threat-above", threat))
    } else if faces_fork(board) && can_fork(&board.after(landing)) {
        Some(why!("threat-fork"))
    } else {
        None
    }
}
