use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use quadrille_engine::{Cell, GameId};
use quadrille_table::Transcript;

use super::Announcer;
use crate::browser::sound::Sound;
use crate::words::explain_in;

/// With the stylesheet's fade after it, the red is gone within a second.
const FLASH_MS: u32 = 650;

/// How a grid answers a choice: a move is told, and a refused cell flashes and is explained.
#[derive(Clone, Copy)]
pub struct Feedback {
    pub announcer: Announcer,
    refused: RwSignal<Option<Cell>>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Feedback {
    pub fn new(announcer: Announcer) -> Self {
        Self { announcer, refused: RwSignal::new(None), timer: StoredValue::new_local(None) }
    }

    /// The cell that is flashing.
    pub fn refused(self) -> Signal<Option<Cell>> {
        self.refused.into()
    }

    /// The game after a move, unless the rules refuse it.
    pub fn try_move(self, mut game: Transcript, cell: Cell) -> Option<Transcript> {
        let played = game.record.play(cell);
        match played {
            Ok(()) => self.announcer.clear_message(),
            Err(refusal) => {
                self.refuse(cell, explain_in(GameId::of(game.variant()), &refusal.why()))
            }
        }
        played.is_ok().then_some(game)
    }

    pub fn tell(self, (words, sound): (String, Sound)) {
        self.stop_flashing();
        self.announcer.tell_move(words, sound);
    }

    pub fn refuse(self, cell: impl Into<Option<Cell>>, reason: String) {
        if let Some(cell) = cell.into() {
            self.flash(cell);
        }
        self.announcer.refuse(reason);
    }

    pub fn flash(self, cell: Cell) {
        self.refused.set(Some(cell));
        self.timer.set_value(Some(Timeout::new(FLASH_MS, move || self.stop_flashing())));
    }

    pub fn stop_flashing(self) {
        self.refused.maybe_update(|cell| cell.take().is_some());
    }
}
