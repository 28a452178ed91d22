//! One of the room's games, on the page that every distant game has.

use leptos::prelude::*;
use quadrille_distant::Correspondence;
use quadrille_distant::room::Match;

use super::headline::call_words;
use super::seating::own_game;
use super::status::Status;
use super::store::RoomStore;
use super::words::{occasion_words, ruling_words};
use crate::browser::address;
use crate::browser::sound::Sound;
use crate::components::OnDemand;
use crate::games::{self, listing};
use crate::store::distant::{OtherGames, Venue};
use crate::words::t;

/// A game as anyone may see it. Its end stays on show when its players' letters have moved on.
pub fn follow_game(store: RoomStore, id: Match) -> Memo<Correspondence> {
    Memo::new(move |before: Option<&Correspondence>| {
        let now = store.room.read().watch(id, &store.rooms.heard());
        let has_faded = |before: &&Correspondence| {
            **before != now && before.series().round.is_over() && !now.series().round.is_over()
        };
        before.filter(has_faded).cloned().unwrap_or(now)
    })
}

#[component]
pub fn Board(id: Match, is_own: bool, #[prop(into)] on_return: Callback<()>) -> impl IntoView {
    let store = RoomStore::from_context();
    let game = if is_own {
        // The room lets go of a game a moment before its page goes.
        Memo::new(move |before: Option<&Correspondence>| {
            let room = store.room.read();
            let kept = room.own_game(id).or(before).cloned();
            kept.unwrap_or_else(|| room.watch(id, &store.rooms.heard()))
        })
    } else {
        follow_game(store, id)
    };
    let invitation = game.read_untracked().invitation();
    // A watcher cannot see the hall.
    let call = Memo::new(move |_| if is_own { None } else { call_words(&store.overview.read()) });
    Effect::new(move || {
        if let Some(words) = call.get() {
            store.app.announcer.say(words);
            store.app.announcer.sound(Sound::Move);
        }
    });
    let caption = Memo::new(move |_| {
        let ruling = store.overview.read().fixtures().find(|it| it.id == id).and_then(ruling_words);
        call.get().or(ruling).unwrap_or_else(|| occasion_words(id.occasion))
    });
    let status = || view! { <Status /> }.into_any();
    let offers_review = id.is_friendly();
    provide_context(Venue { game, caption: caption.into(), status, on_return, offers_review });
    provide_context(OtherGames { title: games::title, is_choosing: RwSignal::default() });
    view! { <OnDemand load=listing(invitation.game()).distant input=invitation /> }
}

/// Somebody else's game, until the watcher has one of their own.
#[component]
pub fn WatchedGame(tag: String) -> impl IntoView {
    let store = RoomStore::from_context();
    let id = Memo::new(move |before: Option<&Option<Match>>| {
        let find = || store.overview.read().fixtures().map(|it| it.id).find(|id| id.tag() == tag);
        before.copied().flatten().or_else(find)
    });
    let (own, go_back) = (own_game(store), move || address::return_to(&store.route()));
    Effect::watch(move || own.get(), move |own, _, _| own.map(|_| go_back()), false);
    let missing = move || {
        view! {
            <div class="frame-note stack">
                <p>{t!("room-no-such-game")}</p>
                <Status />
                <p><a class="button primary" href=address::href(&store.route())>{t!("room-back")}</a></p>
            </div>
        }
    };
    view! {
        <ShowLet some=move || id.get() fallback=missing let:id>
            <Board id is_own=false on_return=go_back />
        </ShowLet>
    }
}
