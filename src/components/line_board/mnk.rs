use quadrille_engine::mnk::Mnk;
use quadrille_table::Token;

use super::{Face, Look, art};

/// Boards up to this size are ruled in ink; larger ones use the squares of the paper.
const INKED_UP_TO: u8 = 5;

impl Look for Mnk {
    fn paper(&self) -> (&'static str, u8) {
        let size = self.rules().size();
        if size.width.max(size.height) <= INKED_UP_TO { ("inked", 1) } else { ("papered", u8::MAX) }
    }

    fn decorate(&self, faces: &mut [Face], _: Token) {
        let is_in_line = |cell| self.lines().iter().any(|line| line.contains(&cell));
        for (_, face) in
            self.rules().size().cells().zip(faces).filter(|(cell, _)| is_in_line(*cell))
        {
            face.state.push("win");
            face.describe(if self.rules().is_misere() { "losing line" } else { "winning line" });
        }
    }

    fn strikes(&self) -> String {
        self.lines().iter().map(|line| art::strike(line[0], line[line.len() - 1])).collect()
    }
}
