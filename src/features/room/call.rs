use leptos::prelude::*;
use quadrille_distant::room::RoomLink;
use quadrille_table::Route;

use super::headline::call_words;
use crate::browser::address;
use crate::browser::sound::Sound;
use crate::components::ui::Button;
use crate::store::AppStore;
use crate::store::distant::SavedGames;
use crate::words::t;

/// Calls a player who has wandered to another page back to their room, when a game awaits them.
#[component]
pub fn CallBar() -> impl IntoView {
    let app = AppStore::from_context();
    let rooms = SavedGames::of(app).rooms;
    let route = RwSignal::new(address::place().route());
    address::on_change(move |place| route.set(place.route()));
    let call = Memo::new(move |_| {
        let followed = rooms.followed.read();
        let room = followed.as_ref()?;
        let door = RoomLink::Door(room.invitation());
        if matches!(route.get(), Route::Room(Some(path)) if path.starts_with(&door.to_code())) {
            return None;
        }
        let words = call_words(&room.overview(&rooms.heard()))?;
        Some((words, address::href(&door.route())))
    });
    let is_put_off = RwSignal::new(false);
    Effect::new(move || {
        if let Some((words, _)) = call.get() {
            is_put_off.set(false);
            app.announcer.say(words);
            app.announcer.sound(Sound::Move);
        }
    });
    view! {
        <Show when=move || call.read().is_some() && !is_put_off.get()>
            <div class="bar">
                <p class="bar-words">{move || call.get().unwrap_or_default().0}</p>
                <div class="actions">
                    <a class="button primary" href=move || call.get().unwrap_or_default().1>
                        {t!("room-back")}
                    </a>
                    <Button on_press=move || is_put_off.set(true)>{t!("later")}</Button>
                </div>
            </div>
        </Show>
    }
}
