use leptos::prelude::*;
use quadrille_engine::protocol::{Ask, Grade, Question, turning_point, was_lost_from_start};
use quadrille_engine::{Record, Seat};
use quadrille_table::Route;

use super::play_on::PlayOn;
use super::{LineBoard, Look};
use crate::browser::address;
use crate::components::review::{
    Curves, Findings, MoveList, ReviewControls, ReviewGraph, ReviewHeadline, ShareAndReturn,
    TurningPoint, VerdictCard,
};
use crate::store::{Annotations, Review, ReviewRequest, SecondTry};
use crate::words::{sentences, t};

/// Expected scores are in thousandths.
const CERTAIN: u32 = 1000;
const EVEN: u32 = CERTAIN / 2;

/// Where a game was lost.
#[derive(Clone, Copy, PartialEq)]
enum Defeat {
    FromStart,
    AtStep(usize),
}

/// A game of X and O, to step through.
#[component]
pub fn LineReview(request: ReviewRequest, look: &'static dyn Look) -> impl IntoView {
    let review = Review::new(request, look, None, grade_question);
    let defeat = Memo::new(move |_| defeat(review));
    let turning_point = Memo::new(move |_| match defeat.get()? {
        Defeat::AtStep(step) => Some(step),
        Defeat::FromStart => None,
    });
    review.open_at(turning_point);
    let second_try = SecondTry::new(review);
    let game = Memo::new(move |_| second_try.game().unwrap_or_else(|| review.shown.get()));
    let last_move = move || {
        let (seat, cell) = review.move_at(review.step.get())?;
        Some(look.one_move(&review.shown.read(), &review.names.read_value(), seat, cell))
    };
    let analysis = move || {
        let code = format!("{}/{}", review.game.read_value().to_code(), review.step.get());
        address::href(&Route::Analysis(Some(code)))
    };
    let annotations = move || match second_try.step() {
        Some(_) => Annotations::framing(second_try.framed()),
        None => Annotations::framing(review.better_move(turning_point.get())),
    };
    let ends = move || Seat::BOTH.map(|seat| t!("graph-ahead", about = review.subject(seat)));
    let caption = move || t!("graph-standing", moves = review.step_count());
    let switch = look.switch(Signal::derive(move || game.read().variant()));
    view! {
        <div class="play review annotated">
            <ReviewHeadline second_try last_move />
            <div class="stage active">
                <LineBoard
                    look
                    game
                    annotations
                    insight=second_try.insight
                    on_choose=move |cell| second_try.play(cell)
                    readonly=move || !second_try.awaits_move()
                    refused=second_try.feedback.refused()
                />
            </div>
            <Show when=move || review.is_judged>
                <VerdictCard second_try turning_point />
            </Show>
            <ReviewControls review>
                <PlayOn second_try />
                <a class="button" href=analysis>{t!("analyse")}</a>
                <ShareAndReturn review />
            </ReviewControls>
            <div class="panel stack">
                {switch.map(|switch| view! { <p class="legend">{switch}</p> })}
                <Show when=move || review.is_judged>
                    <ReviewGraph review curves=move || standings(review) ends caption=caption() />
                    <Findings review>
                        <p>{move || summary(review, defeat.get())}</p>
                        {turning_point.get().map(|step| view! { <TurningPoint review step /> })}
                    </Findings>
                </Show>
                <MoveList review />
            </div>
        </div>
    }
}

/// It sets no deadline, so a game has the same review however slow or busy the device is.
fn grade_question(record: &Record, index: usize) -> Question {
    record.after(index + 1).question(Ask::Grade, record.movers()[index])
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

fn summary(review: Review, defeat: Option<Defeat>) -> String {
    let mistakes = |seat| match review
        .steps_by(seat)
        .into_iter()
        .filter(|&step| review.is_mistake(step))
        .count()
    {
        0 if review.loser() == Some(seat) && matches!(defeat, Some(Defeat::AtStep(_))) => {
            t!("findings-lost-by-degrees", about = review.subject(seat))
        }
        count => t!("findings-mistakes", about = review.subject(seat), count = count),
    };
    let doom = (defeat == Some(Defeat::FromStart)).then(|| t!("findings-lost-from-start"));
    sentences(Seat::BOTH.map(mistakes).into_iter().chain(doom))
}

/// It is known once the loser's moves are graded back to where they last stood even. A player who
/// resigned while level or ahead was not beaten on the board.
fn defeat(review: Review) -> Option<Defeat> {
    let steps = review.steps_by(review.loser()?);
    let mut grades: Vec<Grade> =
        steps.iter().rev().map_while(|&step| review.grade_at(step)).collect();
    grades.reverse();
    let ungraded = steps.len() - grades.len();
    let is_known = ungraded == 0 || grades.iter().any(|grade| grade.best.per_mille >= EVEN);
    let has_resigned = review.game.read_value().resigned.is_some();
    if !is_known || (has_resigned && grades.last()?.played.per_mille >= EVEN) {
        None
    } else if ungraded == 0 && was_lost_from_start(&grades) {
        Some(Defeat::FromStart)
    } else {
        Some(Defeat::AtStep(steps[ungraded + turning_point(&grades)?]))
    }
}
