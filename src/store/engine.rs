//! Questions for the engine, and its answers as Rust types.

use std::rc::Rc;

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_engine::protocol::{Ask, Explained, Question};
use serde::de::DeserializeOwned;

use super::AppStore;
use crate::browser::worker::{Computer, Reply};
use crate::words::{explain_in, t};

/// A little under a second, to leave time for the answer to come back.
pub const THINKING_MS: u32 = 900;
/// A grade has no deadline, so a slow device may need this much more time for one.
const GRADING_MS: u32 = 12_000;

/// A question that is on its way. Dropping it withdraws it, so no answer outlives its asker.
struct PendingRequest {
    computer: Rc<dyn Computer>,
    ticket: u32,
}

impl PendingRequest {
    fn send(computer: Rc<dyn Computer>, question: &Question, reply: Reply) -> Self {
        let line =
            serde_json::to_string(question).expect("a question holds nothing that JSON cannot");
        let more_ms = if question.ask == Ask::Grade { Some(GRADING_MS) } else { question.think };
        Self { ticket: computer.ask(line, more_ms.unwrap_or(0), reply), computer }
    }
}

impl Drop for PendingRequest {
    fn drop(&mut self) {
        self.computer.withdraw(self.ticket);
    }
}

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub reason: String,
    /// The engine never heard the question, so asking again may help.
    pub can_retry: bool,
}

type Answer<T> = Result<Explained<T>, Failure>;

/// The engine's answer to a question that may change.
///
/// Unlike a resource, it never shows the answer to an earlier question, and it stops a search that
/// is no longer wanted.
pub struct EngineQuery<T> {
    question: Memo<Option<Question>>,
    latest: RwSignal<Option<(Question, Answer<T>)>>,
}

impl<T> Clone for EngineQuery<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for EngineQuery<T> {}

impl<T: DeserializeOwned + Clone + Send + Sync + 'static> EngineQuery<T> {
    /// Asks the coach, whenever there is a question.
    pub fn new(question: impl Fn() -> Option<Question> + Send + Sync + 'static) -> Self {
        let coach = AppStore::from_context().platform.read_value().coach.clone();
        Self::asking(coach, Memo::new(move |_| question()))
    }

    pub(super) fn asking(computer: Rc<dyn Computer>, question: Memo<Option<Question>>) -> Self {
        let (latest, retry) = (RwSignal::new(None), Trigger::new());
        let (query, app) = (Self { question, latest }, AppStore::from_context());
        let retry_if_failed =
            move |_: &_, _: Option<&_>, _| query.failure().map(|_| retry.notify());
        Effect::watch(move || app.retry.track(), retry_if_failed, false);
        let pending = StoredValue::new_local(None);
        Effect::new(move || {
            retry.track();
            pending.set_value(None);
            latest.set(None);
            let Some(asked) = question.get() else { return };
            let (about, game) = (asked.clone(), GameId::of(asked.game));
            let reply = Box::new(move |line| {
                latest.try_set(Some((about, read_answer(line, game))));
            });
            pending.set_value(Some(PendingRequest::send(computer.clone(), &asked, reply)));
        });
        query
    }

    /// `None` while there is no question, and until the current one is answered.
    pub fn result(self) -> Option<Answer<T>> {
        let (question, latest) = (self.question.read(), self.latest.read());
        let (about, answer) = latest.as_ref()?;
        (question.as_ref() == Some(about)).then(|| answer.clone())
    }

    pub fn answer(self) -> Option<T> {
        Some(self.result()?.ok()?.answer)
    }

    /// The answer's reason, in words.
    pub fn explanation(self) -> Option<String> {
        let (why, game) = (self.result()?.ok()?.why?, self.question.read().as_ref()?.game);
        Some(explain_in(GameId::of(game), &why))
    }

    pub fn failure(self) -> Option<Failure> {
        self.result()?.err()
    }
}

fn read_answer<T: DeserializeOwned>(line: Option<String>, game: GameId) -> Answer<T> {
    let line =
        line.ok_or_else(|| Failure { reason: t!("computer-cannot-start"), can_retry: true })?;
    Explained::from_json(&line)
        .map_err(|why| Failure { reason: explain_in(game, &why), can_retry: false })
}
