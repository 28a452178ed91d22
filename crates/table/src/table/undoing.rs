//! `Undo` and `Redo`. Both stop only where a person is to move, so a computer's reply goes with
//! the move that drew it. A game with secrets has neither: what a move has found out stays known.
//! Nor has one that was lost on time.

use quadrille_engine::Cell;

use super::Table;

impl Table {
    fn persons_last_move(&self) -> Option<usize> {
        let record = self.record.as_ref().filter(|_| !self.variant.has_secrets())?;
        let last = record.movers().iter().rposition(|&seat| self.players[seat].is_person());
        last.filter(|_| self.out_of_time().is_none())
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
    }

    pub fn redo(&mut self) {
        while let Some(&cell) = self.redo.last() {
            if self.play(&[cell]).is_err() {
                self.redo.clear();
            } else if self.is_persons_turn() {
                break;
            }
        }
    }

    /// Undone moves that are made again leave the game as it was. Any other has had a second try.
    pub(super) fn follow_undone(&mut self, played: &[Cell]) {
        for cell in played {
            if self.redo.pop().is_some_and(|undone| undone != *cell) {
                self.redo.clear();
                self.assisted = true;
            }
        }
    }

    /// Whether the game is over, or would be with its undone moves.
    pub(super) fn has_reached_end(&self) -> bool {
        self.out_of_time().is_some()
            || self.current().is_ok_and(|mut record| {
                self.redo.iter().rev().all(|&cell| record.play(cell).is_ok())
                    && record.outcome().is_some()
            })
    }
}
