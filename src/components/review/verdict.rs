use leptos::prelude::*;
use quadrille_engine::protocol::Verdict;

use super::insight::InsightNote;
use super::second_try::{LearnButton, SecondTryCard};
use crate::components::ui::Button;
use crate::components::{EngineFailure, Key, Legend};
use crate::store::SecondTry;
use crate::words::{move_name, sentences, t};

/// The coach's card, or a second try's while one goes on.
#[component]
pub fn VerdictCard(second_try: SecondTry, turning_point: Memo<Option<usize>>) -> impl IntoView {
    let verdict = move || view! { <CoachCard second_try turning_point /> };
    view! {
        <Show when=move || second_try.index.get().is_some() fallback=verdict>
            <SecondTryCard second_try />
        </Show>
    }
}

/// What the coach makes of the move on show, and the ways to the mistakes.
#[component]
fn CoachCard(second_try: SecondTry, turning_point: Memo<Option<usize>>) -> impl IntoView {
    let (review, step) = (second_try.review, second_try.review.step);
    let judged_step = move || (!review.is_seeking.get()).then(|| step.get());
    let badge = move || {
        let Some(step) = judged_step() else { return t!("verdict-searching") };
        match review.verdict_at(step) {
            _ if step == 0 => String::new(),
            None => t!("thinking"),
            Some(_) if turning_point.get() == Some(step) => t!("verdict-turning-point"),
            Some(verdict) => fault(verdict).map_or_else(|| t!("verdict-good"), |(_, words)| words),
        }
    };
    let comment = move || {
        let step = judged_step()?;
        if turning_point.get() != Some(step) || review.is_mistake(step) {
            return review.comment_at(step);
        }
        let better =
            review.better_move(Some(step)).map(|cell| t!("verdict-better", cell = move_name(cell)));
        Some(sentences([t!("verdict-no-clear-mistake")].into_iter().chain(better)))
    };
    let next_mistake = Memo::new(move |_| review.mistake_after(step.get()));
    let key = move || {
        review.better_move(turning_point.get())?;
        Some(view! { <Key class="frame" words=t!("key-better") /> })
    };
    let insight = move || {
        let insight = second_try.insight.get()?;
        Some(view! { <InsightNote review insight /> })
    };
    let words = move || {
        view! {
            <p class="badge">{badge}</p>
            <Legend>{key}</Legend>
            <div class="remarks">
                <p class="comment">{comment}</p>
                {insight}
            </div>
            <div class="actions">
                <Button
                    disabled=move || next_mistake.get().is_none()
                    on_press=move || review.go_to(next_mistake.get().unwrap_or_default())
                >
                    {t!("next-mistake")}
                </Button>
                <LearnButton second_try />
            </div>
        }
    };
    view! {
        <div
            class="verdict"
            class:faulted=move || judged_step().is_some_and(|step| review.is_mistake(step))
        >
            <EngineFailure failure=move || review.grading.failure() otherwise=words />
        </div>
    }
}

/// The sign and the words for a bad move.
pub fn fault(verdict: Verdict) -> Option<(&'static str, String)> {
    match verdict {
        Verdict::Mistake => Some(("?", t!("verdict-mistake"))),
        Verdict::GaveAwayWin => Some(("??", t!("verdict-gave-away-win"))),
        Verdict::GaveAwayDraw => Some(("??", t!("verdict-gave-away-draw"))),
        Verdict::Wasted => Some(("??", t!("verdict-wasted"))),
        Verdict::Good => None,
        _ => None,
    }
}
