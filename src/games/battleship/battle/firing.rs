//! A person's shots, clicked or typed, singly or as a salvo.

use leptos::prelude::*;
use quadrille_engine::battleship::Turns;
use quadrille_engine::{Cell, Refusal};

use super::BattleStore;
use crate::words::{explain, list, t};

impl BattleStore {
    pub fn is_salvo(&self) -> bool {
        self.rules().turns == Turns::Salvo
    }

    /// Whether the person looking has a whole fleet and the turn.
    pub fn can_fire(&self) -> bool {
        let table = self.store.table();
        table.is_persons_turn()
            && self.curtain.viewer.get() == table.turn()
            && !self.is_arranging.get()
    }

    /// A cell of the enemy's grid was chosen: fires at it, or in Salvo aims or unaims it.
    pub fn choose(&self, cell: Cell) {
        let mut aimed = self.store.table().aimed().to_vec();
        if self.can_fire() && aimed.contains(&cell) {
            aimed.retain(|&other| other != cell);
            self.aim(aimed);
        } else {
            self.take(&[cell]);
        }
    }

    /// Whether it took the cells. If not they stay in the box, so a quick typist loses nothing.
    pub fn take_typed(&self, cells: &[Cell]) -> bool {
        let (table, announcer) = (self.store.table().clone(), self.store.app.announcer);
        if table.outcome().is_some() {
            announcer.refuse(explain(&Refusal::GameOver.why()));
            return false;
        }
        if !table.is_persons_turn() && table.hider().is_none() {
            announcer.refuse(t!("computers-turn"));
            return false;
        }
        // Typing only ever aims: it takes a click to change one's mind.
        let fresh: Vec<Cell> =
            cells.iter().copied().filter(|cell| !table.aimed().contains(cell)).collect();
        let is_taken = self.take(&fresh);
        if is_taken && self.is_salvo() && self.shots_to_aim() == 0 {
            announcer.say(t!("salvo-press-enter"));
        }
        is_taken
    }

    pub fn fire_salvo(&self) {
        let aimed = self.store.table().aimed().to_vec();
        match self.shots_to_aim() {
            0 => self.store.play(&aimed),
            missing => self.store.app.announcer.refuse(t!("salvo-incomplete", shots = missing)),
        }
    }

    fn shots_to_aim(&self) -> usize {
        let table = self.store.table();
        table.turn_length().saturating_sub(table.aimed().len())
    }

    /// Fires at or aims at all of some cells, or says why at none.
    fn take(&self, cells: &[Cell]) -> bool {
        let announcer = self.store.app.announcer;
        if let Some(seat) = self.curtain.waits_for.get() {
            announcer.refuse(t!("pass-device-first", name = self.curtain.name_of(seat)));
            false
        } else if !self.can_fire() {
            // The store knows what stands in the way.
            self.store.play(cells);
            false
        } else if !cells.iter().all(|&cell| self.shot_check.allows(cell)) {
            false
        } else if !self.is_salvo() {
            self.store.play(cells);
            true
        } else if let Some(&surplus) = cells.get(self.shots_to_aim()) {
            self.store.refused.show(surplus);
            announcer.refuse(t!("salvo-full"));
            false
        } else {
            let aimed = [self.store.table().aimed(), cells].concat();
            self.aim(aimed);
            true
        }
    }

    fn aim(&self, cells: Vec<Cell>) {
        let (count, names) = (cells.len(), list(cells.iter().map(Cell::to_string)));
        self.store.update(|table| table.aim(cells));
        let most = self.store.table().turn_length();
        let announcer = self.store.app.announcer;
        announcer.clear_message();
        announcer.say(t!("salvo-aimed", aimed = count, shots = most, cells = names));
    }
}
