use leptos::either::Either;
use leptos::prelude::*;
use quadrille_distant::{Command, Reach};

use super::link_field::LinkField;
use crate::components::MessageLine;
use crate::components::ui::{Button, Confirmed, Icon, icons};
use crate::store::distant::DistantGame;
use crate::words::t;

/// Messages, and how the latest move is getting on.
#[component]
pub fn DistantNote(game: DistantGame) -> impl IntoView {
    view! {
        <MessageLine idle=move || view! { <Aside game /> } />
        <Delivery game />
        <Show when=move || game.goes_by_hand() && game.correspondence().has_guest()>
            <MoveLink game />
        </Show>
    }
}

#[component]
pub fn DistantButtons(
    game: DistantGame,
    /// The game's own tools.
    children: Children,
) -> impl IntoView {
    let is_playing = move || game.seat.get().is_some() && !game.series().round.is_over();
    let cannot_undo =
        move || !game.seat.get().is_some_and(|you| game.series().round.may_ask_undo(you));
    view! {
        {children()}
        <Show when=is_playing>
            <Show when=move || !game.invitation.rules.has_secrets()>
                <Button
                    class="tool"
                    icon=icons::UNDO
                    disabled=cannot_undo
                    on_press=move || game.run(Command::AskUndo)
                >
                    {t!("undo")}
                </Button>
            </Show>
            <Confirmed
                class="tool"
                icon=icons::FLAG
                label=t!("resign")
                question=t!("resign-question")
                consent=t!("resign")
                on_confirm=move || game.run(Command::Resign)
                disabled=move || !game.correspondence().has_guest()
            />
        </Show>
    }
}

/// What the message line shows while there is no message.
#[component]
fn Aside(game: DistantGame) -> impl IntoView {
    let words = Memo::new(move |_| {
        let Some(you) = game.seat.get() else { return Some(t!("distant-watching")) };
        let series = game.series();
        let own_request = if series.round.is_over() {
            (series.round.wants_rematch[you] && series.closed_by.is_none())
                .then(|| t!("distant-rematch-offered"))
        } else {
            series.round.asks_undo[you].then(|| t!("distant-undo-asked"))
        };
        own_request.or_else(|| game.word_from_friend())
    });
    let is_unreached = Memo::new(move |_| game.reach() == Reach::Unreached);
    let is_new_here = move || {
        let (series, has_guest) = (game.series(), game.correspondence().has_guest());
        let has_moved = |you| series.rounds().any(|round| round.moves_by(you) > 0);
        has_guest && !game.seat.get().is_some_and(has_moved)
    };
    move || match words.get() {
        None if is_unreached.get() => {
            Either::Left(view! { <p class="notice" data-notice="">{t!("distant-unreached")}</p> })
        }
        Some(words) => Either::Right(view! { <p class="word">{Some(words)}</p> }),
        None => Either::Right(
            view! { <p class="legend">{is_new_here().then(|| t!("distant-privacy"))}</p> },
        ),
    }
}

#[component]
fn Delivery(game: DistantGame) -> impl IntoView {
    let state = Memo::new(move |_| {
        let has_moved = game.seat.get().is_some_and(|you| game.series().round.moves_by(you) > 0);
        match (game.correspondence().is_sent(), game.reach()) {
            (true, Reach::Unreached) => "offline",
            (false, Reach::Unreached) => "waiting",
            (true, Reach::Reached) if has_moved => "sent",
            (true, Reach::Reached) => "connected",
            (false, Reach::Reached) => "sending",
            (_, Reach::Trying) => "connecting",
        }
    });
    let icon = move || match state.get() {
        "sent" | "connected" => icons::TICK,
        _ => icons::CLOCK,
    };
    // A hitch is worth a word to a screen reader, but not every move that leaves.
    let announcer = game.app.announcer;
    let is_unreached = Memo::new(move |_| game.reach() == Reach::Unreached);
    Effect::new(move || {
        if is_unreached.get() {
            announcer.say(t!("distant-unreached"));
        }
    });
    view! {
        <p class="delivery" data-delivery=state>
            <Icon outline=Signal::derive(icon) />
            {move || t!("delivery", state = state.get())}
        </p>
    }
}

#[component]
pub(super) fn MoveLink(game: DistantGame) -> impl IntoView {
    let link = Memo::new(move |_| game.move_link().unwrap_or_default());
    let share = move || game.app.announcer.share(link.get(), t!("link-copied"));
    view! {
        <div class="move-link">
            <LinkField label=t!("move-link") link />
            <Button
                primary=move || !game.is_your_turn()
                icon=icons::SHARE
                disabled=move || link.read().is_empty()
                on_press=share
            >
                {t!("move-link-send")}
            </Button>
        </div>
    }
}
