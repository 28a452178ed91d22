use quadrille_engine::mnk::Rules;
use quadrille_engine::{Cell, Position, Seat, Size, Variant};
use quadrille_table::Transcript;

use super::{Look, Paper, WinningLines};
use crate::components::Face;
use crate::store::{Commentary, Headline, Names};
use crate::words::t;

/// Boards up to this size are ruled in ink; larger ones use the squares of the paper.
const INKED_UP_TO: u8 = 5;

/// A plain grid of any size, won by a line.
pub struct MnkLook;

fn lines(game: &Transcript) -> WinningLines {
    let Position::Mnk(board) = game.record.position() else { return WinningLines::default() };
    WinningLines(board.lines().to_vec())
}

fn is_misere(game: &Transcript) -> bool {
    game.variant() == Variant::Mnk(Rules::MISERE)
}

impl Commentary for MnkLook {
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline {
        let how = if is_misere(game) {
            t!("win-by-losing-line", token = game.token(winner.other()).to_string())
        } else {
            lines(game).in_words(game.record.moves_by(winner))
        };
        Headline::win(names, winner, how)
    }
}

impl Look for MnkLook {
    fn paper(&self, size: Size) -> Paper {
        if size.width.max(size.height) <= INKED_UP_TO {
            Paper { class: "inked", inked_every: Some(1), nearest: None }
        } else {
            Paper { class: "papered", ..Paper::default() }
        }
    }

    fn decorate(&self, game: &Transcript, faces: &mut [Face]) {
        let words =
            if is_misere(game) { t!("cell-in-losing-line") } else { t!("cell-in-winning-line") };
        lines(game).mark(faces, game.variant().size(), &words);
    }

    fn strikes(&self, game: &Transcript) -> Vec<(Cell, Cell)> {
        lines(game).ends()
    }
}
