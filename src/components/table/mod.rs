//! What the page of a game has when all its players are at this device.

mod buttons_panel;
mod choices;
mod sheet;
mod turn_actions;

use leptos::prelude::*;
use quadrille_engine::Seat;

pub use self::buttons_panel::{ButtonsPanel, HintButton};
pub use self::sheet::RulesFold;

use self::choices::{SeatChoices, SeatTitle};
use self::sheet::TableSheet;
use self::turn_actions::{ClockPause, ComputerActions, FriendOffer, NextGame, WaysBack, opener};
use super::{MessageLine, PageParts, UnlessEmbedded};
use crate::store::{GameStore, Headline};
use crate::words::t;

impl PageParts for GameStore {
    fn headline(self, Headline { title, detail }: Headline) -> Headline {
        let computer = self.computer;
        let title = match computer.countdown() {
            _ if computer.failure().is_some() => t!("computer-stopped"),
            _ if computer.is_paused() || self.table().is_clock_paused() => t!("paused"),
            Some(seconds) => t!("countdown", name = opener(self), seconds = seconds),
            None => title,
        };
        let is_held = computer.is_held() && !computer.is_paused();
        Headline::new(title, if is_held { t!("countdown-held") } else { detail })
    }

    fn turn_actions(self) -> impl IntoView {
        view! {
            <ComputerActions store=self />
            <ClockPause store=self />
            <WaysBack store=self />
            <UnlessEmbedded><FriendOffer store=self /></UnlessEmbedded>
        }
    }

    fn result_actions(self) -> impl IntoView {
        view! { <NextGame store=self /> }
    }

    fn seat_title(self, seat: Seat, name: Signal<String>) -> impl IntoView {
        view! { <SeatTitle store=self seat name /> }
    }

    fn seat_details(self, seat: Seat) -> impl IntoView {
        view! { <SeatChoices store=self seat /> }
    }

    fn note(self, aside: ViewFn) -> impl IntoView {
        view! { <MessageLine idle=aside /> }
    }

    fn buttons(self, own: ViewFn) -> impl IntoView {
        view! { <ButtonsPanel store=self>{own.run()}</ButtonsPanel> }
    }

    fn sheet(self, folds: ViewFn) -> impl IntoView {
        view! { <TableSheet store=self>{folds.run()}</TableSheet> }
    }
}
