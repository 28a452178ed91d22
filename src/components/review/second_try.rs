use leptos::prelude::*;

use super::insight::LessonLink;
use crate::browser::dom;
use crate::components::ui::Button;
use crate::components::{EngineFailure, Key, Legend, focus_board};
use crate::store::{AppStore, SecondTry, Try};
use crate::words::{move_name, t};

/// Offers a person's mistakes to try again, once the coach has found some.
#[component]
pub fn LearnButton(second_try: SecondTry) -> impl IntoView {
    let begin = move || {
        second_try.go_on();
        focus_board();
    };
    let is_grading = move || !second_try.review.is_graded();
    view! {
        <Show when=move || !second_try.mistakes.read().is_empty()>
            <Button class="learn" primary=true disabled=is_grading on_press=begin>
                {t!("learn-from-mistakes")}
            </Button>
        </Show>
    }
}

/// Takes the place of the coach's verdict during a second try.
#[component]
pub fn SecondTryCard(second_try: SecondTry) -> impl IntoView {
    let SecondTry { review, mistakes, index, state, grading, .. } = second_try;
    let words = Memo::new(move |_| {
        let (_, played) = review.move_at(second_try.step()?)?;
        Some(match state.get() {
            Try::Open => t!("second-try-task", cell = move_name(played)),
            Try::Judging(_) => t!("thinking"),
            Try::NoBetter(cell) => t!("second-try-no-better", cell = move_name(cell)),
            Try::Good(cell) => t!("second-try-good", cell = move_name(cell)),
            Try::Shown(_) => review.comment_at(second_try.step()?)?,
        })
    });
    let announcer = AppStore::from_context().announcer;
    Effect::new(move || {
        if let Some(words) = words.get() {
            announcer.say(words);
        }
    });

    let is_settled = move || matches!(state.get(), Try::Good(_) | Try::Shown(_));
    let is_last = move || index.get().is_some_and(|index| index + 1 == mistakes.read().len());
    let act = move || match (is_settled(), is_last()) {
        (false, _) => second_try.show_solution(),
        (true, is_last) => {
            second_try.go_on();
            if is_last { dom::focus_soon("button.learn") } else { focus_board() }
        }
    };
    let action = move || match (is_settled(), is_last()) {
        (false, _) => t!("solution"),
        (true, false) => t!("next-mistake"),
        (true, true) => t!("done"),
    };
    let key = move || is_settled().then(|| view! { <Key class="frame" words=t!("key-better") /> });
    // Even the idea's name would give the answer away.
    let lesson = move || {
        let insight = review.insight_at(second_try.step().filter(|_| is_settled())?)?;
        Some(view! { <p><LessonLink review idea=insight.idea /></p> })
    };
    let remarks =
        move || view! { <div class="remarks"><p class="comment">{words}</p>{lesson}</div> };
    view! {
        <div class="verdict" class:faulted=move || matches!(state.get(), Try::NoBetter(_))>
            <p class="badge">
                {move || t!("second-try-count", number = index.get().unwrap_or(0) + 1, count = mistakes.read().len())}
            </p>
            <Legend>{key}</Legend>
            <EngineFailure failure=move || grading.failure() otherwise=remarks />
            <div class="actions"><Button primary=is_settled on_press=act>{action}</Button></div>
        </div>
    }
}
