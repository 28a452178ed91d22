use leptos::prelude::*;
use quadrille_distant::{Invitation, Round};
use quadrille_engine::{Seat, Variant};
use quadrille_table::Transcript;

use super::board::BoardChoices;
use super::{LineBoard, Look};
use crate::browser::sound::Sound;
use crate::components::distant::{DistantControls, DistantPanel, DistantTurnLine, InvitationCard};
use crate::store::distant::{DistantGame, Narrator};
use crate::store::{Headline, Names};
use crate::words::t;

/// The page of a game of X and O with a distant friend.
#[component]
pub fn DistantLinePage(
    invitation: Invitation,
    look: &'static dyn Look,
    /// Words for how some rules differ from the game's usual ones.
    differences: fn(Variant) -> Option<String>,
    rule_pictures: &'static [&'static str],
) -> impl IntoView {
    let game = DistantGame::new(invitation, LineNarrator(look));
    let played = Memo::new(move |_| transcript(&game.series().round, game.seat.get()));
    let prompt = move || {
        let (played, names) = (played.read(), game.names.read());
        let title = match played.record.turn() {
            None => String::new(),
            Some(seat) if names.you == Some(seat) => look.your_turn(&played, seat),
            Some(seat) => t!("to-move", mover = look.mover(&played, &names, seat)),
        };
        let detail = look.instruction(&played).or_else(|| differences(invitation.rules));
        Headline::new(title, detail.unwrap_or_default())
    };
    let variant = invitation.rules;
    view! {
        <InvitationCard game />
        <div class="play table lines distant">
            <DistantTurnLine game prompt />
            <div class="stage active">
                <LineBoard
                    look
                    game=played
                    on_choose=move |cell| game.play(vec![cell])
                    readonly=move || !game.is_your_turn()
                    refused=game.refused.cell()
                />
            </div>
            <DistantControls game />
            <DistantPanel game rule_pictures options=move || view! { <BoardChoices look variant /> } />
        </div>
    }
}

fn transcript(round: &Round, you: Option<Seat>) -> Transcript {
    round.transcript(you).expect("a game without secrets always has a position")
}

struct LineNarrator(&'static dyn Look);

impl Narrator for LineNarrator {
    fn moves(&self, before: &Round, after: &Round, names: &Names) -> Option<(String, Sound)> {
        let (known, after) = (before.record()?.moves().len(), transcript(after, names.you));
        (after.record.moves().len() > known).then(|| self.0.moves(&after, names, known))
    }

    fn result(&self, round: &Round, names: &Names) -> Option<Headline> {
        self.0.result(&transcript(round, names.you), names)
    }
}
