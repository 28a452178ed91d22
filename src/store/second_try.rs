//! "Learn from your mistakes": each of a person's mistakes in a review, as a position to try again.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::protocol::{Grade, Insight, Verdict};
use quadrille_table::Transcript;

use super::{AppStore, EngineQuery, Feedback, Review, page_signal};
use crate::browser::sound::Sound;

/// How a second try stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Try {
    Open,
    Judging(Cell),
    NoBetter(Cell),
    Good(Cell),
    /// The player asked for the coach's move.
    Shown(Cell),
}

#[derive(Clone, Copy)]
pub struct SecondTry {
    pub review: Review,
    /// The steps at which a person went wrong, of those graded so far.
    pub mistakes: Memo<Vec<usize>>,
    /// Which of them is being tried again.
    pub index: RwSignal<Option<usize>>,
    pub state: RwSignal<Try>,
    /// The idea behind the move on show. During a try it is held back, since what the opponent's
    /// last move allowed is often the very answer.
    pub insight: Memo<Option<Insight>>,
    pub feedback: Feedback,
    pub grading: EngineQuery<Grade>,
}

impl SecondTry {
    pub fn new(review: Review) -> Self {
        let mistakes = Memo::new(move |_| {
            let is_persons = |step| {
                review
                    .move_at(step)
                    .is_some_and(|(mover, _)| review.game.read_value().players[mover].is_person())
            };
            // Where the coach knows no better move, there is none to find.
            let has_better = |step| {
                review.grade_at(step).is_some_and(|grade| grade.best.cell != grade.played.cell)
            };
            (1..=review.step_count())
                .filter(|&step| review.is_mistake(step) && is_persons(step) && has_better(step))
                .collect::<Vec<_>>()
        });
        let index = page_signal(&format!("mistake of {:?}", review.followed), None::<usize>);
        let state = page_signal(&format!("try of {:?}", review.followed), Try::Open);
        let grading = EngineQuery::new(move || {
            let Try::Judging(cell) = state.get() else { return None };
            review.question_instead(mistakes.read()[index.get()?], cell)
        });
        let insight = Memo::new(move |_| {
            let is_shown = index.get().is_none() && !review.is_seeking.get();
            review.insight_at(review.step.get()).filter(|_| is_shown)
        });
        let feedback = Feedback::new(AppStore::from_context().announcer);
        let this = Self { review, mistakes, index, state, insight, feedback, grading };
        Effect::watch(
            move || grading.answer(),
            move |grade, _, _| grade.as_ref().map(|grade| this.take_grade(grade)),
            false,
        );
        // Stepping through the game is going back to the review.
        let follow = move |&shown: &usize, _: Option<&_>, _| {
            if untrack(|| this.step()) != Some(shown + 1) {
                this.stop();
            }
        };
        Effect::watch(move || review.step.get(), follow, false);
        this
    }

    /// The step whose move is being tried again.
    pub fn step(self) -> Option<usize> {
        Some(self.mistakes.read()[self.index.get()?])
    }

    /// The position to show, with the better move once it is known.
    pub fn game(self) -> Option<Transcript> {
        let mut game = self.review.game_before(self.step()?);
        if let Try::Good(cell) | Try::Shown(cell) = self.state.get() {
            game.record.play(cell).ok()?;
        }
        Some(game)
    }

    /// The move that is being judged, or that is better.
    pub fn framed(self) -> Vec<Cell> {
        match self.state.get() {
            Try::Judging(cell) | Try::Good(cell) | Try::Shown(cell) => vec![cell],
            Try::Open | Try::NoBetter(_) => Vec::new(),
        }
    }

    pub fn awaits_move(self) -> bool {
        self.index.get().is_some() && matches!(self.state.get(), Try::Open | Try::NoBetter(_))
    }

    /// Goes to the next mistake, or after the last back to the review.
    pub fn go_on(self) {
        let next = self.index.get_untracked().map_or(0, |index| index + 1);
        self.index.set(Some(next).filter(|&next| next < self.mistakes.read_untracked().len()));
        if let Some(step) = untrack(|| self.step()) {
            self.review.go_to(step - 1);
        }
        self.state.set(Try::Open);
        self.feedback.announcer.clear_message();
    }

    pub fn stop(self) {
        self.index.set(None);
        self.state.set(Try::Open);
    }

    pub fn play(self, cell: Cell) {
        let game = untrack(|| self.game().filter(|_| self.awaits_move()));
        if game.and_then(|game| self.feedback.try_move(game, cell)).is_some() {
            self.state.set(Try::Judging(cell));
        }
    }

    pub fn show_solution(self) {
        if let Some(grade) = untrack(|| self.review.grade_at(self.step()?)) {
            self.state.set(Try::Shown(grade.best.cell));
        }
    }

    fn take_grade(self, grade: &Grade) {
        let cell = grade.played.cell;
        // A hurried coach may judge one move differently the second time.
        let is_same_again = untrack(|| self.step())
            .and_then(|step| self.review.move_at(step))
            .is_some_and(|(_, played)| played == cell);
        if grade.verdict == Verdict::Good && !is_same_again {
            self.state.set(Try::Good(cell));
            self.feedback.announcer.sound(Sound::Point);
        } else {
            self.state.set(Try::NoBetter(cell));
            self.feedback.flash(cell);
            self.feedback.announcer.sound(Sound::Refusal);
        }
    }
}
