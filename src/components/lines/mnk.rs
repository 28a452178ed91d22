use quadrille_engine::mnk::Rules;
use quadrille_engine::{Cell, Position, Seat, Size, Variant};
use quadrille_table::Transcript;

use super::{Look, Paper};
use crate::components::Face;
use crate::store::{Commentary, Headline, Names};
use crate::words::t;

/// Boards up to this size are ruled in ink; larger ones use the squares of the paper.
const INKED_UP_TO: u8 = 5;

/// A plain grid of any size, won by a line.
pub struct MnkLook;

fn lines(game: &Transcript) -> Vec<Vec<Cell>> {
    let Position::Mnk(board) = game.record.position() else { return Vec::new() };
    board.lines().to_vec()
}

fn is_misere(game: &Transcript) -> bool {
    game.variant() == Variant::Mnk(Rules::MISERE)
}

impl Commentary for MnkLook {
    fn win(&self, game: &Transcript, names: &Names, winner: Seat) -> Headline {
        let moves = game.record.moves_by(winner);
        let how = match &lines(game)[..] {
            _ if is_misere(game) => {
                t!("win-by-losing-line", token = game.token(winner.other()).to_string())
            }
            [line] => t!("win-by-line", length = line.len(), place = place_of(line), moves = moves),
            lines => t!("win-by-lines", lines = lines.len(), moves = moves),
        };
        Headline::win(names, winner, how)
    }
}

fn place_of(line: &[Cell]) -> String {
    match (line[0].column() == line[1].column(), line[0].row() == line[1].row()) {
        (true, _) => t!("line-down", column = line[0].letter().to_string()),
        (_, true) => t!("line-across", row = line[0].row() + 1),
        _ => t!("line-diagonal"),
    }
}

impl Look for MnkLook {
    fn paper(&self, size: Size) -> Paper {
        if size.width.max(size.height) <= INKED_UP_TO {
            Paper { class: "inked", inked_every: Some(1) }
        } else {
            Paper { class: "papered", inked_every: None }
        }
    }

    fn decorate(&self, game: &Transcript, faces: &mut [Face]) {
        let in_line = lines(game).concat();
        for (_, face) in
            game.variant().size().cells().zip(faces).filter(|(cell, _)| in_line.contains(cell))
        {
            face.state.push("win");
            face.describe(if is_misere(game) {
                t!("cell-in-losing-line")
            } else {
                t!("cell-in-winning-line")
            });
        }
    }

    fn strikes(&self, game: &Transcript) -> Vec<(Cell, Cell)> {
        lines(game).iter().map(|line| (line[0], line[line.len() - 1])).collect()
    }
}
