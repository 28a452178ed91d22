//! The bot in the editor, and what it has done. It lasts as long as the app, so that Back from a
//! review finds the results.

use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::protocol::Level;
use quadrille_study::bots::{Bot, Bots, Draft, Exercise, Fault};
use quadrille_table::format::Stored;

use super::by_hand::HandGame;
use super::player::Console;
use super::run::{self, End, Run, Terms};
use super::task::Task;
use super::wording;
use crate::store::{AppStore, Saved};

#[derive(Clone, Copy)]
pub struct BotStore {
    pub app: AppStore,
    pub saved: Saved<Bots>,
    pub draft: RwSignal<Draft>,
    /// All the bots, while storage has no room for them.
    unstored: RwSignal<Option<Bots>>,
    /// It came by link or file, and has not been run since.
    pub is_strangers: RwSignal<bool>,
    pub opponent: RwSignal<Level>,
    pub games: RwSignal<usize>,
    pub run: RwSignal<Option<Run>>,
    pub by_hand: RwSignal<Option<HandGame>>,
    pub console: Console,
    /// The line of the latest error, until the code changes.
    pub faulty_line: RwSignal<Option<usize>>,
    task: Task,
}

/// Elsewhere the computer may think for a second a move.
fn usual_games(game: GameId) -> usize {
    if game == TIC_TAC_TOE { 100 } else { 20 }
}

impl BotStore {
    pub fn of_app() -> Self {
        let app = AppStore::from_context();
        app.lasting(|| Self::new(app))
    }

    fn new(app: AppStore) -> Self {
        let saved = app.open::<Bots>(Bots::NAME);
        let latest = saved.read_untracked().iter().next().cloned();
        let draft = latest.unwrap_or_else(|| Draft::starter(TIC_TAC_TOE, None));
        let store = Self {
            app,
            saved,
            games: RwSignal::new(usual_games(draft.bot.game)),
            draft: RwSignal::new(draft),
            unstored: RwSignal::new(None),
            is_strangers: RwSignal::new(false),
            opponent: RwSignal::new(Level::Easy),
            run: RwSignal::new(None),
            by_hand: RwSignal::new(None),
            console: RwSignal::default(),
            faulty_line: RwSignal::new(None),
            task: Task::default(),
        };
        Effect::watch(move || drop(saved.read()), move |(), _, _| store.follow_storage(), false);
        store
    }

    /// The editor shows what another tab has typed. That tab's write displaces any that found no
    /// room here, so those bots are put back beside its own.
    fn follow_storage(self) {
        let draft = self.draft.get_untracked();
        match self.unstored.get_untracked() {
            Some(ours) if ours != *self.saved.read_untracked() => {
                let draft = self.update(|bots| {
                    bots.merge(ours);
                    if draft.id.is_some() { bots.open(draft) } else { draft }
                });
                self.draft.set(draft);
            }
            Some(_) | None => {
                let theirs = self.saved.read_untracked().get(draft.id).cloned();
                if let Some(theirs) = theirs.filter(|it| it.is_like(&draft) && *it != draft) {
                    self.draft.set(theirs);
                }
            }
        }
    }

    fn update<R>(self, change: impl FnOnce(&mut Bots) -> R) -> R {
        let result = self.saved.update(change);
        self.unstored.set((!self.saved.is_stored()).then(|| self.saved.read_untracked().clone()));
        result
    }

    /// Whether some typing would not outlive the page.
    pub fn is_at_risk(self) -> bool {
        self.app.saved_data.troubles.track();
        self.unstored.read().is_some() && !self.saved.is_stored()
    }

    pub fn edit(self, change: impl FnOnce(&mut Bot)) {
        let before = self.draft.get_untracked();
        let mut bot = before.bot.clone();
        change(&mut bot);
        if bot != before.bot {
            self.draft.set(self.update(|bots| bots.edit(&before, bot)));
            self.faulty_line.set(None);
        }
    }

