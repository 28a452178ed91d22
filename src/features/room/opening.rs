//! From the address to the page: `room`, `room/GAME`, `room/CODE`, and a room's other views.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use quadrille_distant::Invitation;
use quadrille_distant::room::{Admission, RoomLink};
use quadrille_engine::GameId;

use super::board::WatchedGame;
use super::create::CreatePage;
use super::entrance::Entrance;
use super::projector::Projector;
use super::seating::HallOrBoard;
use super::store::RoomStore;
use crate::browser::address;
use crate::components::PageError;
use crate::store::AppStore;
use crate::store::distant::SavedGames;
use crate::words::{link_fault, t};

pub const PROJECTOR: &str = "projector";
pub const WATCH: &str = "watch/";

#[component]
pub fn RoomPage(path: Option<String>) -> impl IntoView {
    let path = path.unwrap_or_else(|| GameId::ALL[0].slug().to_owned());
    if let Some(game) = GameId::from_slug(&path) {
        return view! { <CreatePage game /> }.into_any();
    }
    let link = match RoomLink::from_code(&path) {
        Ok(link) => link,
        Err(fault) => return view! { <PageError reason=link_fault(fault) /> }.into_any(),
    };
    let (invitation, is_private) = (link.invitation(), matches!(link, RoomLink::Private(_)));
    let rooms = SavedGames::of(AppStore::from_context()).rooms;
    if untrack(|| rooms.visit(link)).is_err() {
        return view! { <PageError reason=t!("room-someone-else") /> }.into_any();
    }
    // A key must not stay in the address bar, where it would be shared as the room's link.
    if is_private {
        Effect::new(move || address::replace_with(&RoomLink::Door(invitation).route()));
        return ().into_any();
    }
    let rest = path.split_once('/').map(|(_, rest)| rest.to_owned()).unwrap_or_default();
    let is_kept = move || rooms.read().get(invitation).is_some();
    view! {
        <Show when=is_kept fallback=|| view! { <PageError reason=t!("room-not-kept") /> }>
            <KeptRoom invitation rest=rest.clone() />
        </Show>
    }
    .into_any()
}

#[component]
fn KeptRoom(invitation: Invitation, rest: String) -> impl IntoView {
    let store = RoomStore::provide(invitation);
    let is_in = Memo::new(move |_| store.overview.read().admission == Admission::In);
    match rest.strip_prefix(WATCH) {
        Some(tag) => EitherOf3::A(view! { <WatchedGame tag=tag.to_owned() /> }),
        None if rest.starts_with(PROJECTOR) => EitherOf3::B(view! { <Projector /> }),
        None => EitherOf3::C(view! {
            <Show when=move || is_in.get() fallback=Entrance><HallOrBoard /></Show>
        }),
    }
}
