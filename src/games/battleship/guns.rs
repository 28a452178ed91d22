use leptos::prelude::*;
use quadrille_engine::Cell;

use super::shot_check::ShotCheck;
use crate::store::{Announcer, Flash};
use crate::words::{list, t};

/// Takes the shots of a person whose turn it is: clicked or typed, singly or as a salvo.
#[derive(Clone, Copy)]
pub struct Guns {
    pub announcer: Announcer,
    pub check: ShotCheck,
    pub refused: Flash,
    pub is_salvo: Signal<bool>,
    pub turn_length: Signal<usize>,
    pub aimed: Signal<Vec<Cell>>,
    pub on_aim: Callback<Vec<Cell>>,
    pub on_fire: Callback<Vec<Cell>>,
}

impl Guns {
    /// Fires at a cell, or in Salvo aims or unaims it.
    pub fn choose(self, cell: Cell) {
        let mut aimed = self.aimed.get();
        if aimed.contains(&cell) {
            aimed.retain(|&other| other != cell);
            self.aim(aimed);
        } else {
            self.take(vec![cell]);
        }
    }

    /// Whether it took the cells. Typing only ever aims: it takes a click to change one's mind.
    pub fn take_typed(self, cells: &[Cell]) -> bool {
        let aimed = self.aimed.get();
        let is_taken =
            self.take(cells.iter().copied().filter(|cell| !aimed.contains(cell)).collect());
        if is_taken && self.is_salvo.get() && self.shots_to_aim() == 0 {
            self.announcer.say(t!("salvo-press-enter"));
        }
        is_taken
    }

    pub fn fire_salvo(self) {
        match self.shots_to_aim() {
            0 => self.on_fire.run(self.aimed.get()),
            missing => self.announcer.refuse(t!("salvo-incomplete", shots = missing)),
        }
    }

    pub fn salvo_progress(self) -> String {
        t!("salvo-progress", aimed = self.aimed.read().len(), shots = self.turn_length.get())
    }

    fn shots_to_aim(self) -> usize {
        self.turn_length.get().saturating_sub(self.aimed.read().len())
    }

    /// Fires at or aims at all of some cells, or says why at none.
    fn take(self, cells: Vec<Cell>) -> bool {
        if !cells.iter().all(|&cell| self.check.allows(cell)) {
            false
        } else if !self.is_salvo.get() {
            self.on_fire.run(cells);
            true
        } else if let Some(&surplus) = cells.get(self.shots_to_aim()) {
            self.refused.show(surplus);
            self.announcer.refuse(t!("salvo-full"));
            false
        } else {
            self.aim([self.aimed.get(), cells].concat());
            true
        }
    }

    fn aim(self, cells: Vec<Cell>) {
        let (count, names) = (cells.len(), list(cells.iter().map(Cell::to_string)));
        self.on_aim.run(cells);
        self.announcer.clear_message();
        let most = self.turn_length.get();
        self.announcer.say(t!("salvo-aimed", aimed = count, shots = most, cells = names));
    }
}
