use leptos::prelude::*;
use quadrille_engine::protocol::{Ask, Question, turning_point};
use quadrille_engine::{Record, Seat};

use super::play_on::PlayOn;
use super::{LineBoard, Look};
use crate::components::review::{
    Curves, Findings, MoveList, ReviewControls, ReviewGraph, ReviewHeadline, ShareAndReturn,
    TurningPoint,
};
use crate::components::ui::Bullets;
use crate::store::{Annotations, Review, ReviewRequest, THINKING_MS};
use crate::words::t;

const CERTAIN: u32 = 1000;

/// A game of X and O, to step through.
#[component]
pub fn LineReview(request: ReviewRequest, look: &'static dyn Look) -> impl IntoView {
    let review = Review::new(request, look, None, grade_question);
    let last_move = move || {
        let (seat, cell) = review.move_at(review.step.get())?;
        Some(t!(
            "review-move",
            mover = look.mover(&review.game.read_value(), seat),
            cell = cell.to_string()
        ))
    };
    let annotations =
        move || Annotations { marks: Vec::new(), best: Vec::from_iter(review.better_move()) };
    view! {
        <div class="play single review annotated">
            <ReviewHeadline review last_move />
            <div class="stage wanted">
                <LineBoard look game=review.shown annotations readonly=true />
            </div>
            <ReviewControls review>
                <PlayOn review />
                <ShareAndReturn review />
            </ReviewControls>
            <div class="panel stack">
                <Show when=move || review.is_judged>
                    <ReviewGraph review curves=move || standings(review) caption=t!("graph-standing") />
                    <Findings review>
                        <Bullets lines=Seat::BOTH.map(|seat| mistakes(review, seat)).to_vec() />
                        {losing_step(review).map(|step| view! { <TurningPoint review step /> })}
                    </Findings>
                </Show>
                <MoveList review />
            </div>
        </div>
    }
}

fn grade_question(record: &Record, index: usize) -> Question {
    let mut question = record.after(index + 1).question(Ask::Grade, record.movers()[index]);
    question.ms = Some(THINKING_MS);
    question
}

/// Player 1's expected score before the first step and after each that is graded.
fn standings(review: Review) -> Curves {
    let for_first = |step, per_mille: u32| match review.move_at(step) {
        Some((Seat::Second, _)) => CERTAIN.saturating_sub(per_mille),
        Some((Seat::First, _)) | None => per_mille,
    };
    let grades = review.grades();
    let start = grades.first().map(|grade| for_first(1, grade.best.per_mille));
    let later = grades.iter().zip(1..).map(|(grade, step)| for_first(step, grade.played.per_mille));
    Curves {
        main: start.into_iter().chain(later).collect(),
        dashed: Vec::new(),
        level: CERTAIN / 2,
        top: CERTAIN,
    }
}

fn mistakes(review: Review, seat: Seat) -> String {
    let mover = review.commentary.mover(&review.game.read_value(), seat);
    match review.steps_by(seat).into_iter().filter(|&step| review.is_mistake(step)).count() {
        0 if review.loser() == Some(seat) => t!("findings-lost-by-degrees", mover = mover),
        count => t!("findings-mistakes", mover = mover, count = count),
    }
}

fn losing_step(review: Review) -> Option<usize> {
    let steps = review.steps_by(review.loser()?);
    let grades: Vec<_> = steps.iter().filter_map(|&step| review.grade_at(step)).collect();
    Some(steps[turning_point(&grades)?])
}
