//! What Clever learns of the player from one game to the next.

use leptos::prelude::*;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_engine::protocol::{Ask, Habits, PastGame, Question};
use quadrille_table::Posting;
use quadrille_table::battleship::Memory;

use super::house_rules;
use crate::components::MessageLine;
use crate::components::ui::{Checkbox, Confirmed, Fold};
use crate::store::{AppStore, EngineQuery, Experience, Saved};
use crate::words::t;

#[derive(Clone, Copy)]
pub struct Learning {
    app: AppStore,
    memory: Saved<Memory>,
    /// The person's earlier games under the table's rules, unless learning is off.
    history: Memo<Vec<PastGame>>,
}

impl Learning {
    pub fn new() -> Self {
        let app = AppStore::from_context();
        let memory = app.open::<Memory>(Memory::NAME);
        let rules = Memo::new(move |_| house_rules(app.table(BATTLESHIP).read().variant()));
        let history = Memo::new(move |_| {
            if app.settings.read().learning {
                memory.read().history(rules.get())
            } else {
                Vec::new()
            }
        });
        Self { app, memory, history }
    }

    /// A fleet that is hidden from a friend may well be one that its owner has used before.
    fn may_show_habits(self) -> bool {
        !self.app.table(BATTLESHIP).read().has_secrets_at_stake()
    }

    pub fn experience(self) -> Experience {
        // Earlier games count only where one person is playing a computer.
        let applies = move || {
            self.app.table(BATTLESHIP).read().only_person().is_some() && self.may_show_habits()
        };
        let learn_from = move |posting: Posting| {
            if self.app.settings.read_untracked().learning && Memory::learns_from(&posting) {
                self.memory.update(|memory| memory.post(&posting));
            }
        };
        Experience {
            history: Signal::derive(
                move || if applies() { self.history.get() } else { Vec::new() },
            ),
            learn_from: Callback::new(learn_from),
        }
    }
}

/// What Clever has noticed, and the switches for its learning.
#[component]
pub fn LearningPanel(learning: Learning) -> impl IntoView {
    let Learning { app, memory, history } = learning;
    let (settings, announcer) = (app.settings, app.announcer.with_own_line());
    let habits = EngineQuery::<Habits>::new(move || {
        let mut question = Question::new(Ask::Habits, app.table(BATTLESHIP).read().variant());
        question.history = history.get();
        (!question.history.is_empty() && learning.may_show_habits()).then_some(question)
    });
    let explanation = move || match (settings.read().learning, history.read().is_empty()) {
        (false, _) => t!("learning-off"),
        (true, true) => t!("learning-nothing-yet"),
        (true, false) => t!("learning-sources"),
    };
    let forget = move || {
        memory.update(|memory| *memory = Memory::default());
        announcer.inform(t!("learning-forgotten"));
    };
    view! {
        <Fold title=t!("learning") aside=move || habits.explanation().unwrap_or_default()>
            <p>{explanation}</p>
            <Checkbox
                label=t!("learning-allow")
                checked=move || settings.read().learning
                on_change=move |learns| settings.update(|settings| settings.learning = learns)
            />
            <Confirmed
                label=t!("learning-forget")
                question=t!("learning-forget-question")
                consent=t!("learning-forget-consent")
                on_confirm=forget
            />
            <MessageLine announcer />
        </Fold>
    }
}

#[cfg(test)]
mod tests {
    use quadrille_engine::Seat;
    use quadrille_engine::battleship::Fleet;
    use quadrille_table::{Controller, Entry, Setting, Table};
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;
    use crate::stage::Stage;

    #[wasm_bindgen_test]
    async fn earlier_fleets_are_not_used_while_a_game_with_a_friend_can_be_taken_back() {
        let (stage, learning) = Stage::with(Learning::new, |_| ()).await;
        let (fleet, mut earlier) = (Fleet::random(1, true).into(), Table::new(BATTLESHIP, 1));
        earlier.arrange(fleet);
        earlier.hide(Seat::Second, fleet);
        let mut game = earlier.transcript().unwrap();
        game.resigned = Some(Seat::Second);
        let posting = Posting::Add(Box::new(Entry::new(1, 1, false, game)));
        learning.memory.update(|memory| memory.post(&posting));
        let known = || learning.experience().history.get_untracked().len();
        assert_eq!(known(), 1);

        stage.app.table(BATTLESHIP).update(|table| {
            table.change(Setting::Player(Seat::Second, Controller::Person), 2);
            table.arrange(fleet);
            table.reset(3);
        });
        assert_eq!(known(), 0);
    }
}
