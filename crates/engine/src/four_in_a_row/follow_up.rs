//! Proves without a search that the mover cannot win, by finding the opponent a plan of pairs.
//!
//! The opponent answers each move on top of it, and so gets every second cell of a column. Where
//! the next cell of a column is one of theirs, it is loose: they pair it with another loose cell,
//! and answer either with the other. These are Allis's claimeven and baseinverse.

use super::bits::{self, ACROSS, DIAGONALS, EVEN_ROWS, ODD_ROWS, beneath, fours, has_four};
use super::board::Board;
use super::bounds::win_with;

/// The most that the mover can score against such a plan, if there is one that stops a win.
#[inline]
pub(super) fn ceiling(board: &Board) -> Option<i8> {
    let followers_rows = if board.is_openers_turn() {
        EVEN_ROWS
    } else {
        // An odd number of cells is left. They pair up only if a threat cuts one column short.
        let threat = bits::each(board.other_threats & ODD_ROWS & !board.moves()).next()?;
        EVEN_ROWS ^ bits::column((threat.trailing_zeros() / ACROSS) as u8)
    };
    let loose = board.moves() & followers_rows;
    let claimed = board.empty() & followers_rows & !loose;
    // The game ends at the latest where the follower claims a threat.
    let ends = board.other_threats & claimed;
    let in_play = beneath(ends);
    let mover = board.own | board.empty() & !followers_rows & in_play;
    let follower_wins = share_out(mover, board.other() | claimed, loose)?;
    Some(match ends {
        0 => -i8::from(follower_wins),
        _ => -win_with(in_play.count_ones() as u8 + 1),
    })
}

/// Tries each way in which the loose cells can fall. `None` if the mover may make four in any of
/// them, and otherwise whether the follower makes four in all.
fn share_out(mover: u64, follower: u64, loose: u64) -> Option<bool> {
    // A four that lies over one of the follower's comes too late.
    let across = fours(mover, ACROSS) & beneath(fours(follower, ACROSS));
    if across | fours(mover, DIAGONALS[0]) | fours(mover, DIAGONALS[1]) | fours(mover, 1) != 0 {
        return None;
    }
    let mut cells = bits::each(loose);
    let (Some(one), Some(other)) = (cells.next(), cells.next()) else {
        return Some(has_four(follower));
    };
    let rest = loose ^ one ^ other;
    let first_way = share_out(mover | one, follower | other, rest)?;
    Some(share_out(mover | other, follower | one, rest)? && first_way)
}
