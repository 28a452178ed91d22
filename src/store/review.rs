//! Stepping through a game, while the coach judges it one move at a time.

use leptos::prelude::*;
use quadrille_engine::protocol::{Explained, Grade, Insight, Question, Verdict};
use quadrille_engine::{Cell, Record, Seat};
use quadrille_table::Transcript;

use super::{AppStore, Commentary, EngineQuery, Names, page_signal};
use crate::words::{Subject, explain};

/// A game to step through: one opened from a link, or one under review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewRequest {
    pub game: Transcript,
    pub is_judged: bool,
}

#[derive(Clone, Copy)]
pub struct Review {
    pub game: StoredValue<Transcript>,
    pub names: StoredValue<Names>,
    pub is_judged: bool,
    /// The seat whose moves alone are steps, if there is one.
    pub followed: Option<Seat>,
    pub commentary: &'static dyn Commentary,
    /// How many steps have been played on the board.
    pub step: ReadSignal<usize>,
    /// The game after those steps.
    pub shown: Memo<Transcript>,
    pub grading: EngineQuery<Grade>,
    /// The coach has yet to find the step to open on, and the player has not chosen one.
    pub is_seeking: RwSignal<bool>,
    set_step: WriteSignal<usize>,
    question: fn(&Record, usize) -> Question,
    /// Each step's place among the record's moves.
    steps: StoredValue<Vec<usize>>,
    /// One for each step.
    grades: RwSignal<Vec<Option<Explained<Grade>>>>,
}

impl Review {
    /// Every move is a step, unless one seat is `followed`. `question` asks about the move at a
    /// place in the record, giving only what its player knew.
    pub fn new(
        ReviewRequest { game, is_judged }: ReviewRequest,
        commentary: &'static dyn Commentary,
        followed: Option<Seat>,
        question: fn(&Record, usize) -> Question,
    ) -> Self {
        let movers = game.record.movers();
        let is_step = |&index: &usize| followed.is_none_or(|seat| seat == movers[index]);
        let steps: Vec<usize> = (0..movers.len()).filter(is_step).collect();
        let (step, set_step) = page_signal(&format!("step of {followed:?}"), steps.len()).split();
        let grades = page_signal(&format!("grades of {followed:?}"), vec![None; steps.len()]);
        let is_seeking = page_signal(&format!("seeking for {followed:?}"), is_judged);
        let app = AppStore::from_context();
        let names = StoredValue::new(app.names_in(&game));
        // A daily game has no link, so it can only be the player's own.
        let own_seat = names.read_value().you.or(game.only_person().filter(|_| game.is_daily()));
        let (game, steps) = (StoredValue::new(game), StoredValue::new(steps));

        // The move on show comes first, and then the latest, since games turn late.
        let ungraded = Memo::new(move |_| {
            let grades = grades.read();
            let shown =
                step.get_untracked().checked_sub(1).filter(|&place| grades[place].is_none());
            shown.or(grades.iter().rposition(Option::is_none)).filter(|_| is_judged)
        });
        let grading = EngineQuery::<Grade>::new(move || {
            Some(question(&game.read_value().record, steps.read_value()[ungraded.get()?]))
        });
        Effect::new(move || {
            if let (Some(Ok(grade)), Some(place)) = (grading.result(), ungraded.get()) {
                let (game, index) = (game.read_value(), steps.read_value()[place]);
                let is_own = own_seat == Some(game.record.movers()[index]);
                if let Some(insight) = grade.answer.insight.as_ref().filter(|_| is_own) {
                    untrack(|| app.note_missed_ideas(&game, &[(index, insight.idea)]));
                }
                grades.write()[place] = Some(grade);
            }
        });
        let shown =
            Memo::new(move |_| game_after(&game.read_value(), &steps.read_value(), step.get()));
        Self {
            game,
            names,
            is_judged,
            followed,
            commentary,
            step,
            shown,
            grading,
            is_seeking,
            set_step,
            question,
            steps,
            grades,
        }
    }

    /// Goes to the game's turning point as soon as that is known. A game without one opens on its
    /// first mistake.
    pub fn open_at(self, turning_point: Memo<Option<usize>>) {
        Effect::new(move || {
            let otherwise =
                || self.is_graded().then(|| self.mistake_after(0).unwrap_or(self.step_count()));
            if self.is_seeking.get()
                && let Some(step) = turning_point.get().or_else(otherwise)
            {
                self.go_to(step);
            }
        });
    }

