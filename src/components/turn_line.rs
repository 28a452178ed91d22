//! The strip above the board: whose turn it is, the countdown, and at the end the result.

use leptos::prelude::*;
use quadrille_engine::{Outcome, Seat};
use quadrille_table::{Speed, Transcript};

use super::controls::{Button, Choice, live_paragraph, options, paragraph, place_of};
use crate::browser::dom;
use crate::reactive::{effect, memo, nothing, redrawn, text, when};
use crate::store::GameStore;
use crate::store::commentary::{self, seat_name};

/// The tab stop of the grid that is to be played on next.
pub(crate) const BOARD_CURSOR: &str = ".wanted [role=gridcell][tabindex='0']";
const SPEEDS: [Speed; 3] = [Speed::Slow, Speed::Normal, Speed::Fast];

#[component]
pub(crate) fn TurnLine(
    store: GameStore,
    /// What to say while no computer is waiting or thinking.
    headline: Signal<String>,
    detail: Signal<String>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let pacer = store.pacer;
    let is_counting = memo(move || pacer.countdown.get() > 0);
    let opener = move || seat_name(store.table().turn().unwrap_or_default());
    let headline = text(move || match pacer.countdown.get() {
        _ if pacer.is_stalled.get() => "The computer has stopped".into(),
        _ if pacer.is_paused() => "Paused".into(),
        0 => headline.get(),
        seconds => format!("{} starts in {seconds}", opener()),
    });
    effect(move || {
        if is_counting.get() && !untrack(|| pacer.is_paused()) {
            store
                .suite
                .voice
                .say(format!("{} starts in three seconds, unless you pause.", untrack(opener)));
        }
    });
    let button = move |label: Signal<String>, on_press: Callback<()>| {
        view! { <Button label on_press /> }.into_any()
    };
    let start_now = Callback::new(move |()| {
        pacer.start_now();
        focus_board();
    });
    let pause_label = text(move || if pacer.is_paused() { "Resume" } else { "Pause" }.to_owned());
    let toggle_pause = Callback::new(move |()| pacer.set_paused(!pacer.is_paused()));
    let try_again = Callback::new(move |()| {
        store.suite.voice.hush();
        pacer.begin();
    });
    let in_play = view! {
        <div class="turn-words">{live_paragraph("turn", headline)} {live_paragraph("turn-detail", detail)}</div>
        <div class="turn-actions">
            {children.map(|children| children())}
            {when(move || pacer.is_stalled.get(), move || button("Try again".into(), try_again))}
            {when(move || is_counting.get(), move || button("Start now".into(), start_now))}
            {when(move || pacer.can_pause(), move || button(pause_label, toggle_pause))}
        </div>
    };
    let finished_id = text(move || {
        store.table().outcome().map(|_| store.table().id().to_string()).unwrap_or_default()
    });
    let play_again = move || {
        store.new_game();
        focus_board();
    };
    let result = redrawn(move || {
        let finished = (!finished_id.read().is_empty()).then(|| store.peek().transcript());
        finished.flatten().map_or_else(nothing, |game| {
            result_message(
                &game,
                view! { <Button label="Play again" class="primary" on_press=play_again /> }
                    .into_any(),
            )
        })
    });
    view! { <div class="turn-line">{in_play} {result}</div> }
}

/// The buttons that call this are about to vanish, and the keyboard needs somewhere to be.
pub(crate) fn focus_board() {
    dom::focus_soon(BOARD_CURSOR);
}

/// The message that pops up over the turn line, leaving the board in view.
pub(crate) fn result_message(game: &Transcript, buttons: AnyView) -> AnyView {
    let (headline, detail) = commentary::result(game).unwrap_or_default();
    let result = match game.record.outcome() {
        Some(Outcome::Won(Seat::First)) => "player-1",
        Some(Outcome::Won(Seat::Second)) => "player-2",
        _ => "draw",
    };
    view! {
        <section class="result" aria-label="Result" data-result=result>
            <div class="turn-words">{paragraph("turn", headline)} {paragraph("turn-detail", detail)}</div>
            <div class="turn-actions">{buttons}</div>
        </section>
    }
    .into_any()
}

/// The pace of a game between two computers.
#[component]
pub(crate) fn SpeedControl(store: GameStore) -> impl IntoView {
    let settings = store.suite.settings;
    when(
        move || store.table().people() == 0,
        move || {
            view! {
                <Choice
                    label="Speed"
                    options=options(&["Slow", "Normal", "Fast"])
                    selected=memo(move || place_of(&SPEEDS, settings.read().speed))
                    on_choose=Callback::new(move |index: usize| settings.change(&mut |settings| settings.speed = SPEEDS[index]))
                />
            }
            .into_any()
        },
    )
}
