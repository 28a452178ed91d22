//! Whether a person at the table may fire, and what they are told if not.

use leptos::prelude::*;
use quadrille_engine::{Cell, Refusal};

use super::BattleStore;
use crate::words::{explain, t};

impl BattleStore {
    pub fn is_salvo(&self) -> bool {
        self.guns.is_salvo.get()
    }

    /// Whether the person looking has a whole fleet and the turn.
    pub fn can_fire(&self) -> bool {
        let table = self.store.table();
        table.is_persons_turn()
            && self.curtain.viewer.get() == table.turn()
            && !self.is_arranging.get()
    }

    /// A cell of the enemy's grid was chosen.
    pub fn choose(&self, cell: Cell) {
        if self.can_fire() {
            self.guns.choose(cell);
        } else {
            self.object_to(&[cell]);
        }
    }

    /// Whether it took the cells. If not they stay in the box, so a quick typist loses nothing.
    pub fn take_typed(&self, cells: &[Cell]) -> bool {
        let (table, announcer) = (self.store.table().clone(), self.store.app.announcer);
        if self.can_fire() {
            return self.guns.take_typed(cells);
        } else if table.outcome().is_some() {
            announcer.refuse(explain(&Refusal::GameOver.why()));
        } else if !table.is_persons_turn() && table.hider().is_none() {
            announcer.refuse(t!("computers-turn"));
        } else {
            self.object_to(cells);
        }
        false
    }

    fn object_to(&self, cells: &[Cell]) {
        match self.curtain.waits_for.get() {
            Some(seat) => {
                let reason = t!("pass-device-first", name = self.curtain.name_of(seat));
                self.store.app.announcer.refuse(reason);
            }
            // The store knows what stands in the way.
            None => self.store.play(cells),
        }
    }
}
