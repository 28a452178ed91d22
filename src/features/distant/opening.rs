use leptos::prelude::*;
use quadrille_distant::{DistantGames, Link, Rejection, Unopened};
use quadrille_engine::GameId;

use crate::browser::address;
use crate::components::{OnDemand, PageError};
use crate::games::listing;
use crate::store::AppStore;
use crate::store::distant::SavedGames;
use crate::words::{link_fault, t};

/// Takes in whatever a link holds, and shows its game.
#[component]
pub fn OpenedLink(game: GameId, code: String) -> impl IntoView {
    let app = AppStore::from_context();
    let link = match Link::from_code(&code) {
        Ok(link) => link,
        Err(fault) => return view! { <PageError reason=link_fault(fault) /> }.into_any(),
    };
    let invitation = link.invitation();
    let is_plain = link == Link::Invitation(invitation) && invitation.game() == game;
    let games = SavedGames::of(app);
    match untrack(|| games.open(link)) {
        Err(fault) => return view! { <PageError reason=unopened_words(fault) /> }.into_any(),
        // A seat's key must not stay in the address bar, where it would be shared as an invitation.
        Ok(()) if !is_plain => {
            address::replace_with(&Link::Invitation(invitation).route());
            return ().into_any();
        }
        Ok(()) => {}
    }
    let is_kept = move || games.read().get(invitation).is_some();
    view! {
        <Show when=is_kept fallback=|| view! { <PageError reason=t!("distant-not-kept") /> }>
            <OnDemand load=listing(game).distant input=invitation />
        </Show>
    }
    .into_any()
}

fn unopened_words(fault: Unopened) -> String {
    match fault {
        Unopened::NoRoom => t!("distant-no-room", games = DistantGames::MOST),
        Unopened::OtherSeatHere => t!("distant-other-seat-here"),
        Unopened::Rejected(Rejection::Forged | Rejection::TooLarge) => t!("link-damaged"),
        Unopened::Rejected(Rejection::Newer) => t!("link-newer"),
        Unopened::Rejected(Rejection::Illegal) => t!("link-illegal"),
        Unopened::Rejected(Rejection::Stranger) => t!("distant-stranger"),
    }
}
