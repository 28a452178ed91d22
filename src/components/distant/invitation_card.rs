use leptos::prelude::*;

use super::link_field::LinkField;
use super::qr_code::QrCode;
use crate::components::MessageLine;
use crate::components::ui::{Button, icons};
use crate::store::distant::DistantGame;
use crate::words::t;

/// The link to send, until somebody has come by it.
#[component]
pub fn InvitationCard(game: DistantGame) -> impl IntoView {
    let is_open = move || !game.correspondence().has_guest() && game.series().closed_by.is_none();
    // With no relay to carry it, a move that has been made already must go with the invitation.
    let link = Memo::new(move |_| {
        let with_move = game.goes_by_hand().then(|| game.move_link()).flatten();
        with_move.unwrap_or_else(|| game.invitation_link())
    });
    let announcer = game.app.announcer.with_own_line();
    let share = move || announcer.share(link.get(), t!("link-copied"));
    let privacy = || view! { <p class="legend">{t!("distant-privacy")}</p> };
    view! {
        <Show when=is_open>
            <section class="invitation" aria-label=t!("invitation")>
                <h2>{t!("invitation-send")}</h2>
                <LinkField label=t!("invitation-link") link />
                <Button primary=true icon=icons::SHARE on_press=share>{t!("share")}</Button>
                <MessageLine announcer idle=privacy />
                {move || view! { <QrCode text=link.get() /> }}
            </section>
        </Show>
    }
}
