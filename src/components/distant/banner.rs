//! What stands above the game: an invitation to send, or why there is no seat.

use leptos::prelude::*;

use super::by_hand::ErrandLine;
use super::link_field::LinkField;
use super::qr_code::QrCode;
use super::share;
use crate::components::MessageLine;
use crate::components::ui::{Button, icons};
use crate::store::distant::DistantGame;
use crate::words::{sentences, t};

/// The link to send, until somebody has come by it.
#[component]
pub fn InvitationCard(game: DistantGame) -> impl IntoView {
    let is_open = move || {
        let is_free = !game.correspondence().has_guest() && game.series().closed_by.is_none();
        is_free && !game.is_unsaved()
    };
    // With no relay to carry it, a move that has been made already must go with the invitation.
    let link = Memo::new(move |_| {
        let with_move = game.goes_by_hand().then(|| game.move_link()).flatten();
        with_move.unwrap_or_else(|| game.invitation_link())
    });
    let is_shared = RwSignal::new(false);
    let note_taken = move || {
        // The share sheet may outlast the page.
        if is_shared.try_set(true).is_none() && game.goes_by_hand() {
            game.note_handed_over();
        }
    };
    let announcer = game.app.announcer.with_own_line();
    let send = move || {
        share(announcer, &t!("share-invitation", game = game.title()), &link.get(), note_taken);
    };
    view! {
        <Show when=is_open>
            <section class="invitation" class:shared=is_shared aria-label=t!("invitation")>
                <h2>{t!("invitation-send")}</h2>
                <LinkField label=t!("invitation-link") link on_copy=note_taken />
                <Button primary=true icon=icons::SHARE on_press=send>{t!("share")}</Button>
                <MessageLine announcer />
                <ErrandLine game />
                {move || view! { <QrCode text=link.get() /> }}
            </section>
        </Show>
    }
}

#[component]
pub fn SeatsTaken(game: DistantGame) -> impl IntoView {
    let is_watching = move || game.seat.get().is_none() && game.series().closed_by.is_none();
    let why = move || {
        if game.correspondence().was_freed() {
            t!("seat-was-freed")
        } else {
            t!("distant-watching")
        }
    };
    let advice = move || {
        let may_be_freed = !game.correspondence().has_guest_acted();
        sentences(
            [t!("seat-is-mine")].into_iter().chain(may_be_freed.then(|| t!("seat-ask-to-free"))),
        )
    };
    view! {
        <Show when=is_watching>
            <section class="seats-taken">
                <h2>{why}</h2>
                <p>{advice}</p>
            </section>
        </Show>
    }
}
