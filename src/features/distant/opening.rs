use leptos::prelude::*;
use quadrille_distant::{Correspondence, DistantGames, Invitation, Link, Rejection, Unopened};
use quadrille_engine::GameId;

use super::another_game::AnotherGame;
use super::join::JoinPage;
use crate::browser::address;
use crate::components::ui::Keyed;
use crate::components::{OnDemand, PageError};
use crate::games::{self, listing};
use crate::store::AppStore;
use crate::store::distant::{OtherGames, PostOffice, SavedGames, note_seen_while_shown};
use crate::words::{link_fault, t};

/// Takes in whatever a link holds, and shows its game.
#[component]
pub fn OpenedLink(game: GameId, code: String) -> impl IntoView {
    let link = match Link::from_code(&code) {
        Ok(link) => link,
        Err(fault) => return view! { <PageError reason=link_fault(fault) /> }.into_any(),
    };
    let invitation = link.invitation();
    let is_plain = matches!(link, Link::Invitation(_) | Link::Named(..));
    let games = SavedGames::of(AppStore::from_context());
    if let Err(fault) = untrack(|| games.open(link)) {
        return view! { <PageError reason=unopened_words(fault) /> }.into_any();
    }
    // A seat's key must not stay in the address bar, where it would be shared as an invitation.
    // And the address names the page, so it follows a rematch of another game.
    let is_at_home = Memo::new(move |_| is_plain && GameId::of(games.rules(invitation)) == game);
    Effect::new(move || {
        if !is_at_home.get() {
            address::replace_with(&untrack(|| games.route(invitation)));
        }
    });
    let is_kept = move || games.read().get(invitation).is_some();
    view! {
        <Show when=is_kept fallback=|| view! { <PageError reason=t!("distant-not-kept") /> }>
            <Show when=move || is_at_home.get()><KeptGame invitation /></Show>
        </Show>
    }
    .into_any()
}

#[component]
fn KeptGame(invitation: Invitation) -> impl IntoView {
    let office = PostOffice::of(AppStore::from_context());
    let (games, is_choosing) = (office.games, RwSignal::new(false));
    office.visit(invitation);
    note_seen_while_shown(games, invitation);
    provide_context(OtherGames { title: games::title, is_choosing });
    let rules = Memo::new(move |_| games.rules(invitation));
    // The page that would have told of it is replaced.
    let announcer = AppStore::from_context().announcer;
    Effect::watch(
        move || rules.get(),
        move |_, _, _| {
            announcer.forget_all();
            announcer.say(t!("news-new-game"));
        },
        false,
    );
    let may_join =
        Memo::new(move |_| games.read().get(invitation).is_some_and(Correspondence::may_join));
    view! {
        <Show when=move || !may_join.get() fallback=move || view! { <JoinPage invitation /> }>
            <Keyed key=move || rules.get()>
                <OnDemand load=listing(GameId::of(rules.get_untracked())).distant input=invitation />
            </Keyed>
            <AnotherGame invitation is_open=is_choosing />
        </Show>
    }
}

fn unopened_words(fault: Unopened) -> String {
    match fault {
        Unopened::NoRoom => t!("distant-no-room", games = DistantGames::MOST),
        Unopened::SeatHeld => t!("distant-seat-held"),
        Unopened::OtherSeatHere => t!("distant-other-seat-here"),
        Unopened::Rejected(Rejection::Forged | Rejection::TooLarge) => t!("link-damaged"),
        Unopened::Rejected(Rejection::Newer) => t!("link-newer"),
        Unopened::Rejected(Rejection::Illegal) => t!("link-illegal"),
        Unopened::Rejected(Rejection::Stranger) => t!("distant-stranger"),
    }
}
