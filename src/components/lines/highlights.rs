//! The cells that a lesson speaks of.

use quadrille_engine::{Cell, Seat};
use quadrille_table::{Token, Transcript};

use super::Look;
use crate::components::Face;
use crate::words::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Shaded,
    /// An empty cell in which a seat threatens to win.
    Threat(Seat),
    /// A move not to make.
    Wrong,
    /// Its row is an odd one from the bottom.
    OddRow,
}

pub fn show(look: &dyn Look, game: &Transcript, faces: &mut [Face], cells: &[(Cell, Highlight)]) {
    for &(cell, highlight) in cells {
        let face = &mut faces[game.variant().size().index(cell)];
        let (class, words) = match highlight {
            Highlight::Shaded => ("shaded", t!("cell-shaded")),
            Highlight::Wrong => ("wrong-move", t!("cell-wrong-move")),
            Highlight::OddRow => ("odd-row", t!("cell-shaded")),
            Highlight::Threat(seat) => {
                face.glyph = face.glyph.or(look.token_face(game, seat).glyph);
                let class = if game.token(seat) == Token::X { "ghost of-x" } else { "ghost of-o" };
                (class, t!("cell-threat-of", side = look.side(game, seat)))
            }
        };
        face.classes.push(class);
        face.describe(words);
    }
}
