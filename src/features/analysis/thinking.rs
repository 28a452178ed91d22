//! Thought in short spells. The worker remembers each for the next, and is soon free for a move.

use leptos::prelude::*;
use quadrille_engine::protocol::{Advice, Ask, Question};

use super::store::AnalysisStore;
use crate::browser::{clock, dom};
use crate::store::{EngineQuery, page_signal};

/// The first is the shortest, so that there is soon something to show. The last is repeated.
const SPELLS_MS: [u32; 3] = [200, 400, 800];
/// About five minutes, by when the engine's tables have long been full.
const MOST_SPELLS: usize = 400;
/// More than a move in a game has.
const MEGABYTES: u32 = 64;

/// The latest that is known of a position.
#[derive(Clone)]
struct Thought {
    position: Question,
    advice: Advice,
    /// The number of the next spell, unless there is no more to learn.
    next: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Thinking {
    pub is_paused: RwSignal<bool>,
    pub is_busy: Memo<bool>,
    pub advice: Memo<Option<Advice>>,
    pub query: EngineQuery<Advice>,
}

fn length_ms(spell: usize) -> u32 {
    SPELLS_MS[spell.min(SPELLS_MS.len() - 1)]
}

impl Thinking {
    pub fn new(store: AnalysisStore) -> Self {
        let position = Memo::new(move |_| {
            let record = &store.game.read().record;
            let seat = record.turn().filter(|_| !store.is_setting_up.get())?;
            Some(record.question(Ask::Advise, seat))
        });
        let (is_paused, is_hidden) = (page_signal("engine paused", false), dom::follow_hidden());
        let latest = RwSignal::new(None::<Thought>);
        let thought =
            move || latest.get().filter(|it| position.read().as_ref() == Some(&it.position));
        let spell = move || thought().map_or(Some(0), |thought| thought.next);
        let question = Memo::new(move |_| {
            let mut question = position.get().filter(|_| !is_paused.get() && !is_hidden.get())?;
            let spell = spell()?;
            (question.think, question.megabytes) = (Some(length_ms(spell)), Some(MEGABYTES));
            // Advice uses no chance, but this makes each spell a new question.
            question.seed = spell as u64;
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
            let (Some(advice), Some(position), Some(spell)) =
                (query.answer(), position.get(), untrack(spell))
            else {
                return;
            };
            // The engine answers early only when it has finished with the position.
            let taken_ms = clock::now().saturating_sub(asked_at.get_value());
            let goes_on = taken_ms >= u64::from(length_ms(spell) / 4) && spell < MOST_SPELLS;
            // A spell may end before it has climbed back to the depth of the last.
            let is_deeper = |known: &Advice| advice.depth.is_some() && known.depth > advice.depth;
            let known = untrack(thought).map(|thought| thought.advice).filter(is_deeper);
            let advice = known.unwrap_or(advice);
            latest.set(Some(Thought { position, advice, next: goes_on.then_some(spell + 1) }));
        });
        Self {
            is_paused,
            is_busy: Memo::new(move |_| question.read().is_some() && query.failure().is_none()),
            advice: Memo::new(move |_| thought().map(|thought| thought.advice)),
            query,
        }
    }
}
