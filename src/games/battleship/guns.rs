use leptos::prelude::*;
use quadrille_engine::Cell;

use super::cell_name;
use super::shot_check::ShotCheck;
use crate::store::Feedback;
use crate::words::{list, t};

/// How shots were chosen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Pressed,
    Typed,
}

/// Takes a person's shots: clicked or typed, singly or as a salvo.
#[derive(Clone, Copy)]
pub struct Guns {
    pub check: ShotCheck,
    pub feedback: Feedback,
    /// Whether the person looking has a whole fleet and the turn.
    pub can_fire: Memo<bool>,
    /// Is given the shots that come while they do not. It says why, unless it can clear the way.
    pub on_untimely: Callback<(Vec<Cell>, Input), bool>,
    pub is_salvo: Signal<bool>,
    pub turn_length: Signal<usize>,
    pub aimed: Signal<Vec<Cell>>,
    pub on_aim: Callback<Vec<Cell>>,
    pub on_fire: Callback<Vec<Cell>>,
}

impl Guns {
    /// Fires at a cell, or in Salvo aims or unaims it.
    pub fn choose(self, cell: Cell) {
        if !self.may_fire(&[cell], Input::Pressed) {
            return;
        }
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
        if !self.may_fire(cells, Input::Typed) {
            return false;
        }
        let aimed = self.aimed.get();
        let is_taken =
            self.take(cells.iter().copied().filter(|cell| !aimed.contains(cell)).collect());
        if is_taken && self.is_salvo.get() && self.shots_to_aim() == 0 {
            self.feedback.announcer.say(t!("salvo-press-enter"));
        }
        is_taken
    }

    pub fn fire_salvo(self) {
        match self.shots_to_aim() {
            _ if !self.may_fire(&[], Input::Pressed) => {}
            0 => self.on_fire.run(self.aimed.get()),
            missing => self.feedback.announcer.refuse(t!("salvo-incomplete", shots = missing)),
        }
    }

    /// How far a salvo has got, while one can be aimed.
    pub fn salvo_progress(self) -> Option<String> {
        let (aimed, shots) = (self.aimed.read().len(), self.turn_length.get());
        (self.is_salvo.get() && self.can_fire.get())
            .then(|| t!("salvo-progress", aimed = aimed, shots = shots))
    }

    fn may_fire(self, cells: &[Cell], input: Input) -> bool {
        self.can_fire.get() || self.on_untimely.run((cells.to_vec(), input))
    }

    pub fn shots_to_aim(self) -> usize {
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
            self.feedback.refuse(surplus, t!("salvo-full"));
            false
        } else {
            self.aim([self.aimed.get(), cells].concat());
            true
        }
    }

    fn aim(self, cells: Vec<Cell>) {
        let (count, names) = (cells.len(), list(cells.iter().copied().map(cell_name)));
        self.on_aim.run(cells);
        self.feedback.announcer.clear_message();
        let most = self.turn_length.get();
        self.feedback.announcer.say(t!("salvo-aimed", aimed = count, shots = most, cells = names));
    }
}
