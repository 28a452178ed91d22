use leptos::prelude::*;
use quadrille_engine::protocol::{Advice, Ask, Mark, Question};
use quadrille_engine::{Cell, Seat, Variant};
use quadrille_table::Table;

use super::GameStore;
use super::inquiry::{Consultation, THINKING_MS, read};
use crate::reactive::{effect, memo};

/// What the coach writes on a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Annotations {
    pub(crate) marks: Vec<Mark>,
    pub(crate) best: Vec<Cell>,
}

/// Hints and the computer's view during play. It asks nothing until the player does.
#[derive(Clone, Copy)]
pub(crate) struct Coach {
    store: GameStore,
    pub(crate) shows_view: RwSignal<bool>,
    /// The game and move for which a hint was asked.
    hint_for: RwSignal<Option<(u64, Vec<Cell>)>>,
    advised: Signal<Option<Seat>>,
    advice: Consultation,
    belief: Consultation,
}

fn moment(table: &Table) -> (u64, Vec<Cell>) {
    (table.id(), table.moves().to_vec())
}

impl Coach {
    /// `advised` is the seat whose knowledge may be used, if there is one just now.
    pub(crate) fn new(store: GameStore, advised: Signal<Option<Seat>>) -> Self {
        let (shows_view, hint_for) = (RwSignal::new(false), RwSignal::new(None));
        let wants_hint = memo(move || *hint_for.read() == Some(moment(&store.table())));
        let about = move |ask: Ask, seat: Seat| -> Option<Question> {
            let table = store.table();
            let mut question = table.question(ask, seat);
            question.ms =
                Some(THINKING_MS).filter(|_| !matches!(question.game, Variant::Battleship(_)));
            table.turn().map(|_| question)
        };
        let advice = Consultation::new(move || {
            about(Ask::Advise, advised.get().filter(|_| shows_view.get() || wants_hint.get())?)
        });
        let belief = Consultation::new(move || {
            let rules = store.table().house_rules().filter(|_| shows_view.get())?;
            let mut question = about(Ask::Belief, advised.get()?.other())?;
            question.history = store.pacer.history(rules.touching);
            Some(question)
        });
        effect(move || {
            let (voice, is_hint) = (&store.suite.voice, wants_hint.get());
            match advice.answer() {
                Some(Ok(answer)) => {
                    if !store.peek().is_assisted() {
                        store.command(&mut Table::accept_help);
                    }
                    if is_hint {
                        voice.inform(answer["reason"].as_str().unwrap_or_default());
                    }
                }
                Some(Err(reason)) => {
                    voice.refuse(reason);
                    shows_view.set(false);
                    hint_for.set(None);
                }
                None => {}
            }
        });
        Self { store, shows_view, hint_for, advised, advice, belief }
    }

    pub(crate) fn can_hint(self) -> bool {
        let table = self.store.table();
        table.is_persons_turn() && self.advised.get() == table.turn()
    }

    pub(crate) fn hint(self) {
        match self.advice.value().filter(|_| self.is_hinting()) {
            Some(answer) => {
                self.store.suite.voice.inform(answer["reason"].as_str().unwrap_or_default())
            }
            None => self.store.suite.voice.message.set(super::Message::News("Thinking…".into())),
        }
        self.hint_for.set(Some(moment(&self.store.peek())));
    }

    pub(crate) fn is_hinting(self) -> bool {
        *self.hint_for.read() == Some(moment(&self.store.table()))
    }

    /// For the grid that the advised seat plays on.
    pub(crate) fn annotations(self) -> Annotations {
        let Some(advice) = self.advice.value().and_then(|value| read::<Advice>(&value)) else {
            return Annotations::default();
        };
        Annotations {
            marks: if self.shows_view.get() { advice.marks } else { Vec::new() },
            best: if self.is_hinting() { advice.best } else { Vec::new() },
        }
    }

    /// For the advised seat's own waters: where Clever believes its ships are.
    pub(crate) fn beliefs(self) -> Annotations {
        let marks = self.belief.value().and_then(|value| read(&value["marks"])).unwrap_or_default();
        Annotations { marks, best: Vec::new() }
    }
}
