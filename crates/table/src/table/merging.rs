//! Which of two copies of a table an import keeps. One page has room for only one.

use quadrille_engine::{Cell, Seat};

use super::Table;

impl Table {
    /// Whether keeping this one in place of the other loses no game under way and no score.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        let is_further = self.id == other.id && self.all_moves().starts_with(&other.all_moves());
        other.is_blank()
            || *other == Self { id: other.id, ..self.clone() }
            || (is_further && !self.is_blank())
    }

    /// With those that are undone.
    fn all_moves(&self) -> Vec<Cell> {
        self.moves().iter().chain(self.redo.iter().rev()).copied().collect()
    }

    fn is_blank(&self) -> bool {
        let has_score = Seat::BOTH.into_iter().any(|seat| self.score(seat) > 0);
        !self.is_under_way() && !has_score
    }

    /// After an import, so that two devices do not play their next games under one id.
    pub fn renew_id(&mut self, fresh_id: u64) {
        if self.all_moves().is_empty() {
            self.id = fresh_id;
        }
    }

    pub(super) fn take_in(&mut self, other: Self) {
        if !self.supersedes(&other) && other.supersedes(self) {
            let was_helped = self.id == other.id && self.assisted;
            *self = other;
            self.assisted |= was_helped;
        }
    }
}
