use leptos::prelude::*;
use quadrille_distant::Reach;

use super::store::RoomStore;
use crate::browser::dom;
use crate::components::ui::{Icon, icons};
use crate::words::t;

/// How the room's letters are getting on. It is silent while all is well.
#[component]
pub fn Status() -> impl IntoView {
    let RoomStore { app, office, rooms, room, .. } = RoomStore::from_context();
    let state = Memo::new(move |_| match (office.reach(), room.read().is_sent()) {
        (_, false) if !rooms.is_saved() => "unsaved",
        _ if office.is_throttled() => "throttled",
        (Reach::Unreached, _) => "offline",
        (Reach::Trying, _) => "connecting",
        (Reach::Reached, false) => "busy",
        (Reach::Reached, true) => "idle",
    });
    let hitch = Memo::new(move |_| match state.get() {
        "unsaved" => Some(t!("distant-unsaved")),
        "throttled" => Some(t!("room-throttled")),
        "offline" => Some(t!("room-unreached")),
        _ => None,
    });
    Effect::new(move || hitch.get().into_iter().for_each(|words| app.announcer.say(words)));
    Effect::new(move || {
        if state.get() == "unsaved" {
            dom::bring_into_view_soon("[data-delivery=unsaved]");
        }
    });
    view! {
        <p class="delivery" data-delivery=state>
            <Show when=move || state.get() == "connecting">
                <Icon outline=icons::CLOCK /> {t!("delivery", state = "connecting")}
            </Show>
            <Show when=move || hitch.read().is_some()>
                <span class="notice" data-notice="">{hitch}</span>
            </Show>
        </p>
    }
}
