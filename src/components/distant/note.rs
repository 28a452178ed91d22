//! The quiet line under the turn: what is being asked, and how the latest move is getting on.

use leptos::either::EitherOf4;
use leptos::prelude::*;
use quadrille_distant::Reach;

use super::by_hand::ErrandLine;
use super::{ConnectionTest, share};
use crate::components::ui::{Button, Icon, Sheet, icons};
use crate::components::{MessageLine, Notice};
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
    let words = Memo::new(move |_| game.word_on_requests());
    let is_unreached = Memo::new(move |_| game.reach() == Reach::Unreached && !game.is_unsaved());
    // Friends who have exchanged a link need telling no more.
    let has_used_links = Memo::new(move |_| game.correspondence().has_used_links());
    move || match words.get() {
        Some(words) => EitherOf4::A(view! { <p class="word">{words}</p> }),
        None if is_unreached.get() && game.is_offline.get() && !has_used_links.get() => {
            EitherOf4::D(view! { <p data-notice="">{t!("distant-offline")}</p> })
        }
        None if is_unreached.get() && !has_used_links.get() => EitherOf4::B(view! {
            <div class="unreached">
                <p data-notice="">{t!("distant-unreached")}</p>
                <Button class="quiet" on_press=move || is_testing.set(true)>
                    {t!("connection-test")}
                </Button>
            </div>
        }),
        None => EitherOf4::C(view! { <p class="legend">{move || game.word_on_clocks()}</p> }),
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
            let is_offline = game.is_offline.get();
            let why = if is_offline { t!("distant-offline") } else { t!("distant-unreached") };
            game.app.announcer.say(why);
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
    let is_kept_waiting = move || {
        let series = game.series();
        let has_nothing_to_do = game.seat.get().is_some_and(|you| !series.awaits(you));
        has_nothing_to_do && series.is_under_way() && game.correspondence().has_guest()
    };
    let remind = move || {
        let sentence = t!("share-reminder", game = game.title());
        // The friend may not have seen the move because the relays do not reach them.
        let link = game.move_link().unwrap_or_else(|| game.invitation_link());
        share(game.app.announcer, &sentence, &link, || {});
    };
    view! {
        <p class="delivery" data-delivery=state>{told}</p>
        <Show when=move || is_unsaved.get()>
            <Notice words=t!("distant-unsaved") />
        </Show>
        <Show when=move || state.get() == "sent" && is_kept_waiting()>
            <Button class="quiet remind" on_press=remind>{t!("remind")}</Button>
        </Show>
    }
}
