//! The strip above the board: whose turn it is, the countdown, and at the end the result.

use leptos::prelude::*;
use quadrille_engine::{Outcome, Seat};
use quadrille_table::Transcript;

use super::focus_board;
use super::ui::Button;
use crate::store::{Commentary, GameStore, Headline};
use crate::words::{seat_name, t};

#[component]
pub fn TurnLine(
    store: GameStore,
    /// What to say while no computer is waiting.
    #[prop(into)]
    prompt: Signal<Headline>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (computer, announcer) = (store.computer, store.app.announcer);
    let opener = move || seat_name(store.table().turn().unwrap_or_default());
    let headline = Memo::new(move |_| {
        let Headline { title, detail } = prompt.get();
        let title = match computer.countdown() {
            _ if computer.failure().is_some() => t!("computer-stopped"),
            _ if computer.is_paused() => t!("paused"),
            Some(seconds) => t!("countdown", seat = opener(), seconds = seconds),
            None => title,
        };
        let is_held = computer.is_held() && !computer.is_paused();
        Headline::new(title, if is_held { t!("countdown-held") } else { detail })
    });
    let is_counting = Memo::new(move |_| computer.countdown().is_some());
    Effect::new(move || {
        if is_counting.get() && !untrack(|| computer.is_paused()) {
            announcer.say(t!("countdown-told", seat = untrack(opener)));
        }
    });
    let try_again = move || {
        announcer.clear_message();
        computer.retry();
    };
    let start_now = move || {
        computer.start_now();
        focus_board();
    };
    let play_again = move || {
        store.new_game();
        focus_board();
    };
    let finished_game =
        Memo::new(move |_| store.table().outcome().and_then(|_| store.table().transcript()));
    view! {
        <div class="turn-line">
            <TurnWords headline />
            <div class="turn-actions">
                {children.map(|children| children())}
                <Show when=move || computer.failure().is_some()>
                    <Button on_press=try_again>{t!("try-again")}</Button>
                </Show>
                <Show when=move || is_counting.get()>
                    <Button on_press=start_now>{t!("start-now")}</Button>
                </Show>
                <Show when=move || computer.can_pause()>
                    <Button on_press=move || computer.set_paused(!computer.is_paused())>
                        {move || if computer.is_paused() { t!("resume") } else { t!("pause") }}
                    </Button>
                </Show>
            </div>
            <ShowLet some=move || finished_game.get() let:game>
                <ResultMessage game commentary=store.commentary>
                    <Button class="primary" on_press=play_again>{t!("play-again")}</Button>
                </ResultMessage>
            </ShowLet>
        </div>
    }
}

#[component]
pub fn TurnWords(#[prop(into)] headline: Signal<Headline>) -> impl IntoView {
    view! {
        <div class="turn-words">
            <p class="turn">{move || headline.get().title}</p>
            <p class="turn-detail">{move || headline.get().detail}</p>
        </div>
    }
}

/// The message that pops up over the turn line, leaving the board in view.
#[component]
pub fn ResultMessage(
    game: Transcript,
    commentary: &'static dyn Commentary,
    /// Its buttons.
    children: Children,
) -> impl IntoView {
    let result = match game.outcome().and_then(Outcome::winner) {
        Some(Seat::First) => "player-1",
        Some(Seat::Second) => "player-2",
        None => "draw",
    };
    view! {
        <section class="result" aria-label=t!("result") data-result=result>
            <TurnWords headline=commentary.result(&game).unwrap_or_default() />
            <div class="turn-actions">{children()}</div>
        </section>
    }
}
