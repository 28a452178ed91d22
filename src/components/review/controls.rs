use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Route;
use web_sys::KeyboardEvent;

use crate::browser::{address, dom};
use crate::components::ui::{Button, IconButton, icons};
use crate::components::{MessageLine, TurnWords};
use crate::store::{AppStore, Headline, Review};
use crate::words::{sentences, t};

/// The move on show and any result, which a screen reader hears with the coach's comment.
#[component]
pub fn ReviewHeadline(
    review: Review,
    #[prop(into)] last_move: Signal<Option<String>>,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let headline = Memo::new(move |_| {
        let result = review.commentary.result(&review.shown.read(), &review.names.read_value());
        let title = last_move.get().unwrap_or_else(|| t!("review-start"));
        Headline::new(title, result.map(Headline::in_one_line).unwrap_or_default())
    });
    let spoken = Memo::new(move |_| {
        let Headline { title, detail } = headline.get();
        let comment = review.comment_at(review.step.get()).unwrap_or_default();
        sentences([t!("as-sentence", words = title), comment, detail])
    });
    Effect::new(move || {
        if !review.is_seeking.get() {
            announcer.say(spoken.get());
        }
    });
    view! { <div class="turn-line"><TurnWords headline /></div> }
}

/// What stands under the board: the stepper and the game's own buttons.
#[component]
pub fn ReviewControls(review: Review, children: Children) -> impl IntoView {
    let judge = move || address::go_to(&Route::Review(review.game.get_value()));
    view! {
        <div class="controls">
            <Stepper review />
            <div class="actions">
                <Show when=move || !review.is_judged>
                    <Button primary=true icon=icons::MAGNIFIER on_press=judge>
                        {t!("review")}
                    </Button>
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
    let app = AppStore::from_context();
    let share = move || {
        app.announcer
            .share(address::link_to(&Route::Shared(review.game.get_value())), t!("link-copied"))
    };
    let page = GameId::of(review.game.read_value().variant());
    let is_at_table =
        app.table(page).read_untracked().transcript() == Some(review.game.get_value());
    let own_words = if is_at_table { t!("back-to-game") } else { t!("go-to-own-game") };
    let (route, words) = way_back.unwrap_or((Route::Play(page), own_words));
    view! {
        // A link to a daily game would give its answer away.
        <Show when=move || !review.game.read_value().is_daily()>
            <Button icon=icons::SHARE on_press=share>{t!("share")}</Button>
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
    let button =
        move |label, icon: &'static str, disabled: Signal<bool>, target: fn(usize) -> usize| {
            let on_press = move || review.go_to(target(step.get()));
            view! { <IconButton label icon disabled on_press /> }
        };
    view! {
        <div class="stepper">
            {button(t!("first-move"), icons::FIRST, is_at_start, |_| 0)}
            {button(t!("previous-move"), icons::PREVIOUS, is_at_start, |step| step - 1)}
            <p>{move || t!("step-of", step = step.get(), steps = last)}</p>
            {button(t!("next-move"), icons::NEXT, is_at_end, |step| step + 1)}
            {button(t!("last-move"), icons::LAST, is_at_end, |_| usize::MAX)}
        </div>
    }
}