    /// Puts a bot in the editor. A starter is not saved until it is typed in.
    pub fn show(self, draft: Draft) {
        self.clear_results();
        if draft.bot.game != self.draft.read_untracked().bot.game {
            self.games.set(usual_games(draft.bot.game));
        }
        self.draft.set(if draft.id.is_some() {
            self.update(|bots| bots.open(draft))
        } else {
            draft
        });
    }

    pub fn show_latest(self, game: GameId, exercise: Option<Exercise>) {
        let draft = self.saved.read_untracked().latest(game, exercise);
        self.show(draft);
    }

    /// Adds a bot beside the others, and shows it.
    pub fn add(self, draft: Draft) {
        self.show(self.update(|bots| bots.open(draft)));
    }

    pub fn receive(self, draft: Draft) {
        self.add(draft);
        self.is_strangers.set(true);
    }

    pub fn delete(self) {
        let draft = self.draft.get_untracked();
        self.update(|bots| bots.remove(&draft));
        self.show_latest(draft.bot.game, draft.exercise);
    }

    /// Comes to the editor's page.
    pub fn open_own(self) {
        if self.draft.read_untracked().exercise.is_some() {
            let own = self.saved.read_untracked().iter().find(|it| it.exercise.is_none()).cloned();
            self.show(own.unwrap_or_else(|| Draft::starter(TIC_TAC_TOE, None)));
        }
    }

    /// Comes to the exercises, at the first that is still to be passed.
    pub fn open_exercises(self) {
        if self.draft.read_untracked().exercise.is_none() {
            let is_open = |it: &Exercise| !self.saved.read_untracked().has_passed(*it);
            let exercise = Exercise::ALL.into_iter().find(is_open).unwrap_or(Exercise::Win);
            self.show_latest(exercise.game(), Some(exercise));
        }
    }

    fn clear_results(self) {
        self.task.stop();
        self.run.set(None);
        self.by_hand.set(None);
        self.console.write().clear();
        self.faulty_line.set(None);
        self.is_strangers.set(false);
        self.app.announcer.clear_message();
    }

    /// The opponent's, among those that the bot's game has.
    pub fn level(self) -> Level {
        self.draft.read().bot.game.default_variant().level_for(self.opponent.get())
    }

    pub fn start_run(self) {
        self.clear_results();
        let draft = self.draft.get_untracked();
        let exercise = draft.exercise;
        let games = exercise.map_or(self.games.get_untracked(), Exercise::games);
        let terms = Terms { opponent: untrack(|| self.level()), games };
        self.run.set(Some(Run { wanted: games, ..Run::default() }));
        self.task.start(async move {
            let end = run::play(draft, terms, self.run, self.console).await;
            if let End::Forfeit(fault, _) = &end {
                self.mark(fault);
            }
            if let Some(exercise) = exercise.filter(|_| end == End::Finished) {
                self.update(|bots| bots.pass(exercise));
            }
            self.end_run(end);
            let words = self.run.with_untracked(|run| wording::verdict(run.as_ref()?, exercise));
            words.into_iter().for_each(|words| self.app.announcer.say(words));
        });
    }

    /// Does nothing if there is no run, or once the app is gone.
    pub fn stop_run(self) {
        if self.run.try_with_untracked(Option::is_some) == Some(true) {
            self.task.stop();
            self.end_run(End::Stopped);
        }
    }

    fn end_run(self, end: End) {
        self.run.write().get_or_insert_default().end.get_or_insert(end);
    }

    pub fn mark(self, fault: &Fault) {
        if let Fault::Threw { line: Some(line), .. } | Fault::StrayMark { line, .. } = fault {
            self.faulty_line.set(Some(*line));
        }
    }

    /// The person and the bot take turns to open.
    pub fn start_by_hand(self) {
        let number =
            self.by_hand.with_untracked(|game| game.as_ref().map_or(0, |it| it.number + 1));
        self.clear_results();
        let bot = self.draft.get_untracked().bot;
        self.by_hand.set(Some(HandGame::new(bot, self.app.fresh_id(), number)));
    }
}
