use leptos::prelude::*;
use quadrille_engine::protocol::{Advice, Ask, Mark};
use quadrille_engine::{Cell, Seat};
use quadrille_table::Table;

use super::{EngineQuery, GameStore, Message, THINKING_MS};
use crate::words::t;

/// What the coach writes on a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    pub marks: Vec<Mark>,
    pub best: Vec<Cell>,
}

/// A game, by its id, and its moves so far.
type Moment = (u64, Vec<Cell>);

fn moment(table: &Table) -> Moment {
    (table.id(), table.moves().to_vec())
}

/// Hints and the computer's view during play. It asks nothing until the player does.
#[derive(Clone, Copy)]
pub struct Coach {
    store: GameStore,
    pub shows_view: RwSignal<bool>,
    /// The seat whose knowledge may be used, if there is one just now.
    pub advised: Memo<Option<Seat>>,
    pub is_hinting: Memo<bool>,
    hint_asked_at: RwSignal<Option<Moment>>,
    advice: EngineQuery<Advice>,
}

impl Coach {
    pub fn new(store: GameStore, advised: Memo<Option<Seat>>) -> Self {
        let (shows_view, hint_asked_at) = (RwSignal::new(false), RwSignal::new(None));
        let is_hinting = Memo::new(move |_| *hint_asked_at.read() == Some(moment(&store.table())));
        let advice = EngineQuery::new(move || {
            let seat = advised.get().filter(|_| shows_view.get() || is_hinting.get())?;
            let table = store.table();
            let mut question = table.question(Ask::Advise, seat);
            // Odds are counted exactly, so they have no deadline.
            question.ms = (!table.variant().has_secrets()).then_some(THINKING_MS);
            table.outcome().is_none().then_some(question)
        });
        let coach = Self { store, shows_view, advised, is_hinting, hint_asked_at, advice };
        coach.follow_advice();
        coach
    }

    fn follow_advice(self) {
        let (store, advice) = (self.store, self.advice);
        Effect::new(move || {
            if advice.answer().is_some() && !store.table().is_assisted() {
                store.update(Table::accept_help);
            }
        });
        // Or Undo would bring back a hint that nobody has asked for again.
        Effect::new(move || {
            if !self.is_hinting.get() {
                self.hint_asked_at.set(None);
            }
        });
        Effect::new(move || {
            self.hint_asked_at.track();
            if let Some(reason) = advice.explanation().filter(|_| self.is_hinting.get()) {
                store.app.announcer.inform(reason);
            }
        });
        Effect::new(move || {
            if let Some(failure) = advice.failure() {
                store.app.announcer.refuse(failure.reason);
                self.shows_view.set(false);
                self.hint_asked_at.set(None);
            }
        });
    }

    pub fn can_hint(self) -> bool {
        let table = self.store.table();
        table.is_persons_turn() && self.advised.get() == table.turn()
    }

    pub fn hint(self) {
        self.store.app.announcer.show(Message::News(t!("thinking")));
        self.hint_asked_at.set(Some(moment(&self.store.table_untracked())));
    }

    /// For the grid that the advised seat plays on.
    pub fn annotations(self) -> Annotations {
        let Some(advice) = self.advice.answer() else { return Annotations::default() };
        Annotations {
            marks: if self.shows_view.get() { advice.marks } else { Vec::new() },
            best: if self.is_hinting.get() { advice.best } else { Vec::new() },
        }
    }
}
