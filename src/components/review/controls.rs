use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_table::Route;

use super::{Stepper, insight};
use crate::browser::address;
use crate::components::ui::{Button, icons};
use crate::components::{MessageLine, TurnWords};
use crate::store::{AppStore, Headline, Review, SecondTry};
use crate::words::{Subject, sentence, sentences, t};

/// The move on show and any result, which a screen reader hears with the coach's comment.
#[component]
pub fn ReviewHeadline(
    second_try: SecondTry,
    #[prop(into)] last_move: Signal<Option<String>>,
) -> impl IntoView {
    let (review, announcer) = (second_try.review, AppStore::from_context().announcer);
    let headline = Memo::new(move |_| {
        if let Some((mover, _)) = second_try.step().and_then(|step| review.move_at(step)) {
            let whose = match review.subject(mover) {
                Subject::You => t!("your-turn"),
                Subject::Named(name) => name,
            };
            return Headline::new(t!("second-try-title"), whose);
        }
        let result = review.commentary.result(&review.shown.read(), &review.names.read_value());
        // Whoever opens a link to a finished game wants first to know how it ended.
        if let Some(result) = result.clone().filter(|_| !review.is_judged) {
            return result;
        }
        let title = last_move.get().unwrap_or_else(|| t!("review-start"));
        Headline::new(title, result.map(Headline::in_one_line).unwrap_or_default())
    });
    let spoken = Memo::new(move |_| {
        let Headline { title, detail } = headline.get();
        let comment = review.comment_at(review.step.get()).unwrap_or_default();
        let idea = second_try.insight.read().as_ref().map(insight::explanation);
        sentences([sentence(title), comment, idea.unwrap_or_default(), detail])
    });
    Effect::new(move || {
        if !review.is_seeking.get() && second_try.index.get().is_none() {
            announcer.say(spoken.get());
        }
    });
    view! { <div class="turn-line"><TurnWords headline /></div> }
}

/// What stands under the board: the stepper and the game's own buttons.
#[component]
pub fn ReviewControls(review: Review, children: Children) -> impl IntoView {
    // The names that came in a link stay in the address.
    let judge = move || {
        let review = address::href(&Route::Review(review.game.get_value()));
        address::open(&address::names().added_to(&review));
    };
    view! {
        <div class="controls">
            <Stepper step=review.step last=review.step_count() on_go=move |step| review.go_to(step) />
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
    let share =
        move || app.announcer.share_game(review.game.get_value(), &review.names.read_value());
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
        <a href=address::href(&route)>{words}</a>
    }
}
