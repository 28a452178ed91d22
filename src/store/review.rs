//! Stepping through a game, while the coach judges it one move at a time.

use leptos::prelude::*;
use quadrille_engine::protocol::{Explained, Grade, Question, Verdict};
use quadrille_engine::{Cell, Record, Seat};
use quadrille_table::Transcript;

use super::{Commentary, EngineQuery};
use crate::words::explain;

/// A game to step through: one opened from a link, or one under review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewRequest {
    pub game: Transcript,
    pub is_judged: bool,
}

#[derive(Clone, Copy)]
pub struct Review {
    pub game: StoredValue<Transcript>,
    pub is_judged: bool,
    pub commentary: &'static dyn Commentary,
    /// How many steps have been played on the board.
    pub step: RwSignal<usize>,
    /// The game after those steps.
    pub shown: Memo<Transcript>,
    pub grading: EngineQuery<Grade>,
    /// Each step's place among the record's moves.
    steps: StoredValue<Vec<usize>>,
    /// One for each step, as far as the coach has got.
    grades: RwSignal<Vec<Explained<Grade>>>,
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
        // A review starts where its first judgement will appear; a shared game where it stands.
        let step = RwSignal::new(if is_judged { steps.len().min(1) } else { steps.len() });
        let (game, steps) = (StoredValue::new(game), StoredValue::new(steps));
        let grades = RwSignal::new(Vec::new());
        let grading = EngineQuery::new(move || {
            let index = *steps.read_value().get(grades.read().len()).filter(|_| is_judged)?;
            Some(question(&game.read_value().record, index))
        });
        Effect::new(move || {
            if let Some(Ok(grade)) = grading.result() {
                grades.write().push(grade);
            }
        });
        let shown =
            Memo::new(move |_| game_after(&game.read_value(), &steps.read_value(), step.get()));
        Self { game, is_judged, commentary, step, shown, grading, steps, grades }
    }

    pub fn step_count(&self) -> usize {
        self.steps.read_value().len()
    }

    pub fn go_to(&self, step: usize) {
        self.step.set(step.min(self.step_count()));
    }

    /// The mover and the move of a step. Steps count from 1.
    pub fn move_at(&self, step: usize) -> Option<(Seat, Cell)> {
        let index = *self.steps.read_value().get(step.checked_sub(1)?)?;
        let record = &self.game.read_value().record;
        Some((record.movers()[index], record.moves()[index]))
    }

    pub fn steps_by(&self, seat: Seat) -> Vec<usize> {
        let is_theirs = |&step: &usize| self.move_at(step).is_some_and(|(mover, _)| mover == seat);
        (1..=self.step_count()).filter(is_theirs).collect()
    }

    pub fn game_at(&self, step: usize) -> Transcript {
        game_after(&self.game.read_value(), &self.steps.read_value(), step)
    }

    pub fn loser(&self) -> Option<Seat> {
        Some(self.game.read_value().outcome()?.winner()?.other())
    }

    pub fn graded_count(&self) -> usize {
        self.grades.read().len()
    }

    pub fn is_graded(&self) -> bool {
        self.graded_count() == self.step_count()
    }

    pub fn grades(&self) -> Vec<Grade> {
        self.grades.read().iter().map(|grade| grade.answer.clone()).collect()
    }

    pub fn grade_at(&self, step: usize) -> Option<Grade> {
        Some(self.grades.read().get(step.checked_sub(1)?)?.answer.clone())
    }

    pub fn comment_at(&self, step: usize) -> Option<String> {
        self.grades.read().get(step.checked_sub(1)?)?.why.as_ref().map(explain)
    }

    pub fn is_mistake(&self, step: usize) -> bool {
        self.grade_at(step).is_some_and(|grade| grade.verdict != Verdict::Good)
    }

    /// The better move, where the move on show was a mistake.
    pub fn better_move(&self) -> Option<Cell> {
        let step = self.step.get();
        Some(self.grade_at(step).filter(|_| self.is_mistake(step))?.best.cell)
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