    pub fn step_count(&self) -> usize {
        self.steps.read_value().len()
    }

    pub fn go_to(&self, step: usize) {
        self.is_seeking.set(false);
        self.set_step.set(step.min(self.step_count()));
    }

    /// The mover and the move of a step. Steps count from 1.
    pub fn move_at(&self, step: usize) -> Option<(Seat, Cell)> {
        let index = *self.steps.read_value().get(step.checked_sub(1)?)?;
        let record = &self.game.read_value().record;
        Some((record.movers()[index], record.moves()[index]))
    }

    pub fn mover(&self, seat: Seat) -> String {
        self.commentary.mover(&self.game.read_value(), &self.names.read_value(), seat)
    }

    pub fn subject(&self, seat: Seat) -> Subject {
        self.commentary.subject(&self.game.read_value(), &self.names.read_value(), seat)
    }

    pub fn steps_by(&self, seat: Seat) -> Vec<usize> {
        let is_theirs = |&step: &usize| self.move_at(step).is_some_and(|(mover, _)| mover == seat);
        (1..=self.step_count()).filter(is_theirs).collect()
    }

    /// The game just before a step's move.
    pub fn game_before(&self, step: usize) -> Transcript {
        self.game.read_value().after(self.steps.read_value()[step - 1])
    }

    /// Asks the coach about another move in place of a step's, if it is legal.
    pub fn question_instead(&self, step: usize, cell: Cell) -> Option<Question> {
        let mut record = self.game_before(step).record;
        record.play(cell).ok()?;
        Some((self.question)(&record, record.moves().len() - 1))
    }

    pub fn loser(&self) -> Option<Seat> {
        Some(self.game.read_value().outcome()?.winner()?.other())
    }

    pub fn graded_count(&self) -> usize {
        self.grades.read().iter().flatten().count()
    }

    pub fn is_graded(&self) -> bool {
        self.graded_count() == self.step_count()
    }

    /// Every step's grade, once there is one for each.
    pub fn grades(&self) -> Option<Vec<Grade>> {
        self.is_graded()
            .then(|| (1..=self.step_count()).filter_map(|step| self.grade_at(step)).collect())
    }

    fn read_grade<T>(&self, step: usize, read: impl FnOnce(&Explained<Grade>) -> T) -> Option<T> {
        self.grades.read().get(step.checked_sub(1)?)?.as_ref().map(read)
    }

    pub fn grade_at(&self, step: usize) -> Option<Grade> {
        self.read_grade(step, |grade| grade.answer.clone())
    }

    pub fn verdict_at(&self, step: usize) -> Option<Verdict> {
        self.read_grade(step, |grade| grade.answer.verdict)
    }

    pub fn comment_at(&self, step: usize) -> Option<String> {
        self.read_grade(step, |grade| grade.why.as_ref().map(explain))?
    }

    pub fn insight_at(&self, step: usize) -> Option<Insight> {
        self.read_grade(step, |grade| grade.answer.insight.clone())?
    }

    pub fn is_mistake(&self, step: usize) -> bool {
        self.verdict_at(step).is_some_and(|verdict| verdict != Verdict::Good)
    }

    /// The next mistake after a step, going round from the end to the start.
    pub fn mistake_after(&self, step: usize) -> Option<usize> {
        (step + 1..=self.step_count()).chain(1..step).find(|&step| self.is_mistake(step))
    }

    /// The better move, where the move on show was a mistake or the turning point.
    pub fn better_move(&self, turning_point: Option<usize>) -> Option<Cell> {
        let step = self.step.get();
        let is_faulted = self.is_mistake(step) || turning_point == Some(step);
        let Grade { best, played, .. } = self.grade_at(step).filter(|_| is_faulted)?;
        (best.cell != played.cell).then_some(best.cell)
    }
}

/// The last step also shows whatever the opponent did after it.
fn game_after(game: &Transcript, steps: &[usize], step: usize) -> Transcript {
    match step {
        step if step >= steps.len() => game.clone(),
        0 => game.after(0),
        step => game.after(steps[step - 1] + 1),
    }
}
