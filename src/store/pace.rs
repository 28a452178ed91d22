//! How long a reply waits, and the timer that it waits on.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Before a reply, in a game, a lesson or a puzzle.
    pub pause_ms: u32,
    /// For each step of the countdown.
    pub tick_ms: u32,
}

impl Pace {
    pub(super) const NATURAL: Self = Self { pause_ms: 500, tick_ms: 1000 };
}

/// Takes the step that `next` gives, after its delay in milliseconds. Whenever something that `next`
/// has read changes, that step is called off and `next` is asked again.
pub fn schedule<Step: FnOnce() + 'static>(next: impl Fn() -> Option<(u32, Step)> + 'static) {
    let timer = StoredValue::new_local(None);
    Effect::new(move || timer.set_value(next().map(|(delay, step)| Timeout::new(delay, step))));
}
