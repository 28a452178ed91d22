//! Ends a game at the table when its time runs out.

use leptos::prelude::*;

use super::{GameStore, LiveGame, schedule};
use crate::browser::clock;
use crate::browser::sound::Sound;

pub(super) fn watch_clock(store: GameStore) {
    let read_clock = move || store.app.read_clock(store.game);
    // From here on this page times it, whichever page started it.
    Effect::new(move || untrack(read_clock));
    // A browser that coarsens its clocks may show no time passed, which changes nothing to follow.
    let has_rung = Trigger::new();
    let ring = move || {
        read_clock();
        has_rung.notify();
    };
    schedule(move || {
        has_rung.track();
        Some((store.table().running_dial()?.left(clock::moment()), ring))
    });

    let has_run_out = Memo::new(move |_| store.table().out_of_time().is_some());
    let tell = move |&has_run_out: &bool, _: Option<&_>, _| {
        if let Some(result) = store.standing().get_untracked().result.filter(|_| has_run_out) {
            store.feedback.tell((result.in_one_line(), Sound::End));
        }
    };
    Effect::watch(move || has_run_out.get(), tell, false);
}
