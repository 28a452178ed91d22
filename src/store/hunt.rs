use leptos::prelude::*;
use quadrille_engine::battleship::{Chart, Fleet};
use quadrille_engine::{Cell, Game, Position, Refusal, Seat};
use quadrille_table::{Date, Entry, Posting, Transcript};

use super::{Flash, Locker, Suite, commentary};
use crate::browser::clock;
use crate::reactive::memo;

/// The fleet that a lone hunter is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Quarry {
    Daily(Date),
    Challenge(Fleet),
}

/// The store for a hunt. It has no seats and no timer, since nobody fires back.
#[derive(Clone, Copy)]
pub(crate) struct HuntStore {
    suite: &'static Suite,
    locker: &'static Locker,
    quarry: Quarry,
    pub(crate) game: Signal<Transcript>,
    pub(crate) refused: Flash,
}

impl HuntStore {
    pub(crate) fn new(quarry: Quarry) -> Self {
        let (suite, locker) = (Suite::current(), Locker::open());
        let game = memo(move || match quarry {
            Quarry::Daily(date) => locker.daily.read().game(date),
            Quarry::Challenge(fleet) => locker.challenges.read().game(fleet),
        });
        Self { suite, locker, quarry, game, refused: Flash::new() }
    }

    pub(crate) fn chart(&self) -> Chart {
        match self.game.read().record.position() {
            Position::Hunt(hunt) => hunt.view(Seat::First),
            _ => Chart::default(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.read().record.outcome().is_some()
    }

    pub(crate) fn fire(&self, cell: Cell) {
        if self.is_over() {
            return;
        }
        let mut fired = Ok(());
        match self.quarry {
            Quarry::Daily(date) => {
                self.locker.daily.change(&mut |daily| fired = daily.fire(date, cell))
            }
            Quarry::Challenge(fleet) => {
                self.locker.challenges.change(&mut |sent| fired = sent.fire(fleet, cell))
            }
        }
        match fired {
            Ok(()) => self.tell_shot(),
            Err(Refusal::GameOver) => self.suite.voice.refuse("You have already sunk this fleet."),
            Err(refusal) => {
                self.refused.show(cell);
                self.suite.voice.refuse(refusal.to_string());
            }
        }
    }

    fn tell_shot(&self) {
        let game = self.game.get_untracked();
        let (words, sound) = commentary::tell(&game, game.record.moves().len() - 1);
        self.refused.clear();
        self.suite.voice.tell_move(words, sound);
        if game.record.outcome().is_some() {
            let entry = Entry { id: self.suite.roll(), at: clock::now(), assisted: false, game };
            let posting = Posting::Add(Box::new(entry));
            self.suite.results().change(&mut |results| results.post(&posting));
        }
    }
}
