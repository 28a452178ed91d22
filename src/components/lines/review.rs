use leptos::prelude::*;
use quadrille_engine::protocol::{Ask, Grade, Question, turning_point};
use quadrille_engine::{Record, Seat};
use quadrille_table::Route;

use super::play_on::PlayOn;
use super::{LineBoard, Look};
use crate::components::review::{
    Curves, Findings, LearnButton, MoveList, ReviewControls, ReviewGraph, ReviewHeadline,
    ShareAndReturn, TurningPoint, VerdictCard,
};
use crate::store::{Annotations, Review, ReviewRequest, SecondTry, THINKING_MS};
use crate::words::{sentences, t};

/// Expected scores are in thousandths.
const CERTAIN: u32 = 1000;
const EVEN: u32 = CERTAIN / 2;

/// A game of X and O, to step through.
#[component]
pub fn LineReview(request: ReviewRequest, look: &'static dyn Look) -> impl IntoView {
    let review = Review::new(request, look, None, grade_question);
    let turning_point = Memo::new(move |_| losing_step(review));
    review.open_at(turning_point);
    let second_try = SecondTry::new(review);
    let game = Memo::new(move |_| second_try.game().unwrap_or_else(|| review.shown.get()));
    let last_move = move || {
        let (seat, cell) = review.move_at(review.step.get())?;
        let names = review.names.read_value();
        Some(match cell.choice() {
            Some(choice) => t!("review-choice", name = names.of(seat), choice = choice.name()),
            None => t!(
                "review-move",
                mover = look.mover(&review.shown.read(), &names, seat),
                cell = cell.to_string()
            ),
        })
    };
    let analysis = move || {
        let code = format!("{}/{}", review.game.read_value().to_code(), review.step.get());
        Route::Analysis(Some(code)).href()
    };
    let annotations = move || Annotations {
        marks: Vec::new(),
        best: match second_try.step() {
            Some(_) => second_try.framed(),
            None => Vec::from_iter(review.better_move(turning_point.get())),
        },
    };
    let ends = move || Seat::BOTH.map(|seat| t!("graph-ahead", mover = review.mover(seat)));
    let caption = move || t!("graph-standing", moves = review.step_count());
    view! {
        <div class="play review annotated">
            <ReviewHeadline second_try last_move />
            <div class="stage active">
                <LineBoard
                    look
                    game
                    annotations
                    on_choose=move |cell| second_try.play(cell)
                    readonly=move || !second_try.awaits_move()
                    refused=second_try.refused.cell()
                />
            </div>
            <Show when=move || review.is_judged>
                <VerdictCard second_try turning_point />
            </Show>
            <ReviewControls review>
                <PlayOn review />
                <a class="button" href=analysis>{t!("analyse")}</a>
                <ShareAndReturn review />
            </ReviewControls>
            <div class="panel stack">
                <Show when=move || review.is_judged>
                    <ReviewGraph review curves=move || standings(review) ends caption=caption() />
                    <Findings review>
                        <p>{move || sentences(Seat::BOTH.map(|seat| mistakes(review, seat)))}</p>
                        {turning_point.get().map(|step| view! { <TurningPoint review step /> })}
                        <LearnButton second_try />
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

/// Player 1's expected score before the first step and after each.
fn standings(review: Review) -> Curves {
    let standing = |step: usize| {
        let (grade, (mover, _)) = (review.grade_at(step.max(1))?, review.move_at(step.max(1))?);
        let own = if step == 0 { grade.best.per_mille } else { grade.played.per_mille };
        Some((step, if mover == Seat::First { own } else { CERTAIN.saturating_sub(own) }))
    };
    let main = (0..=review.step_count()).filter_map(standing).collect();
    Curves { main, dashed: Vec::new(), level: EVEN, top: CERTAIN }
}

fn mistakes(review: Review, seat: Seat) -> String {
    let mover = review.mover(seat);
    match review.steps_by(seat).into_iter().filter(|&step| review.is_mistake(step)).count() {
        0 if review.loser() == Some(seat) => t!("findings-lost-by-degrees", mover = mover),
        count => t!("findings-mistakes", mover = mover, count = count),
    }
}

/// It is known once the loser's moves are graded back to where they last stood even.
fn losing_step(review: Review) -> Option<usize> {
    let steps = review.steps_by(review.loser()?);
    let mut grades: Vec<Grade> =
        steps.iter().rev().map_while(|&step| review.grade_at(step)).collect();
    grades.reverse();
    let ungraded = steps.len() - grades.len();
    let is_known = ungraded == 0 || grades.iter().any(|grade| grade.best.per_mille >= EVEN);
    Some(steps[ungraded + turning_point(&grades).filter(|_| is_known)?])
}
