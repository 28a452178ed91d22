//! Thought without end: the engine is asked again and again, each time for twice as long.

use leptos::prelude::*;
use quadrille_engine::protocol::{Advice, Ask, Question};

use super::store::AnalysisStore;
use crate::browser::clock;
use crate::store::EngineQuery;

const FIRST_MS: u32 = 250;
/// Longer thought is given more memory than a move in a game has.
const LONG_MS: u32 = 4_000;
const LONG_MEGABYTES: u32 = 64;

/// The latest that is known of a position.
#[derive(Clone)]
struct Thought {
    position: Question,
    advice: Advice,
    /// How long to think next, unless there is no more to learn.
    next_ms: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct Thinking {
    pub is_paused: RwSignal<bool>,
    pub is_busy: Memo<bool>,
    pub advice: Memo<Option<Advice>>,
    pub query: EngineQuery<Advice>,
}

impl Thinking {
    pub fn new(store: AnalysisStore) -> Self {
        let position = Memo::new(move |_| {
            let record = &store.game.read().record;
            let seat = record.turn().filter(|_| store.brush.get().is_none())?;
            Some(record.question(Ask::Advise, seat))
        });
        let (is_paused, latest) = (RwSignal::new(false), RwSignal::new(None::<Thought>));
        let thought =
            move || latest.get().filter(|it| position.read().as_ref() == Some(&it.position));
        let question = Memo::new(move |_| {
            let mut question = position.get().filter(|_| !is_paused.get())?;
            let ms = thought().map_or(Some(FIRST_MS), |thought| thought.next_ms)?;
            (question.think, question.megabytes) =
                (Some(ms), (ms >= LONG_MS).then_some(LONG_MEGABYTES));
            Some(question)
        });
        let asked_at = StoredValue::new(0);
        Effect::watch(
            move || question.track(),
            move |_, _, _| asked_at.set_value(clock::now()),
            true,
        );
        let query: EngineQuery<Advice> = EngineQuery::new(move || question.get());
        Effect::new(move || {
            let ms = question.read().as_ref().and_then(|question| question.think);
            if let (Some(advice), Some(position), Some(ms)) = (query.answer(), position.get(), ms) {
                // The engine answers early only when it has finished with the position.
                let was_early =
                    clock::now().saturating_sub(asked_at.get_value()) < u64::from(ms / 4);
                let next_ms = ms.checked_mul(2).filter(|_| !was_early);
                latest.set(Some(Thought { position, advice, next_ms }));
            }
        });
        Self {
            is_paused,
            is_busy: Memo::new(move |_| question.read().is_some() && query.failure().is_none()),
            advice: Memo::new(move |_| thought().map(|thought| thought.advice)),
            query,
        }
    }
}
