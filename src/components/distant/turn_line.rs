use leptos::prelude::*;
use leptos_meta::Title;
use quadrille_distant::Command;
use quadrille_engine::Outcome;

use crate::components::result::{ResultStrip, ReviewButton};
use crate::components::ui::{Button, icons};
use crate::components::{InviteButton, TurnWords, focus_board};
use crate::store::Headline;
use crate::store::distant::DistantGame;
use crate::words::t;

/// Whose turn it is, any request to undo, and at the end the result.
#[component]
pub fn DistantTurnLine(
    game: DistantGame,
    /// What to say while the game goes on and nothing is asked.
    #[prop(into)]
    prompt: Signal<Headline>,
    /// More buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let asker = Memo::new(move |_| {
        let (round, friend) = (&game.series().round, game.seat.get()?.other());
        (round.asks_undo[friend] && !round.is_over()).then_some(friend)
    });
    let is_abandoned = Memo::new(move |_| game.series().round.is_abandoned);
    let headline = move || match asker.get() {
        _ if is_abandoned.get() => Headline::new(t!("distant-closed"), closing_words(game)),
        Some(friend) => {
            Headline::new(t!("distant-asks-undo", name = game.name(friend)), String::new())
        }
        None => prompt.get(),
    };
    let answer = move |command| {
        game.run(command);
        focus_board();
    };
    let outcome = Memo::new(move |_| game.series().round.outcome());
    let awaits_you = move || game.seat.get().is_some_and(|you| game.series().awaits(you));
    view! {
        <Show when=awaits_you>
            <Title formatter=|title: String| t!("title-your-turn", title = title) />
        </Show>
        <div class="turn-line" class:over=move || outcome.get().is_some()>
            <TurnWords headline />
            <div class="turn-actions">
                {children.map(|children| children())}
                <Show when=move || asker.get().is_some()>
                    <Button primary=true on_press=move || answer(Command::AllowUndo)>
                        {t!("distant-allow")}
                    </Button>
                    <Button on_press=move || answer(Command::DeclineUndo)>
                        {t!("distant-decline")}
                    </Button>
                </Show>
                <Show when=move || is_abandoned.get() && outcome.get().is_none()>
                    <InviteButton game=game.invitation.game() />
                </Show>
            </div>
            {move || outcome.get().map(|outcome| view! { <DistantResult game outcome /> })}
        </div>
    }
}

fn closing_words(game: DistantGame) -> String {
    if game.series().round.battle().is_some_and(|battle| !battle.is_verified()) {
        t!("distant-unverified")
    } else {
        t!("distant-no-winner")
    }
}

#[component]
fn DistantResult(game: DistantGame, outcome: Outcome) -> impl IntoView {
    let is_cheered = game.seat.get_untracked().map(Outcome::Won) == Some(outcome);
    let headline = move || game.result().unwrap_or_default();
    let has_asked =
        move || game.seat.get().is_some_and(|you| game.series().round.wants_rematch[you]);
    let may_rematch = move || game.seat.get().is_some() && game.series().closed_by.is_none();
    let transcript = Memo::new(move |_| game.series().round.transcript(game.seat.get()));
    let invite = move || view! { <InviteButton game=game.invitation.game() /> };
    view! {
        <ResultStrip outcome is_cheered headline>
            <Show when=may_rematch fallback=invite>
                <Button
                    primary=true
                    icon=icons::AGAIN
                    disabled=has_asked
                    on_press=move || game.run(Command::Rematch)
                >
                    {t!("rematch")}
                </Button>
            </Show>
            {move || transcript.get().map(|game| view! { <ReviewButton game /> })}
        </ResultStrip>
    }
}
