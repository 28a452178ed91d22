//! `Undo` and `Redo`. Both stop only where a person is to move, so a computer's reply goes with
//! the move that drew it. A game with secrets has neither: what a move has found out stays known.

use super::Table;

impl Table {
    fn persons_last_move(&self) -> Option<usize> {
        let record = self.record.as_ref().filter(|_| !self.variant.has_secrets())?;
        record.movers().iter().rposition(|&seat| self.players[seat].is_person())
    }

    pub fn can_undo(&self) -> bool {
        self.persons_last_move().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        let (Some(kept), Some(record)) = (self.persons_last_move(), &self.record) else { return };
        self.redo.extend(record.moves()[kept..].iter().rev());
        self.record = (kept > 0).then(|| record.after(kept));
        self.assisted = true;
    }

    pub fn redo(&mut self) {
        let mut undone = std::mem::take(&mut self.redo);
        while let Some(cell) = undone.pop() {
            if self.play(&[cell]).is_err() {
                return;
            }
            if self.is_persons_turn() {
                break;
            }
        }
        self.redo = undone;
    }
}
