//! What a move plainly does, in words for the coach.

use super::bits::{self, cell_of};
use super::board::Board;
use crate::protocol::{Sentence, sentence};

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
pub(super) fn of(board: &Board, landing: u64) -> Option<Sentence> {
    let next = board.after(landing);
    let made = next.other_threats & !board.own_threats;
    let poisoned = board.moves() << 1 & board.other_threats;
    Some(match (landing & board.blocks() != 0, forks(board, landing)) {
        (true, true) => sentence!(
            "motive-blocks-and-forks",
            "blocks the opponent's line, makes two threats at once"
        ),
        (true, false) => sentence!("motive-blocks", "blocks the opponent's line"),
        (false, true) => sentence!("motive-forks", "makes two threats at once"),
        _ if next.winning_moves() != 0 => return None,
        _ if next.blocks() != 0 => sentence!("motive-threatens", "threatens to complete a line"),
        _ if faces_fork(board) && !can_fork(&next) => {
            sentence!("motive-stops-fork", "stops the opponent from making two threats at once")
        }
        _ if made != 0 => sentence!(
            "motive-lays-threat",
            "lays a threat at {threat} for later",
            threat = cell_of(made)
        ),
        _ if poisoned != 0 => sentence!(
            "motive-avoids-under",
            "avoids playing under the opponent's threat at {threat}",
            threat = cell_of(poisoned)
        ),
        _ => return None,
    })
}

/// Worded to follow "ignores".
pub(super) fn ignored_threat(board: &Board, landing: u64) -> Option<Sentence> {
    let above = landing << 1 & board.other_threats;
    if board.blocks() != 0 && board.blocks() & landing == 0 {
        Some(sentence!("threat-line", "the threat to complete a line"))
    } else if above != 0 {
        let threat = cell_of(above);
        Some(sentence!("threat-above", "the opponent's threat just above it, at {threat}", threat))
    } else if faces_fork(board) && can_fork(&board.after(landing)) {
        Some(sentence!("threat-fork", "the opponent's chance to make two threats at once"))
    } else {
        None
    }
}
