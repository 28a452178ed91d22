//! What there is to say about boxes won.

use quadrille_engine::{Cell, Seat};
use quadrille_table::Transcript;

use super::{DotsLook, sheet};
use crate::browser::sound::Sound;
use crate::store::{Commentary, Headline, Names};
use crate::words::t;

pub fn boxes_won(game: &Transcript, seat: Seat) -> u32 {
    sheet(game).map_or(0, |sheet| sheet.boxes_won(seat))
}

/// The boxes that the last line completed.
pub fn latest_boxes(game: &Transcript) -> Vec<Cell> {
    let Some((sheet, &line)) = sheet(game).zip(game.record.moves().last()) else {
        return Vec::new();
    };
    let mut boxes = sheet.rules().boxes_beside(line);
    boxes.retain(|&square| sheet.owner(square).is_some());
    boxes
}

impl Commentary for DotsLook {
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline {
        let (won, lost) = (boxes_won(game, winner), boxes_won(game, winner.other()));
        Headline::win(names, winner, t!("dots-win", won = won, lost = lost))
    }

    fn consequences(&self, game: &Transcript) -> Option<String> {
        let (boxes, &mover) = (latest_boxes(game).len(), game.record.movers().last()?);
        (boxes > 0).then(|| {
            t!(
                "dots-completed-told",
                boxes = boxes,
                token = game.token(mover).to_string(),
                own = boxes_won(game, mover),
                other_token = game.token(mover.other()).to_string(),
                other = boxes_won(game, mover.other()),
            )
        })
    }

    fn sound(&self, game: &Transcript) -> Sound {
        if latest_boxes(game).is_empty() { Sound::Move } else { Sound::Point }
    }
}
