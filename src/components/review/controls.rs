use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Route;
use web_sys::KeyboardEvent;

use crate::browser::{address, dom};
use crate::components::ui::{Button, IconButton};
use crate::components::{EngineFailure, MessageLine, TurnWords};
use crate::store::{AppStore, Headline, Review};
use crate::words::{sentences, t};

const FIRST: &str = "M6 5v14M18 5l-8 7 8 7";
const PREVIOUS: &str = "M16 5l-8 7 8 7";
const NEXT: &str = "M8 5l8 7-8 7";
const LAST: &str = "M18 5v14M6 5l8 7-8 7";

/// The move on show and any result, which a screen reader hears with the coach's comment.
#[component]
pub fn ReviewHeadline(
    review: Review,
    #[prop(into)] last_move: Signal<Option<String>>,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let headline = Memo::new(move |_| {
        let result = review.commentary.result(&review.shown.read());
        let title = last_move.get().unwrap_or_else(|| t!("review-start"));
        Headline::new(title, result.map(Headline::in_one_line).unwrap_or_default())
    });
    let spoken = Memo::new(move |_| {
        let Headline { title, detail } = headline.get();
        let comment = review.comment_at(review.step.get()).unwrap_or_default();
        sentences([t!("as-sentence", words = title), comment, detail])
    });
    Effect::new(move || announcer.say(spoken.get()));
    view! { <div class="turn-line"><TurnWords headline /></div> }
}

/// What stands under the board: the stepper, the coach's comment, and the game's own buttons.
#[component]
pub fn ReviewControls(review: Review, children: Children) -> impl IntoView {
    let judge = move || address::go_to(&Route::Review(review.game.get_value()));
    let failure = Memo::new(move |_| review.grading.failure());
    view! {
        <div class="controls">
            <Stepper review />
            <ShowLet some=move || failure.get() let:failure>
                <EngineFailure failure on_retry=move || review.grading.retry() />
            </ShowLet>
            <Show when=move || review.is_judged && failure.read().is_none()>
                <p class="comment">{move || review.comment_at(review.step.get())}</p>
            </Show>
            <div class="actions">
                <Show when=move || !review.is_judged>
                    <Button class="primary" on_press=judge>{t!("review")}</Button>
                </Show>
                {children()}
            </div>
            <MessageLine />
        </div>
    }
}

#[component]
pub fn ShareAndReturn(
    review: Review,
    /// Where to return to, and the link's words. By default, the game's own page.
    #[prop(default = None)]
    way_back: Option<(Route, String)>,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let share = move || {
        announcer
            .share(address::link_to(&Route::Shared(review.game.get_value())), t!("link-copied"))
    };
    let own_game = Route::Play(GameId::of(review.game.read_value().variant()));
    let (route, words) = way_back.unwrap_or_else(|| (own_game, t!("go-to-own-game")));
    view! {
        // A link to a daily game would give its answer away.
        <Show when=move || !review.game.read_value().is_daily()>
            <Button on_press=share>{t!("share")}</Button>
        </Show>
        <a href=route.href()>{words}</a>
    }
}

/// First, previous, next and last. The arrow keys, Home and End do the same.
#[component]
fn Stepper(review: Review) -> impl IntoView {
    let (step, last) = (review.step, review.step_count());
    dom::on_window("keydown", move |event: &KeyboardEvent| {
        let is_elsewhere = dom::target_within(event, "[role=grid], select, textarea").is_some();
        if is_elsewhere || event.alt_key() || event.meta_key() {
            return;
        }
        review.go_to(match event.key().as_str() {
            "ArrowLeft" => step.get_untracked().saturating_sub(1),
            "ArrowRight" => step.get_untracked() + 1,
            "Home" => 0,
            "End" => last,
            _ => return,
        });
        event.prevent_default();
    });
    let is_at_start = Signal::derive(move || step.get() == 0);
    let is_at_end = Signal::derive(move || step.get() == last);
    view! {
        <div class="stepper">
            <IconButton label=t!("first-move") icon=FIRST disabled=is_at_start on_press=move || review.go_to(0) />
            <IconButton
                label=t!("previous-move")
                icon=PREVIOUS
                disabled=is_at_start
                on_press=move || review.go_to(step.get() - 1)
            />
            <p>{move || t!("step-of", step = step.get(), steps = last)}</p>
            <IconButton
                label=t!("next-move")
                icon=NEXT
                disabled=is_at_end
                on_press=move || review.go_to(step.get() + 1)
            />
            <IconButton label=t!("last-move") icon=LAST disabled=is_at_end on_press=move || review.go_to(last) />
        </div>
    }
}
