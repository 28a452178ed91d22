use leptos::prelude::*;
use quadrille_distant::room::{Room, RoomLink};

use super::words::{room_title, terms};
use crate::browser::{address, clock};
use crate::features::home::GameRow;
use crate::store::AppStore;
use crate::store::distant::SavedGames;

const DAY_SECONDS: u64 = 24 * 60 * 60;

/// One row for each room that the player is in, however many games it has. It contacts nothing.
#[component]
pub fn RoomList(only_todays: bool) -> impl IntoView {
    let rooms = SavedGames::of(AppStore::from_context()).rooms;
    let is_listed = move |room: &&Room| {
        let is_stale = |then| u64::from(then) + DAY_SECONDS < clock::now() / 1000;
        room.takes_part() && !(only_todays && room.last_written().is_some_and(is_stale))
    };
    let rows = Memo::new(move |_| {
        let row = |room: &Room| (room.invitation(), room_title(room));
        Vec::from_iter(rooms.read().iter().rev().filter(is_listed).map(row))
    });
    let row = |(invitation, title)| {
        let href = address::href(&RoomLink::Door(invitation).route());
        view! { <GameRow class="own-room" href game=invitation.game() title state=terms(invitation) /> }
    };
    move || rows.get().into_iter().map(row).collect_view()
}
