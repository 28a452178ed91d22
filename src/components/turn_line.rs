//! The strip above the board: whose turn it is, the countdown, and at the end the result.

use leptos::prelude::*;

use super::focus_board;
use super::result::TableResult;
use super::ui::Button;
use crate::store::{GameStore, Headline};
use crate::words::t;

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
    let opener = move || store.names.read().of(store.table().turn().unwrap_or_default());
    let headline = Memo::new(move |_| {
        let Headline { title, detail } = prompt.get();
        let title = match computer.countdown() {
            _ if computer.failure().is_some() => t!("computer-stopped"),
            _ if computer.is_paused() => t!("paused"),
            Some(seconds) => t!("countdown", name = opener(), seconds = seconds),
            None => title,
        };
        let is_held = computer.is_held() && !computer.is_paused();
        Headline::new(title, if is_held { t!("countdown-held") } else { detail })
    });
    let is_counting = Memo::new(move |_| computer.countdown().is_some());
    Effect::new(move || {
        if is_counting.get() && !untrack(|| computer.is_paused()) {
            announcer.say(t!("countdown-told", name = untrack(opener)));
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
    let finished_game =
        Memo::new(move |_| store.table().outcome().and_then(|_| store.table().transcript()));
    view! {
        <div class="turn-line" class:over=move || finished_game.read().is_some()>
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
                <TableResult store game />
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
