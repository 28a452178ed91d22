//! One puzzle in play, and what is saved of it.

use leptos::prelude::*;
use quadrille_study::puzzles::{
    Attempt, DailyPuzzles, Ending, Listed, Progress, Puzzle, PuzzleOfDay,
};

use crate::browser::clock;
use crate::components::lines::Look;
use crate::components::solving::Solver;
use crate::store::{AppStore, Saved};

#[derive(Clone, Copy)]
pub struct PuzzleStore {
    pub app: AppStore,
    pub solver: Solver,
    pub progress: Saved<Progress>,
    pub attempt: Memo<Attempt>,
    /// `None` for a puzzle of no set.
    pub listed: Option<Listed<'static>>,
}

impl PuzzleStore {
    pub fn new(
        look: &'static dyn Look,
        puzzle: Puzzle,
        daily: Option<PuzzleOfDay>,
        listed: Option<Listed<'static>>,
    ) -> Self {
        let (app, today) = (AppStore::from_context(), clock::follow_date());
        let progress = app.open::<Progress>(Progress::NAME);
        let dailies = app.open::<DailyPuzzles>(DailyPuzzles::NAME);
        let attempt = Memo::new(move |_| progress.read().attempt(&puzzle, daily));
        let record = move |event| {
            let (before, today) = (attempt.get_untracked(), today.get_untracked());
            progress.update(|progress| progress.record(&before, event, listed, today));
            let is_solved = attempt.read_untracked().ending == Some(Ending::Solved);
            if let Some(day) = daily.filter(|_| is_solved) {
                dailies.update(|dailies| dailies.mark_solved(day.date));
            }
        };
        let solver = Solver::new(look, attempt, Callback::new(record));
        Self { app, solver, progress, attempt, listed }
    }

    pub fn restart(self) {
        self.progress.update(|progress| progress.restart(&self.attempt.get_untracked().puzzle));
        self.app.announcer.clear_message();
    }
}
