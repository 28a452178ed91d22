//! One puzzle in play: the player's moves, and the engine's rulings on them.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::protocol::{Grade, Ruling, Solution, Trial, Value};
use quadrille_study::puzzles::{Attempt, Ending, Event};
use quadrille_table::Transcript;

use super::playback::Playback;
use crate::components::lines::Look;
use crate::store::{AppStore, EngineQuery, Failure, Feedback, schedule};
use crate::words::t;

/// How long a refutation stays on the board.
const REFUTATION_MS: u32 = 1700;

/// A move that is on the board but not in the attempt.
#[derive(Clone, PartialEq)]
pub(super) enum Detour {
    AwaitsRuling(Cell),
    Refuted(Cell, Trial),
}

/// A move that misses the goal.
pub(super) struct Miss {
    pub(super) cell: Cell,
    pub(super) trial: Trial,
    /// It is proved to win, only not as the goal asks.
    pub(super) wins_anyway: bool,
}

/// What the player has asked the engine to give away.
#[derive(Clone, Copy, PartialEq)]
pub enum Help {
    Hint,
    Solution,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub app: AppStore,
    pub look: &'static dyn Look,
    pub attempt: Memo<Attempt>,
    pub playback: Playback,
    /// From the puzzle's start.
    pub solution: EngineQuery<Solution>,
    pub(super) feedback: Feedback,
    pub(super) detour: RwSignal<Option<Detour>>,
    /// The move that a hint has pointed to.
    pub(super) hinted: RwSignal<Option<Cell>>,
    on_event: Callback<Event>,
    help: RwSignal<Option<Help>>,
    trial: EngineQuery<Trial>,
    /// Of a refuted move, which may still win.
    grade: EngineQuery<Grade>,
    /// From the position reached, once help is asked for.
    way_on: EngineQuery<Solution>,
}

impl Solver {
    /// The caller keeps the attempt, which stays at one puzzle, and adds each event to it.
    pub fn new(look: &'static dyn Look, attempt: Memo<Attempt>, on_event: Callback<Event>) -> Self {
        let app = AppStore::from_context();
        let from_start = Attempt::new(attempt.get_untracked().puzzle, None).question(None);
        let (detour, help) = (RwSignal::new(None), RwSignal::new(None));
        let wanted = Memo::new(move |_| {
            let beyond = detour.read().as_ref().map(Detour::moves).unwrap_or_default();
            [attempt.read().moves.as_slice(), &beyond].concat()
        });
        let feedback = Feedback::new(app.announcer);
        let game_after = move |moves: &[Cell]| attempt.read_untracked().game_after(moves);
        let solver = Self {
            app,
            look,
            attempt,
            playback: Playback::new(wanted, look, feedback, game_after),
            feedback,
            detour,
            hinted: RwSignal::new(None),
            solution: EngineQuery::new(move || Some(from_start.clone())),
            on_event,
            help,
            trial: EngineQuery::new(move || match detour.get()? {
                Detour::AwaitsRuling(cell) => Some(attempt.read_untracked().question(Some(cell))),
                Detour::Refuted(..) => None,
            }),
            grade: EngineQuery::new(move || match detour.get()? {
                Detour::Refuted(cell, _) => attempt.read_untracked().question_after_miss(cell),
                Detour::AwaitsRuling(_) => None,
            }),
            way_on: EngineQuery::new(move || {
                help.get().map(|_| attempt.read_untracked().question(None))
            }),
        };
        Effect::watch(
            move || solver.trial.answer(),
            move |trial, _, _| trial.clone().map(|trial| solver.take_ruling(trial)),
            false,
        );
        Effect::watch(
            move || solver.way_on.answer(),
            move |way, _, _| way.clone().map(|way| solver.take_help(way.line)),
            false,
        );
        solver.take_back_when_refuted();
        solver.drop_plans_when_overtaken();
        solver
    }

    pub fn is_players_turn(self) -> bool {
        let is_idle = self.detour.read().is_none() && self.help.read().is_none();
        is_idle && self.playback.is_caught_up.get() && self.attempt.read().ending.is_none()
    }

    /// How the attempt ended, once its last move is on the board.
    pub fn ending(self) -> Option<Ending> {
        self.attempt.read().ending.filter(|_| self.playback.is_caught_up.get())
    }

    /// The game on show. Once the attempt is over, the player may go back to a `step` of it.
    pub fn game(self, step: Option<usize>) -> Transcript {
        let shown = self.playback.shown.read();
        let step = step.filter(|_| self.ending().is_some()).unwrap_or(usize::MAX);
        self.attempt.read().game_after(&shown[..step.min(shown.len())])
    }

    pub fn play(self, cell: Cell) {
        let game = self.attempt.with_untracked(|attempt| attempt.game_after(&attempt.moves));
        if untrack(|| self.is_players_turn()) && self.feedback.try_move(game, cell).is_some() {
            self.detour.set(Some(Detour::AwaitsRuling(cell)));
            self.playback.show(cell);
        }
    }

    pub fn ask_for(self, help: Help) {
        self.help.set(Some(help));
    }

    pub fn failure(self) -> Option<Failure> {
        self.solution.failure().or_else(|| self.trial.failure()).or_else(|| self.way_on.failure())
    }

    /// The refuted move, once its refutation is on the board and its worth is known.
    pub(super) fn miss(self) -> Option<Miss> {
        let Detour::Refuted(cell, trial) = self.detour.get()? else { return None };
        let is_graded = self.attempt.read().question_after_miss(cell).is_some();
        let wins_anyway = is_graded
            && self.grade.result()?.is_ok_and(|grade| grade.answer.played.value == Value::Win);
        self.playback.is_caught_up.get().then_some(Miss { cell, trial, wins_anyway })
    }

    fn take_ruling(self, trial: Trial) {
        let Some(Detour::AwaitsRuling(cell)) = self.detour.get_untracked() else { return };
        let refuted = Detour::Refuted(cell, trial.clone());
        self.on_event.run(match trial.ruling {
            Ruling::Solved => Event::End(Ending::Solved, refuted.moves()),
            Ruling::Right => Event::Right(refuted.moves()),
            Ruling::Missed | Ruling::NoFour => Event::Wrong,
        });
        self.detour.set((!trial.ruling.is_right()).then_some(refuted));
    }

    fn take_help(self, line: Vec<Cell>) {
        match (self.help.write().take(), line.first().copied()) {
            (Some(Help::Hint), Some(cell)) => {
                if self.hinted.write().replace(cell) != Some(cell) {
                    self.on_event.run(Event::Hint);
                }
                self.app.announcer.hint(t!("puzzle-hint", cell = cell.to_string()));
            }
            (Some(Help::Solution), Some(_)) => self.on_event.run(Event::End(Ending::Shown, line)),
            (None, _) | (_, None) => {}
        }
    }

    fn take_back_when_refuted(self) {
        schedule(move || self.miss().map(|_| (REFUTATION_MS, move || self.detour.set(None))));
    }

    /// A hint or a detour belongs to one position, which another tab may also leave.
    fn drop_plans_when_overtaken(self) {
        let reached = Memo::new(move |_| self.attempt.read().moves.clone());
        let drop_plans = move |_: &_, _: Option<&_>, _| {
            self.hinted.set(None);
            self.detour.set(None);
            self.help.set(None);
        };
        Effect::watch(move || reached.get(), drop_plans, false);
    }
}

impl Detour {
    fn moves(&self) -> Vec<Cell> {
        match self {
            Self::AwaitsRuling(cell) => vec![*cell],
            Self::Refuted(cell, trial) => [&[*cell], trial.reply.as_slice()].concat(),
        }
    }
}
