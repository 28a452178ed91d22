//! The quiet line under the turn: what is being asked, and how the latest move is getting on.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use quadrille_distant::Reach;

use super::by_hand::ErrandLine;
use super::{ConnectionTest, share};
use crate::components::MessageLine;
use crate::components::ui::{Button, Icon, Sheet, icons};
use crate::store::distant::DistantGame;
use crate::words::t;

#[component]
pub fn DistantNote(game: DistantGame) -> impl IntoView {
    let is_testing = RwSignal::new(false);
    view! {
        <MessageLine idle=move || view! { <Aside game is_testing /> } />
        <Delivery game />
        <Show when=move || game.correspondence().has_guest()><ErrandLine game /></Show>
        <Sheet is_open=is_testing title=t!("connection-test")><ConnectionTest at_once=true /></Sheet>
    }
}

/// What the message line shows while there is no message.
#[component]
fn Aside(game: DistantGame, is_testing: RwSignal<bool>) -> impl IntoView {
    let words = Memo::new(move |_| {
        let round = &game.series().round;
        let is_uncounted = round.outcome().is_some() && round.counted(None).is_none();
        let request = game.own_request().or_else(|| game.word_from_friend());
        request.or_else(|| is_uncounted.then(|| t!("distant-not-counted")))
    });
    let is_unreached = Memo::new(move |_| game.reach() == Reach::Unreached && !game.is_unsaved());
    move || match words.get() {
        Some(words) => EitherOf3::A(view! { <p class="word">{words}</p> }),
        None if is_unreached.get() => EitherOf3::B(view! {
            <div class="unreached">
                <p data-notice="">{t!("distant-unreached")}</p>
                <Button class="quiet" on_press=move || is_testing.set(true)>
                    {t!("connection-test")}
                </Button>
            </div>
        }),
        None => EitherOf3::C(()),
    }
}

#[component]
fn Delivery(game: DistantGame) -> impl IntoView {
    let state = Memo::new(move |_| {
        let kept = game.correspondence();
        match (game.reach(), kept.is_seen_by_friend(), kept.is_sent()) {
            _ if game.is_unsaved() => "unsaved",
            _ if game.goes_by_hand() => "by-hand",
            (Reach::Unreached, ..) => "offline",
            (Reach::Trying, ..) => "connecting",
            (Reach::Reached, Some(true), _) => "seen",
            (Reach::Reached, Some(false), true) => "sent",
            (Reach::Reached, Some(false), false) => "sending",
            // A name or a receipt leaves without a word.
            (Reach::Reached, None, false) => "busy",
            (Reach::Reached, None, true) => "idle",
        }
    });
    // A hitch is worth a word to a screen reader, but not every move that leaves.
    let is_unreached = Memo::new(move |_| game.reach() == Reach::Unreached);
    let is_unsaved = Memo::new(move |_| game.is_unsaved());
    Effect::new(move || {
        if is_unsaved.get() {
            game.app.announcer.say(t!("distant-unsaved"));
        } else if is_unreached.get() {
            game.app.announcer.say(t!("distant-unreached"));
        }
    });
    let told = move || {
        let outline = match state.get() {
            "connecting" | "sending" => icons::CLOCK,
            "sent" => icons::TICK,
            "seen" => icons::EYE,
            _ => return None,
        };
        Some(view! { <Icon outline /> {t!("delivery", state = state.get())} })
    };
    let remind = move || {
        let sentence = t!("share-reminder", game = game.title());
        share(game.app.announcer, &sentence, &game.invitation_link());
    };
    view! {
        <p class="delivery" data-delivery=state>{told}</p>
        <Show when=move || is_unsaved.get()>
            <p class="notice" data-notice="">{t!("distant-unsaved")}</p>
        </Show>
        <Show when=move || state.get() == "sent" && game.correspondence().has_guest()>
            <Button class="quiet remind" on_press=remind>{t!("remind")}</Button>
        </Show>
    }
}
