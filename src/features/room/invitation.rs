use leptos::prelude::*;

use super::store::RoomStore;
use crate::browser::address;
use crate::components::ui::{Button, icons};
use crate::components::{LinkField, MessageLine, QrCode};
use crate::games;
use crate::words::t;

#[component]
pub fn InvitationCard() -> impl IntoView {
    let store = RoomStore::from_context();
    let (link, announcer) = (address::href(&store.route()), store.app.announcer.with_own_line());
    let sentence = t!("share-invitation", game = games::title(store.invitation.rules));
    let message = format!("{sentence}\n{link}");
    let is_closed = move || store.overview.read().is_door_closed;
    view! {
        <section class="card room-invitation" class:closed=is_closed aria-labelledby="way-in">
            <h2 id="way-in">
                {move || if is_closed() { t!("room-door-closed") } else { t!("room-scan") }}
            </h2>
            <QrCode text=link.clone() />
            <div class="move-link">
                <LinkField label=t!("room-link") link on_copy=|| {} />
                <Button icon=icons::SHARE on_press=move || announcer.share(message.clone(), t!("link-copied"))>
                    {t!("share")}
                </Button>
            </div>
            <MessageLine announcer />
        </section>
    }
}
