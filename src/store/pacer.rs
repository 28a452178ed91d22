//! When a computer moves. It thinks while its one timer runs, and plays once both are done.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use quadrille_engine::Seat;
use quadrille_engine::protocol::{Ask, PastGame};
use quadrille_table::{Speed, Table, Task};
use serde_json::Value;

use super::inquiry::{self, Answer, Inquiry, THINKING_MS};
use super::saved::Saved;
use super::{Experience, Suite};
use crate::reactive::on_change;

const COUNTDOWN_FROM: u8 = 3;
/// The tab that made the last move is expected to make the reply. Others wait this many pauses, in
/// case it has been closed.
const FOLLOWERS_PAUSES: u32 = 6;

/// How long the store waits.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// Before a computer's move.
    pub pause_ms: u32,
    /// For each step of the countdown.
    pub tick_ms: u32,
}

impl Pace {
    pub(super) const NATURAL: Self = Self { pause_ms: 500, tick_ms: 1000 };
}

#[derive(Default)]
struct Work {
    task: Option<Task>,
    timer: Option<Timeout>,
    inquiry: Option<Inquiry>,
    answer: Option<Value>,
    is_due: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Pacer {
    suite: &'static Suite,
    table: Saved<Table>,
    pub(super) experience: Option<&'static dyn Experience>,
    on_answer: Callback<(Task, Value)>,
    work: StoredValue<Work, LocalStorage>,
    /// Seconds until a computer opens, or 0.
    pub(crate) countdown: RwSignal<u8>,
    paused: RwSignal<bool>,
    /// The player is choosing in a dropdown or holding a ship, so the countdown waits.
    pub(crate) is_interrupted: RwSignal<bool>,
    /// The computer gave no move, and waits to be asked again.
    pub(crate) is_stalled: RwSignal<bool>,
}

/// A countdown and a game between two computers can be paused; a reply to a person cannot.
fn is_pausable(table: &Table) -> bool {
    table.task().is_some_and(|task| task.opens || table.people() == 0)
}

impl Pacer {
    pub(super) fn new(
        suite: &'static Suite,
        table: Saved<Table>,
        experience: Option<&'static dyn Experience>,
        on_answer: Callback<(Task, Value)>,
    ) -> Self {
        let is_expected = std::mem::take(&mut *suite.is_expected.write_value());
        let pacer = Self {
            suite,
            table,
            experience,
            on_answer,
            work: StoredValue::new_local(Work::default()),
            countdown: RwSignal::new(0),
            paused: RwSignal::new(!is_expected && is_pausable(&table.peek())),
            is_interrupted: RwSignal::new(false),
            is_stalled: RwSignal::new(false),
        };
        // Moving a ship restarts the countdown, like any other change of setting.
        let needs = move || {
            let table = table.read();
            (table.task(), Seat::BOTH.map(|seat| table.draft(seat)))
        };
        on_change(needs, move || pacer.begin());
        on_change(move || pacer.is_held(), move || pacer.wind());
        pacer
    }

    pub(crate) fn can_pause(self) -> bool {
        is_pausable(&self.table.read())
    }

    pub(crate) fn is_paused(self) -> bool {
        self.paused.get() && self.can_pause()
    }

    fn is_held(self) -> bool {
        self.is_paused() || (self.is_interrupted.get() && self.countdown.get() > 0)
    }

    pub(crate) fn set_paused(self, paused: bool) {
        self.paused.set(paused);
    }

    /// Holds what nobody has just asked for, such as a game that comes back.
    pub(super) fn pause_if_possible(self) {
        self.paused.set(is_pausable(&self.table.peek()));
    }

    pub(crate) fn start_now(self) {
        self.paused.set(false);
        self.countdown.set(1);
        self.ring();
    }

    /// Drops whatever was under way, and starts on what the table needs now.
    pub(crate) fn begin(self) {
        self.work.set_value(Work::default());
        self.is_stalled.set(false);
        let task = self.table.peek().task();
        self.countdown.set(if task.as_ref().is_some_and(|task| task.opens) {
            COUNTDOWN_FROM
        } else {
            0
        });
        let Some(task) = task else { return };
        if self.table.is_foreign() {
            self.pause_if_possible();
        }
        let mut question = task.question.clone();
        question.ms = Some(THINKING_MS);
        question.history = self.history(question.touching);
        let (is_due, asked) = (question.ask == Ask::Fleet, task.clone());
        self.work.set_value(Work { task: Some(task), is_due, ..Work::default() });
        let inquiry = inquiry::ask(
            self.suite.player.get_value(),
            &question,
            Box::new(move |answer| self.hear(&asked, answer)),
        );
        self.work.write_value().inquiry = Some(inquiry);
        self.wind();
    }

    /// Earlier games count only where one person is playing a computer.
    pub(super) fn history(self, touching: bool) -> Vec<PastGame> {
        let experience = self.experience.filter(|_| self.table.peek().only_person().is_some());
        experience.map(|experience| experience.history(touching)).unwrap_or_default()
    }

    fn wind(self) {
        let is_waiting = self.work.with_value(|work| work.task.is_some() && !work.is_due)
            && !untrack(|| self.is_held());
        self.work.write_value().timer =
            is_waiting.then(|| Timeout::new(self.wait_ms(), move || self.ring()));
        self.land();
    }

    fn wait_ms(self) -> u32 {
        let Pace { pause_ms, tick_ms } = self.suite.pace;
        match (self.table.peek().people(), self.suite.settings.peek().speed) {
            _ if self.countdown.get_untracked() > 0 => tick_ms,
            (0, Speed::Slow) => pause_ms * 3,
            (0, Speed::Fast) => pause_ms / 5,
            (1, _) if self.table.is_foreign() => pause_ms * FOLLOWERS_PAUSES,
            _ => pause_ms,
        }
    }

    fn ring(self) {
        let left = self.countdown.get_untracked().saturating_sub(1);
        self.countdown.set(left);
        self.work.write_value().is_due = left == 0;
        self.wind();
    }

    fn hear(self, asked: &Task, answer: Answer) {
        match answer {
            _ if self.work.read_value().task.as_ref() != Some(asked) => {}
            Ok(answer) => {
                self.work.write_value().answer = Some(answer);
                self.land();
            }
            Err(reason) => self.stall(reason),
        }
    }

    pub(super) fn stall(self, reason: String) {
        self.is_stalled.set(true);
        self.suite.voice.refuse(reason);
    }

    fn land(self) {
        let is_paused = untrack(|| self.is_paused());
        let mut work = self.work.write_value();
        let is_due = work.is_due;
        let task = work
            .task
            .clone()
            .filter(|task| is_due && (!is_paused || task.question.ask == Ask::Fleet));
        let ready = task.and_then(|task| Some((task, work.answer.take()?)));
        drop(work);
        if let Some(ready) = ready {
            self.on_answer.run(ready);
        }
    }
}
