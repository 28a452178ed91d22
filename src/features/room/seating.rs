//! Takes a player to their board when they have a game, and back to the room after it.

use leptos::prelude::*;
use quadrille_distant::room::{Match, Occasion, Overview, Room};

use super::board::Board;
use super::hall::Hall;
use super::headline::own_game_words;
use super::store::RoomStore;
use super::words::ruling_words;
use crate::browser::sound::Sound;
use crate::browser::{address, clock, dom};
use crate::components::ui::Keyed;
use crate::store::page_signal;
use crate::words::{sentence, sentences, t};

/// Time to take in the end of a game, and then the standings.
const RESULT_MS: u32 = 5_000;
const STANDINGS_MS: u32 = 4_000;

/// The game that this player should be at, once the device has it.
pub fn own_game(store: RoomStore) -> Memo<Option<Match>> {
    Memo::new(move |_| {
        let id = store.overview.read().own_game()?.id;
        store.room.read().own_game(id).map(|_| id)
    })
}

#[component]
pub fn HallOrBoard() -> impl IntoView {
    let store = RoomStore::from_context();
    let own = own_game(store);
    // The game that the player has stepped away from, to look at the room.
    let put_off = page_signal("put-off", None);
    // A friendly that a round has interrupted waits to be asked for, or it would hide the standings.
    Effect::watch(
        move || own.get(),
        move |&now: &Option<Match>, before: Option<&Option<Match>>, _| {
            let was_in_round = before.copied().flatten().is_some_and(|id| !id.is_friendly());
            if was_in_round && now.is_some_and(Match::is_friendly) {
                put_off.set(now);
            }
        },
        false,
    );
    let due = move || own.get().filter(|&id| put_off.get() != Some(id));
    let shown = RwSignal::new(untrack(due));
    // A step back from a watched game returns to where the hall was scrolled.
    if shown.get_untracked().is_some() {
        dom::after_paint(address::scroll_to_top);
    }
    let go = move |next: Option<Match>| {
        let left = shown.get_untracked();
        untrack(|| tell(store, left, next));
        if next.is_some() {
            put_off.set(None);
        }
        shown.set(next);
        // The menu outlives the hall, and would hide the game.
        address::leave_sheet();
        address::scroll_to_top();
    };

    let next = Memo::new(move |_| {
        let Some(id) = shown.get() else { return due().map(|id| (Some(id), pause_before(id))) };
        let is_over = store.room.read().own_game(id).is_some_and(|it| it.series().round.is_over());
        let is_wanted = own.get().is_some() || !store.overview.read().offers.is_empty();
        match is_over {
            _ if own.get() == Some(id) => None,
            true if id.is_friendly() && !is_wanted => None,
            true => Some((None, RESULT_MS)),
            false => Some((None, 0)),
        }
    });
    Effect::new(move || {
        if let Some((next, ms)) = next.get() {
            clock::after(ms, move || go(next));
        }
    });

    let page = move || match shown.get_untracked() {
        Some(id) => {
            let step_away = move || {
                if own.get_untracked() == Some(id) {
                    put_off.set(Some(id));
                }
                go(None);
            };
            view! { <Board id is_own=true on_return=step_away /> }.into_any()
        }
        None => view! { <Hall on_go_to_board=move || go(own.get_untracked()) /> }.into_any(),
    };
    view! { <Keyed key=move || shown.get()>{page()}</Keyed> }
}

fn pause_before(id: Match) -> u32 {
    if matches!(id.occasion, Occasion::Round { round: 1.., .. }) { STANDINGS_MS } else { 0 }
}

fn tell(store: RoomStore, left: Option<Match>, next: Option<Match>) {
    let (announcer, overview) = (store.app.announcer, store.overview.read());
    announcer.forget_all();
    if next.is_some() {
        own_game_words(&overview).into_iter().for_each(|words| announcer.say(words));
        announcer.sound(Sound::Move);
    } else if let Some(words) = left.and_then(|id| ruling(&store.room.read(), &overview, id)) {
        announcer.inform(words);
    }
}

/// Why one of the player's games has ended without being played out, if it has.
pub fn ruling(room: &Room, overview: &Overview, id: Match) -> Option<String> {
    if let Some(fixture) = overview.fixtures().find(|it| it.id == id) {
        return ruling_words(fixture);
    }
    // A friendly that is forfeited or called off is no longer among the fixtures.
    let rival = id.rival_of(overview.you)?;
    if room.own_game(id)?.series().round.is_over() {
        return None;
    }
    if overview.people.iter().all(|it| it.person != rival) {
        let words = [t!("room-forfeit"), t!("room-wins", name = room.own_name())];
        return Some(sentences(words.map(sentence)));
    }
    let is_in_round =
        overview.under_way().any(|it| !it.id.is_friendly() && it.id.seat_of(rival).is_some());
    (id.is_friendly() && is_in_round).then(|| t!("room-called-off"))
}
