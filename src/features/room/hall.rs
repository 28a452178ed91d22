use leptos::prelude::*;

use super::export::ExportButton;
use super::games::Games;
use super::headline::Headline;
use super::invitation::InvitationCard;
use super::opening::PROJECTOR;
use super::people::People;
use super::sheet::RoomSheet;
use super::standings::Standings;
use super::store::RoomStore;
use super::words::{room_title, terms};
use crate::browser::address;
use crate::components::ui::{Icon, MoreButton, Sheet, icons};
use crate::games::listing;
use crate::words::t;

/// The room's own page: what is next, the standings, the games and the people.
#[component]
pub fn Hall(#[prop(into)] on_go_to_board: Callback<()>) -> impl IntoView {
    let store = RoomStore::from_context();
    let shows_more = RwSignal::new(false);
    let has_tournament = move || store.tournament.read().is_some();
    // Until the first tournament, the organiser's task is to get people in.
    let is_gathering = Memo::new(move |_| store.is_organiser() && !has_tournament());
    view! {
        <div class="room">
            <header>
                <div class="picture" aria-hidden="true" inner_html=listing(store.invitation.game()).picture />
                <div class="room-title">
                    <h2>{move || room_title(&store.room.read())}</h2>
                    <p class="muted">{terms(store.invitation)}</p>
                </div>
                <div class="room-tools">
                    <a class="button" href=address::href(&store.route_to(PROJECTOR)) target="_blank">
                        <Icon outline=icons::SCREEN /> {t!("room-projector")}
                    </a>
                    <MoreButton is_open=shows_more />
                </div>
            </header>
            <div class="room-column">
                <Show when=move || is_gathering.get()><InvitationCard /></Show>
                <Show when=move || !is_gathering.get()><Headline on_go_to_board /></Show>
                <Show when=has_tournament>
                    <section class="card" aria-labelledby="standings">
                        <header><h2 id="standings">{t!("room-standings")}</h2> <ExportButton /></header>
                        <Standings />
                    </section>
                </Show>
            </div>
            <div class="room-column">
                <Show when=move || is_gathering.get()><Headline on_go_to_board /></Show>
                <Games />
                <People />
                <Show when=move || !is_gathering.get()><InvitationCard /></Show>
            </div>
        </div>
        <Sheet is_open=shows_more title=t!("more")><RoomSheet /></Sheet>
    }
}
