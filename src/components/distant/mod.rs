//! What the page of a game has when the opponent is a distant friend.

mod banner;
mod buttons;
mod by_hand;
mod connection_test;
mod link_field;
mod note;
mod qr_code;
mod rematch;
mod sheet;
mod venue;

use leptos::either::Either;
use leptos::prelude::*;
use leptos_meta::Title;
use quadrille_distant::Command;
use quadrille_engine::{GameId, Seat};

use self::banner::{InvitationCard, SeatsTaken};
use self::buttons::DistantButtons;
pub use self::connection_test::ConnectionTest;
pub use self::link_field::LinkField;
use self::note::DistantNote;
pub use self::qr_code::QrCode;
use self::rematch::RematchButtons;
use self::sheet::DistantSheet;
use self::venue::{ReturnButton, VenueNote};
use super::ui::Button;
use super::{InviteButton, PageParts, ReviewButton, focus_board};
use crate::store::distant::{Claim, DistantGame};
use crate::store::{Announcer, Headline, LiveGame};
use crate::words::t;

impl PageParts for DistantGame {
    fn banner(self) -> impl IntoView {
        view! {
            <Show when=move || self.seat.get().is_some_and(|you| self.series().awaits(you))>
                <Title formatter=|title: String| t!("title-your-turn", title = title) />
            </Show>
            {self.venue.is_none().then(|| view! { <InvitationCard game=self /> <SeatsTaken game=self /> })}
        }
    }

    fn headline(self, prompt: Headline) -> Headline {
        if let Some((claim, you)) = self.claim.get().zip(self.seat.get()) {
            return Headline::new(t!("claim-title", name = self.name(you.other())), claim.words());
        }
        let round = &self.series().round;
        let (title, detail) = match asks_undo(self) {
            Some(friend) => (t!("distant-asks-undo", name = self.name(friend)), String::new()),
            None if !round.is_abandoned => return prompt,
            None if round.battle().is_some_and(|battle| !battle.is_verified()) => {
                (t!("distant-closed"), t!("distant-unverified"))
            }
            None => (t!("distant-closed"), t!("distant-no-winner")),
        };
        Headline::new(title, detail)
    }

    fn turn_actions(self) -> impl IntoView {
        let answer = move |command| {
            self.run(command);
            focus_board();
        };
        let claim = move || {
            self.office.claim(self.invitation);
            focus_board();
        };
        view! {
            <Show when=move || self.claim.get() == Some(Claim::Due)>
                <Button primary=true on_press=claim>{t!("claim")}</Button>
            </Show>
            <Show when=move || asks_undo(self).is_some() && self.claim.get().is_none()>
                <Button primary=true on_press=move || answer(Command::AllowUndo)>
                    {t!("distant-allow")}
                </Button>
                <Button on_press=move || answer(Command::DeclineUndo)>{t!("distant-decline")}</Button>
            </Show>
            <Show when=move || self.series().round.is_abandoned && self.series().round.outcome().is_none()>
                <InviteButton game=GameId::of(self.rules) />
            </Show>
        }
    }

    fn result_actions(self) -> impl IntoView {
        let may_rematch = move || self.seat.get().is_some() && self.series().closed_by.is_none();
        let invite = move || view! { <InviteButton game=GameId::of(self.rules) /> };
        let offers_review = self.venue.is_none_or(|venue| venue.offers_review);
        let way_on = match self.venue {
            Some(venue) => Either::Left(view! { <ReturnButton venue /> }),
            None => Either::Right(
                view! { <Show when=may_rematch fallback=invite><RematchButtons game=self /></Show> },
            ),
        };
        view! {
            {way_on}
            <ReviewButton game=move || self.standing().read().transcript.clone().filter(|_| offers_review) />
        }
    }

    fn seat_details(self, seat: Seat) -> impl IntoView {
        let remark = move || {
            let greeting = Self::greeting_words(self.correspondence().greeting(seat)?);
            Some(t!("greeting-quoted", greeting = greeting))
        };
        view! { <p class="remark">{remark}</p> }
    }

    fn note(self, _: ViewFn) -> impl IntoView {
        match self.venue {
            Some(venue) => Either::Left(view! { <VenueNote game=self venue /> }),
            None => Either::Right(view! { <DistantNote game=self /> }),
        }
    }

    fn buttons(self, own: ViewFn) -> impl IntoView {
        view! { <DistantButtons game=self>{own.run()}</DistantButtons> }
    }

    fn sheet(self, folds: ViewFn) -> impl IntoView {
        match self.venue {
            Some(_) => Either::Left(folds.run()),
            None => Either::Right(view! { <DistantSheet game=self>{folds.run()}</DistantSheet> }),
        }
    }

    fn takes_names(self) -> bool {
        self.venue.is_none()
    }
}

/// The friend's seat, while they wait for an answer.
fn asks_undo(game: DistantGame) -> Option<Seat> {
    let friend = game.seat.get()?.other();
    game.series().round.asks_undo[friend].then_some(friend)
}

/// Shares a link with a sentence, so that it does not arrive in a chat unexplained.
fn share(announcer: Announcer, sentence: &str, link: &str, on_taken: impl FnOnce() + 'static) {
    announcer.share_then(format!("{sentence}\n{link}"), t!("link-copied"), on_taken);
}
