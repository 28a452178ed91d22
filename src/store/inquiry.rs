//! Questions for a computer. Dropping one withdraws it, so no answer outlives its asker.

use std::rc::Rc;

use leptos::prelude::*;
use quadrille_engine::protocol::Question;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Computer, Suite};
use crate::browser::json;
use crate::reactive::{effect, memo};

/// A little under a second, to leave time for the answer to come back.
pub(super) const THINKING_MS: u32 = 900;

/// The engine's answer as JSON, or why there is none.
pub(crate) type Answer = Result<Value, String>;

pub(super) struct Inquiry {
    computer: Rc<dyn Computer>,
    ticket: u32,
}

impl Drop for Inquiry {
    fn drop(&mut self) {
        self.computer.withdraw(self.ticket);
    }
}

pub(super) fn ask(
    computer: Rc<dyn Computer>,
    question: &Question,
    then: Box<dyn FnOnce(Answer)>,
) -> Inquiry {
    let line = serde_json::to_string(question).expect("a question holds nothing that JSON cannot");
    let reply = Box::new(|line: Option<String>| {
        then(match line.map(|line| json::parse(&line)).filter(Value::is_object) {
            None => Err(
                "The computer cannot start. Your game is kept: check the connection and try again."
                    .into(),
            ),
            Some(answer) => answer["error"].as_str().map(str::to_owned).map_or(Ok(answer), Err),
        });
    });
    Inquiry { ticket: computer.ask(line, reply), computer }
}

pub(crate) fn read<T: DeserializeOwned>(value: &Value) -> Option<T> {
    T::deserialize(value).ok()
}

/// The coach's answer to a question that may change. It is `None` while there is no question, and
/// until the current one is answered.
#[derive(Clone, Copy)]
pub(crate) struct Consultation {
    question: Signal<Option<Question>>,
    latest: RwSignal<Option<(Question, Answer)>>,
}

impl Consultation {
    pub(crate) fn new(question: impl Fn() -> Option<Question> + Send + Sync + 'static) -> Self {
        Self::following(memo(question))
    }

    fn following(question: Signal<Option<Question>>) -> Self {
        let (suite, latest) = (Suite::current(), RwSignal::new(None));
        let open = StoredValue::new_local(None);
        effect(move || {
            open.set_value(None);
            let Some(asked) = question.get() else { return };
            let about = asked.clone();
            let then = Box::new(move |answer| latest.set(Some((about, answer))));
            open.set_value(Some(ask(suite.coach.get_value(), &asked, then)));
        });
        Self { question, latest }
    }

    pub(crate) fn answer(self) -> Option<Answer> {
        let (question, latest) = (self.question.read(), self.latest.read());
        let (about, answer) = latest.as_ref()?;
        (question.as_ref() == Some(about)).then(|| answer.clone())
    }

    pub(crate) fn value(self) -> Option<Value> {
        self.answer()?.ok()
    }

    pub(crate) fn failure(self) -> Option<String> {
        self.answer()?.err()
    }
}
