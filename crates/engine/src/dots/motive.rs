//! What a line plainly does, in the game's own terms.

use super::offer::{LOOP_HANDBACK, Offer};
use super::sheet::Sheet;
use crate::Cell;
use crate::protocol::{Sentence, sentence};

/// `None` for a line that leaves boxes on offer to no purpose.
pub(super) fn of(sheet: Sheet, line: Cell) -> Option<Sentence> {
    let (before, after) = (Offer::on(sheet), Offer::on(sheet.with(line)));
    match sheet.completed_by(line).count() {
        0 if before.boxes > 0 => declining(before, after),
        0 if after.boxes > 0 => Some(giving(sheet, after)),
        0 => Some(sentence!("dots-safe", "is a safe line (it gives no box a third side)")),
        1 => Some(sentence!("dots-takes-box", "takes a box")),
        _ => Some(sentence!("dots-takes-two", "takes two boxes at once")),
    }
}

fn declining(before: Offer, after: Offer) -> Option<Sentence> {
    let passes_turn = after == Offer { boxes: before.handback, handback: 0, ..before };
    passes_turn.then(|| match before.handback {
        LOOP_HANDBACK => sentence!(
            "dots-declines-four",
            "declines the last four boxes to keep control (the opponent must move after taking them)"
        ),
        _ => sentence!(
            "dots-declines-two",
            "declines the last two boxes to keep control (the opponent must move after taking them)"
        ),
    })
}

fn giving(sheet: Sheet, gift: Offer) -> Sentence {
    let is_least = sheet.lines().all(|line| Offer::on(sheet.with(line)).boxes >= gift.boxes);
    let boxes = match usize::from(gift.boxes) {
        1 => sentence!("dots-one-box", "one box"),
        count => sentence!("dots-boxes", "{count} boxes", count),
    };
    if is_least {
        sentence!("dots-gives-least", "gives away the least ({boxes})", boxes)
    } else if gift.handback == LOOP_HANDBACK {
        sentence!(
            "dots-opens-loop",
            "sacrifices a loop of {boxes} (keeping control there costs the opponent four, not two)",
            boxes
        )
    } else if gift.handback > 0 {
        sentence!(
            "dots-opens-early",
            "sacrifices {boxes} early (the opponent must give two back or give up control)",
            boxes
        )
    } else {
        sentence!(
            "dots-sacrifices",
            "sacrifices {boxes} in the fight for control (the side that runs out of other moves must open a long chain)",
            boxes
        )
    }
}
