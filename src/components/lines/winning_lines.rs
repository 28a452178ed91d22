use quadrille_engine::{Cell, Size};

use crate::components::Face;
use crate::words::t;

/// The lines that ended a game, each from end to end.
#[derive(Default)]
pub struct WinningLines(pub Vec<Vec<Cell>>);

impl WinningLines {
    /// How a side won in so many moves.
    pub fn in_words(&self, moves: usize) -> String {
        match &self.0[..] {
            [line] => t!("win-by-line", length = line.len(), place = place_of(line), moves = moves),
            lines => t!("win-by-lines", lines = lines.len(), moves = moves),
        }
    }

    pub fn mark(&self, faces: &mut [Face], size: Size, words: &str) {
        let in_line = self.0.concat();
        for (_, face) in size.cells().zip(faces).filter(|(cell, _)| in_line.contains(cell)) {
            face.state.push("win");
            face.describe(words.to_owned());
        }
    }

    pub fn ends(&self) -> Vec<(Cell, Cell)> {
        self.0.iter().map(|line| (line[0], line[line.len() - 1])).collect()
    }
}

fn place_of(line: &[Cell]) -> String {
    match (line[0].column() == line[1].column(), line[0].row() == line[1].row()) {
        (true, _) => t!("line-down", column = line[0].letter().to_string()),
        (_, true) => t!("line-across", row = line[0].row() + 1),
        _ => t!("line-diagonal"),
    }
}
