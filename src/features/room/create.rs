use leptos::prelude::*;
use quadrille_distant::room::{CAPACITY, Room, RoomLink};
use quadrille_engine::GameId;
use web_sys::SubmitEvent;

use super::list::RoomList;
use super::words::denial_words;
use crate::browser::address;
use crate::components::ui::Button;
use crate::components::{ClockChoice, ConnectionTest, MessageLine};
use crate::features::distant::{ClockTerms, GameAndRules, NameField};
use crate::games::listing;
use crate::store::distant::SavedGames;
use crate::store::{AppStore, page_signal};
use crate::words::t;

/// The terms of a new room, and the rooms that this device is in already.
#[component]
pub fn CreatePage(game: GameId) -> impl IntoView {
    let app = AppStore::from_context();
    let games = SavedGames::of(app);
    let variant = page_signal("room-rules", app.table(game).read_untracked().variant());
    let clock = page_signal("clock", None);
    let name = page_signal("own-name", untrack(|| games.own_name()).unwrap_or_default());
    let is_made = RwSignal::new(false);
    let create = move || {
        if is_made.get() {
            return;
        }
        match games.rooms.organise(variant.get(), clock.get(), &name.get()) {
            Ok(invitation) => {
                is_made.set(true);
                games.set_own_name(&name.get());
                address::replace_with(&RoomLink::Door(invitation).route());
            }
            Err(denial) => app.announcer.refuse(denial_words(denial)),
        }
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        create();
    };
    let picture = move || listing(GameId::of(variant.get())).picture;
    view! {
        <section class="invite card">
            <header>
                <div class="picture" aria-hidden="true" inner_html=picture />
                <p>{t!("room-about", most = CAPACITY)}</p>
            </header>
            <form on:submit=submit><NameField name is_needed=true /></form>
            <GameAndRules variant />
            <ClockChoice selected=clock on_choose=move |control| clock.set(control) />
            <Show when=move || clock.get().is_some()><ClockTerms /></Show>
            <Button primary=true on_press=create>{t!("room-create")}</Button>
            <MessageLine idle=|| view! { <p class="muted">{t!("distant-privacy")}</p> } />
            <ConnectionTest />
        </section>
        <Show when=move || games.rooms.read().iter().any(Room::takes_part)>
            <section class="own-rooms" aria-labelledby="own-rooms">
                <h2 id="own-rooms">{t!("room-yours")}</h2>
                <RoomList only_todays=false />
            </section>
        </Show>
    }
}
