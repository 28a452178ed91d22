//! What a line plainly does, in the game's own terms.

use super::offer::{LOOP_HANDBACK, Offer};
use super::sheet::Sheet;
use crate::Cell;
use crate::protocol::{Why, why};

/// `None` for a line that leaves boxes on offer to no purpose.
pub(super) fn of(sheet: Sheet, line: Cell) -> Option<Why> {
    let (before, after) = (Offer::on(sheet), Offer::on(sheet.with(line)));
    match sheet.completed_by(line).count() {
        0 if before.boxes > 0 => declining(before, after),
        0 if after.boxes > 0 => Some(giving(sheet, after)),
        0 => Some(why!("dots-safe")),
        1 => Some(why!("dots-takes-box")),
        _ => Some(why!("dots-takes-two")),
    }
}

fn declining(before: Offer, after: Offer) -> Option<Why> {
    let passes_turn = after == Offer { boxes: before.handback, handback: 0, ..before };
    passes_turn.then(|| match before.handback {
        LOOP_HANDBACK => why!("dots-declines-four"),
        _ => why!("dots-declines-two"),
    })
}

fn giving(sheet: Sheet, gift: Offer) -> Why {
    let is_least = sheet.lines().all(|line| Offer::on(sheet.with(line)).boxes >= gift.boxes);
    let boxes = match usize::from(gift.boxes) {
        1 => why!("dots-one-box"),
        count => why!("dots-boxes", count),
    };
    if is_least {
        why!("dots-gives-least", boxes)
    } else if gift.handback == LOOP_HANDBACK {
        why!("dots-opens-loop", boxes)
    } else if gift.handback > 0 {
        why!("dots-opens-early", boxes)
    } else {
        why!("dots-sacrifices", boxes)
    }
}
