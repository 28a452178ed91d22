use leptos::prelude::*;
use quadrille_engine::GameId;
use quadrille_engine::battleship::BATTLESHIP;
use quadrille_table::{Controller, Route};

use super::ui::{Button, Confirmed, OpenSheet, icons};
use crate::browser::address;
use crate::store::AppStore;
use crate::words::t;

/// What `Play a friend` asks, wherever it is pressed: here, or by link?
#[component]
pub fn FriendWays(game: GameId) -> impl IntoView {
    let (app, sheet) = (AppStore::from_context(), OpenSheet::from_context());
    let sit_down = move || {
        app.start_game(game, |table, id| table.play_against(Controller::Person, id));
        sheet.close();
    };
    let way_to = |route: Route, icon, label: String, about| {
        view! {
            <Way about>
                <Button icon on_press=move || address::go_to(&route)>{label}</Button>
            </Way>
        }
    };
    let invitation =
        way_to(Route::Invite(game), icons::SHARE, t!("invite-a-friend"), t!("friend-link-about"));
    let challenge = (game == BATTLESHIP).then(|| {
        let (label, about) = (t!("friend-challenge"), t!("friend-challenge-about"));
        way_to(Route::NewChallenge, icons::MAGNIFIER, label, about)
    });
    let room = Route::Room((game != GameId::ALL[0]).then(|| game.slug().to_owned()));
    let room = way_to(room, icons::TROPHY, t!("friend-room"), t!("friend-room-about"));
    view! {
        <fieldset class="friend-ways">
            <legend>{t!("friend-question")}</legend>
            <Way about=t!("friend-here-about")>
                <Confirmed
                    label=t!("friend-here")
                    icon=icons::PEOPLE
                    question=t!("abandon-question")
                    consent=t!("abandon-consent")
                    on_confirm=sit_down
                    is_harmless=move || !app.table(game).read().would_abandon_for(Controller::Person)
                />
            </Way>
            {invitation}
            {challenge}
            {room}
        </fieldset>
    }
}

/// A button, and a line about it that takes its taps too.
#[component]
fn Way(about: String, children: Children) -> impl IntoView {
    view! { <div class="way">{children()} <p class="muted">{about}</p></div> }
}
