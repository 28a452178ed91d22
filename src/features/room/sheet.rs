use leptos::prelude::*;
use quadrille_distant::room::{Request, RoomLink};

use super::store::RoomStore;
use crate::browser::address;
use crate::components::ui::{Button, Confirmed, Fold, OpenSheet, icons};
use crate::components::{ConnectionTest, HowToPlay, MessageLine};
use crate::games::listing;
use crate::words::t;

/// What `More` holds in a room.
#[component]
pub fn RoomSheet() -> impl IntoView {
    let (store, sheet) = (RoomStore::from_context(), OpenSheet::from_context());
    let (listing, announcer) =
        (listing(store.invitation.game()), store.app.announcer.with_own_line());
    let is_closed = Signal::derive(move || store.overview.read().is_door_closed);
    let share_private_link = move || {
        let link = RoomLink::Private(Box::new(store.room.get())).route();
        announcer.share(address::href(&link), t!("room-private-copied"));
    };
    let conclude = move |request| {
        sheet.close();
        store.run(request);
    };
    view! {
        <Show when=move || store.is_organiser()>
            <Button class="row" pressed=is_closed on_press=move || store.run(Request::CloseDoor(!is_closed.get()))>
                {t!("room-close-door")}
            </Button>
        </Show>
        <HowToPlay game=listing.id pictures=listing.rule_pictures />
        <Button class="row" icon=icons::SHARE on_press=share_private_link>{t!("private-link")}</Button>
        <MessageLine announcer idle=|| view! { <p class="muted">{t!("room-private-about")}</p> } />
        <Fold title=t!("distant-connection")><div class="seat-tools"><ConnectionTest /></div></Fold>
        <Show when=move || store.is_organiser() && store.is_running()>
            <Confirmed
                class="row"
                label=t!("room-end")
                question=t!("room-end-question")
                consent=t!("room-end")
                on_confirm=move || conclude(Request::End)
            />
        </Show>
        <Show when=move || !store.is_organiser()>
            <Confirmed
                class="row"
                label=t!("room-leave")
                question=t!("room-leave-question")
                consent=t!("room-leave")
                on_confirm=move || conclude(Request::Leave)
            />
        </Show>
    }
}
