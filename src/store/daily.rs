//! What the daily fleet and the daily puzzle share: the date on show, and the streak.

use leptos::prelude::*;
use quadrille_study::puzzles::{DailyPuzzles, Progress};
use quadrille_table::battleship::Daily;
use quadrille_table::{Date, OnceADay, Streak};

use super::AppStore;
use crate::browser::clock;

/// The date that a daily's page shows. At midnight it moves on, unless its try has begun.
#[derive(Clone, Copy)]
pub struct DailyDate {
    pub today: Memo<Date>,
    pub shown: Memo<Date>,
    /// The other date within reach, if there is one.
    pub other: Memo<Option<Date>>,
    chosen: RwSignal<Date>,
}

impl DailyDate {
    /// `tries` reads them from a signal.
    pub fn new<T: OnceADay>(tries: impl Fn() -> T + Send + Sync + 'static) -> Self {
        let today = clock::follow_date();
        let chosen = RwSignal::new(untrack(&tries).date_to_show(today.get_untracked()));
        let open = Memo::new(move |_| tries().open_dates(today.get()));
        let shown =
            Memo::new(
                move |_| {
                    if open.read().contains(&chosen.get()) { chosen.get() } else { today.get() }
                },
            );
        // A date that the clock chose must outlast the next midnight too.
        Effect::new(move || chosen.set(shown.get()));
        let other = Memo::new(move |_| open.get().into_iter().find(|&date| date != shown.get()));
        Self { today, shown, other, chosen }
    }

    pub fn choose(self, date: Date) {
        self.chosen.set(date);
    }
}

/// Either the daily fleet or any daily puzzle keeps it going.
pub fn daily_streak() -> Signal<Streak> {
    let app = AppStore::from_context();
    let fleets = app.open::<Daily>(Daily::NAME);
    let puzzles = app.open::<DailyPuzzles>(DailyPuzzles::NAME);
    let progress = app.open::<Progress>(Progress::NAME);
    Signal::derive(move || Streak {
        done: [fleets.read().sunk(), puzzles.read().solved()].concat(),
        unfinished: [fleets.read().unfinished_dates(), progress.read().unfinished_dates()].concat(),
    })
}
