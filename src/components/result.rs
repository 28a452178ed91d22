//! The message that pops up over the turn line, leaving the board in view.

use leptos::prelude::*;
use quadrille_engine::{Outcome, Seat};
use quadrille_table::{Controller, Route, Transcript};

use super::ui::{Button, icons};
use super::{TurnWords, focus_board};
use crate::browser::address;
use crate::store::{GameStore, Headline, is_cause_to_cheer};
use crate::words::{strength_name, t};

const SPARKS: usize = 18;

#[component]
pub fn ResultMessage(
    game: Transcript,
    #[prop(into)] headline: Signal<Headline>,
    /// The main action, which stands before `Review`.
    children: Children,
    /// What else is on offer, after it.
    #[prop(optional, into)]
    offer: ViewFn,
) -> impl IntoView {
    let outcome = game.outcome().unwrap_or(Outcome::Draw);
    let is_cheered = is_cause_to_cheer(&game);
    view! {
        <ResultStrip outcome is_cheered headline>
            {children()}
            <ReviewButton game />
            {offer.run()}
        </ResultStrip>
    }
}

#[component]
pub fn ResultStrip(
    outcome: Outcome,
    is_cheered: bool,
    #[prop(into)] headline: Signal<Headline>,
    /// Its buttons.
    children: Children,
) -> impl IntoView {
    let result = match outcome {
        Outcome::Won(Seat::First) => "player-1",
        Outcome::Won(Seat::Second) => "player-2",
        Outcome::Draw => "draw",
    };
    view! {
        <section class="result" class:cheered=is_cheered aria-label=t!("result") data-result=result>
            <TurnWords headline />
            <div class="turn-actions">{children()}</div>
            {is_cheered.then(Confetti)}
        </section>
    }
}

#[component]
pub fn ReviewButton(game: Transcript) -> impl IntoView {
    let review = move || address::go_to(&Route::Review(game.clone()));
    view! { <Button icon=icons::MAGNIFIER on_press=review>{t!("review")}</Button> }
}

#[component]
fn Confetti() -> impl IntoView {
    let spark = |number| view! { <i style=format!("--number:{number}") /> };
    view! { <div class="confetti" aria-hidden="true">{(0..SPARKS).map(spark).collect_view()}</div> }
}

/// The result of the game at a table.
#[component]
pub fn TableResult(store: GameStore, game: Transcript) -> impl IntoView {
    let play_again = move || {
        store.new_game();
        focus_board();
    };
    let rung = next_rung(&game);
    let offer = move || rung.map(|(strength, icon)| view! { <RungButton store strength icon /> });
    let told = game.clone();
    let headline = move || store.commentary.result(&told, &store.names.read()).unwrap_or_default();
    view! {
        <ResultMessage game headline offer>
            <Button primary=true icon=icons::AGAIN on_press=play_again>
                {t!("play-again")}
            </Button>
        </ResultMessage>
    }
}

#[component]
fn RungButton(store: GameStore, strength: Controller, icon: &'static str) -> impl IntoView {
    let play = move || {
        store.play_again_at(strength);
        focus_board();
    };
    view! {
        <Button icon on_press=play>{t!("try-strength", strength = strength_name(strength))}</Button>
    }
}

/// Down after a loss, up after a win, and after a draw up if there is an up.
fn next_rung(game: &Transcript) -> Option<(Controller, &'static str)> {
    let you = game.only_person()?;
    let opponent = game.players[you.other()];
    let up = opponent.stronger().map(|strength| (strength, icons::UP));
    let down = opponent.weaker().map(|strength| (strength, icons::DOWN));
    match game.outcome()?.winner() {
        Some(winner) if winner == you => up,
        Some(_) => down,
        None => up.or(down),
    }
}
