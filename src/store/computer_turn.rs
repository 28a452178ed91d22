//! When a computer moves. It thinks while its one timer runs, and is ready once both are done.

use leptos::prelude::*;
use quadrille_engine::hosting::Secret;
use quadrille_engine::protocol::{Hiding, PastGame, Turn};
use quadrille_engine::{Cell, Seat};
use quadrille_table::{Speed, Table, Task};

use super::{AppStore, EngineQuery, Pace, Saved, THINKING_MS, schedule};

const COUNTDOWN_FROM: u8 = 3;
/// The tab that made the last move is expected to make the reply. Others wait this many pauses, in
/// case it has been closed.
const FOLLOWERS_PAUSES: u32 = 6;

/// How much longer a task's move must wait.
#[derive(Clone, PartialEq, Eq)]
struct Wait {
    task: Task,
    /// Seconds of a countdown, or else a single pause.
    steps: u8,
}

#[derive(Clone, Copy)]
pub struct ComputerTurn {
    table: Saved<Table>,
    task: Memo<Option<Task>>,
    hiding: EngineQuery<Hiding>,
    moving: EngineQuery<Turn>,
    wait: RwSignal<Option<Wait>>,
    paused: RwSignal<bool>,
    /// A countdown waits while the player is choosing in a dropdown or a sheet.
    pub is_player_choosing: RwSignal<bool>,
    /// And while they have a piece in hand.
    pub is_player_placing: RwSignal<bool>,
}

/// A countdown and a game between two computers can be paused; a reply to a person cannot.
fn is_pausable(table: &Table) -> bool {
    table.task().is_some_and(|task| task.opens || table.people() == 0)
}

/// A run of moves by one side is played briskly, unless each has a report to take in.
fn is_in_run(table: &Table) -> bool {
    let last_mover = table.record().and_then(|record| record.movers().last().copied());
    last_mover == table.turn() && !table.variant().has_secrets()
}

impl ComputerTurn {
    pub(super) fn new(app: AppStore, table: Saved<Table>, history: Signal<Vec<PastGame>>) -> Self {
        let task = Memo::new(move |_| table.read().task());
        let question = move |is_hiding: bool| {
            Memo::new(move |_| {
                let mut question =
                    task.get().filter(|task| task.is_hiding() == is_hiding)?.question;
                (question.ms, question.history) = (Some(THINKING_MS), history.get());
                Some(question)
            })
        };
        let player = app.platform.read_value().player.clone();
        let is_expected = std::mem::take(&mut *app.is_game_expected.write_value());
        let turn = Self {
            table,
            task,
            hiding: EngineQuery::asking(player.clone(), question(true)),
            moving: EngineQuery::asking(player, question(false)),
            wait: RwSignal::new(None),
            paused: RwSignal::new(!is_expected && is_pausable(&table.read_untracked())),
            is_player_choosing: RwSignal::new(false),
            is_player_placing: RwSignal::new(false),
        };
        Effect::new(move || app.is_game_running.set_value(!turn.paused.get()));
        on_cleanup(move || _ = app.is_game_running.try_set_value(false));
        turn.restart_wait_on_change();
        turn.run_timer(app);
        turn
    }

    fn restart_wait_on_change(self) {
        // Rearranging a secret restarts the countdown, like any other change of setting.
        let drafts = Memo::new(move |_| Seat::BOTH.map(|seat| self.table.read().draft(seat)));
        Effect::watch(
            move || (self.task.get(), drafts.get()),
            move |(task, _), _, _| {
                let steps = |task: &Task| if task.opens { COUNTDOWN_FROM } else { 1 };
                let to_move = task.clone().filter(|task| !task.is_hiding());
                self.wait.set(to_move.map(|task| Wait { steps: steps(&task), task }));
                if task.is_some() && self.table.is_foreign() {
                    self.pause_if_possible();
                }
            },
            true,
        );
    }

    fn run_timer(self, app: AppStore) {
        let is_stopped = Memo::new(move |_| self.is_paused() || self.is_held());
        schedule(move || {
            let Wait { task, steps } =
                self.wait.get().filter(|wait| wait.steps > 0 && !is_stopped.get())?;
            let delay = self.step_ms(app, &task);
            Some((delay, move || self.wait.set(Some(Wait { task, steps: steps - 1 }))))
        });
    }

    fn step_ms(self, app: AppStore, task: &Task) -> u32 {
        let Pace { pause_ms, tick_ms } = app.pace();
        let table = self.table.read_untracked();
        let pause_ms = if is_in_run(&table) { pause_ms * 2 / 5 } else { pause_ms };
        match (table.people(), app.settings.read_untracked().speed) {
            _ if task.opens => tick_ms,
            (0, Speed::Slow) => pause_ms * 3,
            (0, Speed::Fast) => pause_ms / 5,
            (1, _) if self.table.is_foreign() => pause_ms * FOLLOWERS_PAUSES,
            _ => pause_ms,
        }
    }

    /// The secret that a computer has chosen, with the task that it answers.
    pub(super) fn ready_secret(self) -> Option<(Task, Secret)> {
        Some((self.task.get()?, self.hiding.answer()?.fleet))
    }

    /// A computer's move once it is due, with the task that it answers.
    pub(super) fn ready_move(self) -> Option<(Task, Vec<Cell>)> {
        let (task, wait) = (self.task.get()?, self.wait.get()?);
        let is_due = wait.task == task && wait.steps == 0 && !self.is_paused();
        Some((task, self.moving.answer().filter(|_| is_due)?.cells))
    }

    /// Seconds until a computer opens the game.
    pub fn countdown(self) -> Option<u8> {
        self.wait.get().filter(|wait| wait.task.opens && wait.steps > 0).map(|wait| wait.steps)
    }

    /// Whether the countdown is waiting for the player.
    pub fn is_held(self) -> bool {
        (self.is_player_choosing.get() || self.is_player_placing.get())
            && self.countdown().is_some()
    }

    pub fn hold_while(self, is_choosing: RwSignal<bool>) {
        Effect::new(move || self.is_player_choosing.set(is_choosing.get()));
    }

    pub fn can_pause(self) -> bool {
        is_pausable(&self.table.read())
    }

    pub fn is_paused(self) -> bool {
        self.paused.get() && self.can_pause()
    }

    pub fn set_paused(self, paused: bool) {
        self.paused.set(paused);
    }

    /// Holds what nobody has just asked for, such as a game that comes back.
    pub(super) fn pause_if_possible(self) {
        self.paused.set(is_pausable(&self.table.read_untracked()));
    }

    pub fn start_now(self) {
        self.paused.set(false);
        if let Some(wait) = self.wait.write().as_mut() {
            wait.steps = 0;
        }
    }

    /// Why the computer gave no answer. It then waits to be asked again.
    pub fn failure(self) -> Option<String> {
        Some(self.hiding.failure().or_else(|| self.moving.failure())?.reason)
    }
}
