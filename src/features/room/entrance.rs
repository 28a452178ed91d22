use leptos::prelude::*;
use quadrille_distant::room::{Admission, CAPACITY, Request};
use web_sys::SubmitEvent;

use super::opening::PROJECTOR;
use super::status::Status;
use super::store::RoomStore;
use super::words::{room_title, terms};
use crate::browser::address;
use crate::components::ui::Button;
use crate::components::{HowToPlay, MessageLine};
use crate::features::distant::{ClockTerms, NameField};
use crate::games::listing;
use crate::store::page_signal;
use crate::words::t;

/// For whoever is not in the room: the way in, or why there is none.
#[component]
pub fn Entrance() -> impl IntoView {
    let store = RoomStore::from_context();
    let (games, listing) = (store.office.games, listing(store.invitation.game()));
    let admission = Memo::new(move |_| store.overview.read().admission);
    let obstacle = Memo::new(move |_| obstacle(admission.get()));
    Effect::new(move || {
        obstacle.get().into_iter().for_each(|words| store.app.announcer.say(words))
    });
    let name = page_signal("guest-name", untrack(|| games.own_name()).unwrap_or_default());
    let join = move |event: SubmitEvent| {
        event.prevent_default();
        if obstacle.read().is_none() {
            store.run(Request::Join(name.get()));
            if store.room.read().takes_part() {
                games.set_own_name(&name.get());
            }
        }
    };
    let is = move |wanted| admission.get() == wanted;
    let is_refusal = move || !is(Admission::Waiting) && !is(Admission::Left);
    let told = move || {
        view! {
            <p class:notice=is_refusal data-notice=move || is_refusal().then_some("")>{obstacle}</p>
        }
    };
    view! {
        <form class="join" on:submit=join>
            <div class="picture" aria-hidden="true" inner_html=listing.picture />
            <h2>{move || room_title(&store.room.read())}</h2>
            <p><strong>{terms(store.invitation)}</strong></p>
            <Show when=move || obstacle.read().is_none() fallback=told>
                {store.invitation.clock.map(|_| view! { <ClockTerms /> })}
                <NameField name is_needed=true />
                <button type="submit" class="primary">{t!("join")}</button>
            </Show>
            // The room must hear of the leaving before the key that left is thrown away.
            <Show when=move || is(Admission::Left) && store.room.read().is_sent()>
                <Button on_press=move || store.rooms.come_back(store.invitation)>
                    {t!("room-come-back")}
                </Button>
            </Show>
            <Status />
            <MessageLine idle=|| view! { <p class="legend">{t!("distant-privacy")}</p> } />
            <HowToPlay game=listing.id pictures=listing.rule_pictures />
            <a class="only-watch" href=address::href(&store.route_to(PROJECTOR))>
                {t!("room-projector")}
            </a>
        </form>
    }
}

fn obstacle(admission: Admission) -> Option<String> {
    match admission {
        Admission::Unheard | Admission::Open | Admission::In => None,
        Admission::Full => Some(t!("room-full", most = CAPACITY)),
        Admission::DoorClosed => Some(t!("room-door-closed")),
        Admission::Waiting => Some(t!("room-waiting")),
        Admission::Left => Some(t!("room-left")),
        Admission::Removed => Some(t!("room-removed")),
    }
}
