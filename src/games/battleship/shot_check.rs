use leptos::prelude::*;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_engine::{Cell, Refusal};

use super::{Scene, cell_name};
use crate::store::Feedback;
use crate::words::{explain_in, t};

/// Stops a shot at a cell that has been fired at, and questions one at clear water.
#[derive(Clone, Copy)]
pub struct ShotCheck {
    scene: Memo<Scene>,
    feedback: Feedback,
    /// The cells that have been questioned, with how many shots had been fired by then.
    questioned: StoredValue<Vec<(Cell, usize)>>,
}

impl ShotCheck {
    /// `scene` is the enemy's waters.
    pub fn new(scene: Memo<Scene>, feedback: Feedback) -> Self {
        Self { scene, feedback, questioned: StoredValue::default() }
    }

    /// If it does not allow the shot, it says why.
    pub fn allows(self, cell: Cell) -> bool {
        let scene = self.scene.get_untracked();
        let occasion = (cell, scene.chart.reports.len());
        let reason = if scene.chart.report_at(cell).is_some() {
            explain_in(BATTLESHIP, &Refusal::AlreadyFired(cell).why())
        } else if scene.is_clear_water(cell) && !self.questioned.read_value().contains(&occasion) {
            self.questioned.write_value().push(occasion);
            t!("shot-at-clear-water", cell = cell_name(cell))
        } else {
            return true;
        };
        self.feedback.refuse(cell, reason);
        false
    }
}
