//! What the page of a distant game has in a room.

use leptos::prelude::*;

use crate::components::MessageLine;
use crate::components::ui::Button;
use crate::store::distant::{DistantGame, Venue};
use crate::words::t;

#[component]
pub fn ReturnButton(venue: Venue) -> impl IntoView {
    view! { <Button primary=true on_press=venue.on_return>{t!("room-back")}</Button> }
}

#[component]
pub fn VenueNote(game: DistantGame, venue: Venue) -> impl IntoView {
    let words = Memo::new(move |_| game.word_on_requests());
    let idle = move || {
        view! {
            <p class:word=move || words.read().is_some() class:legend=move || words.read().is_none()>
                {move || words.get().unwrap_or_else(|| venue.caption.get())}
            </p>
        }
    };
    view! { <MessageLine idle /> {(venue.status)()} }
}
