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

impl Annotations {
    /// Only a frame round some moves.
    pub fn framing(cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { marks: Vec::new(), best: cells.into_iter().collect() }
    }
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
    /// The seat whose knowledge may be used, if there is one just now.
    pub advised: Memo<Option<Seat>>,
    pub is_hinting: Memo<bool>,
    hint_asked_at: RwSignal<Option<Moment>>,
    advice: EngineQuery<Advice>,
}

impl Coach {
    pub fn new(store: GameStore, advised: Memo<Option<Seat>>) -> Self {
        let (shows_view, hint_asked_at) = (store.shows_view, RwSignal::new(None));
        let is_hinting = Memo::new(move |_| *hint_asked_at.read() == Some(moment(&store.table())));
        let advice = EngineQuery::new(move || {
            let seat = advised.get().filter(|_| shows_view.get() || is_hinting.get())?;
            let table = store.table();
            let mut question = table.question(Ask::Advise, seat);
            // Odds are counted exactly, so they have no deadline.
            question.ms = (!table.variant().has_secrets()).then_some(THINKING_MS);
            table.outcome().is_none().then_some(question)
        });
        let coach = Self { store, advised, is_hinting, hint_asked_at, advice };
        coach.follow_advice();
        coach
    }

    fn follow_advice(self) {
        let (store, advice) = (self.store, self.advice);
        // Advice on an empty board counts once that very game begins, so its id is remembered.
        Effect::new(move |advised_game: Option<Option<u64>>| {
            let id = store.table().id();
            let advised_game = advice.answer().map(|_| id).or(advised_game.flatten());
            if advised_game == Some(id) && store.table().would_count_help() {
                store.update(Table::accept_help);
            }
            advised_game
        });
        // A hint goes with its position, even if another tab has moved. Undo must not bring it back.
        Effect::new(move || {
            if !self.is_hinting.get() {
                self.hint_asked_at.set(None);
                store.app.announcer.withdraw_hint();
            }
        });
        Effect::new(move || {
            self.hint_asked_at.track();
            if let Some(reason) = advice.explanation().filter(|_| self.is_hinting.get()) {
                store.app.announcer.hint(reason);
            }
        });
        // The view's legend stands where a message would.
        let make_room = move |&shows: &bool, _: Option<&_>, _| {
            shows.then(|| store.app.announcer.clear_message());
        };
        Effect::watch(move || store.shows_view.get(), make_room, false);
        Effect::new(move || {
            if let Some(failure) = advice.failure() {
                store.app.announcer.refuse(failure.reason);
                self.store.shows_view.set(false);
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
            marks: if self.store.shows_view.get() { advice.marks } else { Vec::new() },
            best: if self.is_hinting.get() { advice.best } else { Vec::new() },
        }
    }
}
