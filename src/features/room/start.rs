use leptos::prelude::*;
use quadrille_distant::room::{Request, System};

use super::store::RoomStore;
use super::words::system_name;
use crate::components::ui::{Checkbox, Choice, Confirmed, icons};
use crate::store::page_signal;
use crate::words::t;

/// Until the organiser chooses a system, it follows the number of players.
#[component]
pub fn StartControls() -> impl IntoView {
    let store = RoomStore::from_context();
    let (chosen, plays) = (page_signal("system", None), page_signal("organiser-plays", true));
    let players = move || store.overview.read().people.len().saturating_sub((!plays.get()).into());
    let system = move || chosen.get().unwrap_or_else(|| System::suiting(players()));
    let start =
        move || store.run(Request::Start { system: system(), organiser_plays: plays.get() });
    view! {
        <div class="room-start">
            <Choice
                id="system"
                label=t!("room-system")
                options=System::ALL.map(|system| (system, system_name(system))).into()
                selected=system
                on_choose=move |system| chosen.set(Some(system))
            />
            <Checkbox label=t!("room-i-play") checked=plays on_change=move |it| plays.set(it) />
            <p class="muted">
                {move || t!("room-size", players = players(), rounds = system().rounds(players()))}
            </p>
            <Confirmed
                primary=true
                icon=icons::TROPHY
                label=t!("room-start")
                question=t!("room-start-question")
                consent=t!("room-start")
                on_confirm=start
                is_harmless=move || store.tournament.read().is_none()
            />
        </div>
    }
}
