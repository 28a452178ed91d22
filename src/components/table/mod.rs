//! What the page of a game has when all its players are at this device.

mod buttons_panel;
mod choices;
mod coach_tools;
mod turn_actions;

use leptos::prelude::*;
use quadrille_engine::Seat;

pub use self::buttons_panel::ButtonsPanel;
pub use self::coach_tools::CoachTools;

use self::choices::{SeatChoices, SpeedChoice};
use self::turn_actions::{ComputerActions, NextGame, opener};
use super::{InviteButton, MessageLine, PageParts};
use crate::store::{GameStore, Headline};
use crate::words::t;

impl PageParts for GameStore {
    fn headline(self, Headline { title, detail }: Headline) -> Headline {
        let computer = self.computer;
        let title = match computer.countdown() {
            _ if computer.failure().is_some() => t!("computer-stopped"),
            _ if computer.is_paused() => t!("paused"),
            Some(seconds) => t!("countdown", name = opener(self), seconds = seconds),
            None => title,
        };
        let is_held = computer.is_held() && !computer.is_paused();
        Headline::new(title, if is_held { t!("countdown-held") } else { detail })
    }

    fn turn_actions(self) -> impl IntoView {
        view! { <ComputerActions store=self /> }
    }

    fn result_actions(self) -> impl IntoView {
        view! { <NextGame store=self /> }
    }

    fn seat_details(self, seat: Seat) -> impl IntoView {
        view! { <SeatChoices store=self seat /> }
    }

    fn controls(self, aside: ViewFn, tools: ViewFn) -> impl IntoView {
        let aside = StoredValue::new(aside);
        let idle = move || {
            view! {
                <Show when=move || offers_invitation(self) fallback=aside.get_value()>
                    <p class="here-or-apart">
                        {t!("here-or-apart")} " "
                        <InviteButton game=self.game class="quiet" />
                    </p>
                </Show>
            }
        };
        view! {
            <div class="controls" class:offers-way-back=move || self.table().can_take_back()>
                <MessageLine idle />
                <div class="tools">{tools.run()} <ButtonsPanel store=self /></div>
            </div>
        }
    }

    fn folds(self, own: ViewFn) -> impl IntoView {
        view! {
            {own.run()}
            <Show when=move || !offers_invitation(self)>
                <InviteButton game=self.game class="quiet" />
            </Show>
            <Show when=move || self.table().people() == 0>
                <SpeedChoice />
            </Show>
        }
    }
}

/// Whether two people have just sat down, so that the friend may yet turn out to be far away, and
/// the message line is free to say so. The computer's view takes it for a legend.
fn offers_invitation(store: GameStore) -> bool {
    let table = store.table();
    let has_legend = store.shows_view.get() && table.hider().is_none();
    let is_line_free = store.app.announcer.message().is_none() && !has_legend;
    table.people() == 2 && !table.has_started() && is_line_free
}
