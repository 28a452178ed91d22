use super::sheet::Sheet;
use crate::Cell;

/// What it costs to pass the turn at the end of a chain, in boxes.
pub(super) const CHAIN_HANDBACK: u8 = 2;
/// The same for a loop, which is open at both ends.
pub(super) const LOOP_HANDBACK: u8 = 4;

/// The boxes that the side to move can take in one run.
///
/// Only two ways to end the run can be best: take them all and move again, or hand back as few as
/// will pass the turn. Either way the same lines are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Offer {
    pub(super) boxes: u8,
    /// How many must be declined to make the opponent move next, or 0 if that cannot be done.
    pub(super) handback: u8,
    /// The sheet once they are all taken.
    pub(super) rest: Sheet,
}

impl Offer {
    pub(super) fn on(sheet: Sheet) -> Self {
        let (mut rest, mut boxes) = (sheet, 0);
        for start in sheet.boxes() {
            let mut next = Some(start);
            while let Some(square) = next
                && rest.gap_count(square) == 1
                && let Some(line) = rest.gaps(square).next()
            {
                boxes += rest.completed_by(line).count() as u8;
                rest = rest.with(line);
                next = rest.beyond(square, line);
            }
        }
        // A run can stop at one of its lines that is no box's last side yet. That leaves two boxes
        // on each side of the line where the run goes.
        let handback_at = |line: Cell| {
            let is_taken = |side: Option<Cell>| side.is_some_and(|it| rest.gap_count(it) == 0);
            if sheet.beside(line).into_iter().all(is_taken) {
                LOOP_HANDBACK
            } else {
                CHAIN_HANDBACK
            }
        };
        let stops = sheet.lines().filter(|&line| !rest.is_undrawn(line) && !sheet.is_capture(line));
        Self { boxes, handback: stops.map(handback_at).min().unwrap_or(0), rest }
    }
}
