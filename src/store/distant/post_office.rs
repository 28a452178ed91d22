//! Gives the courier its sockets and its clock.

use std::collections::BTreeMap;

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_distant::{Correspondence, Courier, Invitation, News, Order, Reach, Topic};
use web_sys::Event;

use super::SavedGames;
use crate::browser::relays::Relays;
use crate::browser::socket::{Socket, SocketEvent};
use crate::browser::{clock, dom, keep_until_cleanup};
use crate::store::AppStore;

/// How often it looks for retries and answers that have fallen due.
const ROUND_MS: u32 = 500;

/// Keeps this device's distant games and the relays up to date with each other, on every page from
/// the first that needs it.
#[derive(Clone, Copy)]
pub struct PostOffice {
    pub games: SavedGames,
    reach: RwSignal<Reach>,
    /// The game last on show, which is followed even if it is over or only watched.
    visited: RwSignal<Option<Invitation>>,
    followed: Memo<Vec<Correspondence>>,
    /// `None` until the list has come or failed to.
    relays: StoredValue<Option<Relays>>,
    courier: StoredValue<Courier>,
    sockets: StoredValue<BTreeMap<usize, Socket>, LocalStorage>,
}

impl PostOffice {
    pub fn of(app: AppStore) -> Self {
        app.lasting(|| Self::new(SavedGames::of(app)))
    }

    fn new(games: SavedGames) -> Self {
        let visited = RwSignal::new(None);
        let is_followed = move |game: &&Correspondence| {
            let is_live = || !game.is_sent() || game.series().is_under_way();
            visited.get() == Some(game.invitation()) || (game.seat().is_some() && is_live())
        };
        let office = Self {
            games,
            reach: RwSignal::default(),
            visited,
            followed: Memo::new(move |_| {
                games.read().iter().filter(is_followed).cloned().collect()
            }),
            relays: StoredValue::default(),
            courier: StoredValue::default(),
            sockets: StoredValue::new_local(BTreeMap::new()),
        };
        office.fetch_relays();
        Effect::new(move || {
            office.followed.track();
            office.work();
        });
        keep_until_cleanup(Interval::new(ROUND_MS, move || office.work()));
        for event in ["visibilitychange", "online"] {
            dom::on_window(event, move |_: &Event| {
                if !document().hidden() {
                    office.wake();
                }
            });
        }
        office
    }

    pub fn reach(self) -> Reach {
        self.reach.get()
    }

    pub fn visit(self, invitation: Invitation) {
        self.visited.set(Some(invitation));
    }

    fn wake(self) {
        if self.relays.read_value().as_ref().is_some_and(|relays| relays.addresses.is_empty()) {
            self.fetch_relays();
        }
        self.courier.write_value().wake();
        self.work();
    }

    fn fetch_relays(self) {
        spawn_local(async move {
            let relays = Relays::fetch().await.unwrap_or_default();
            if self.courier.try_set_value(Courier::new(relays.addresses.len())).is_none() {
                self.sockets.write_value().clear();
                self.relays.set_value(Some(relays));
                self.work();
            }
        });
    }

    fn work(self) {
        let Some(relays) = self.relays.get_value() else { return };
        self.stamp_letters(relays.seconds_now());
        let orders =
            self.courier.write_value().orders(&self.followed.read_untracked(), clock::now());
        for (relay, order) in orders {
            match order {
                Order::Open => self.connect(relay, &relays.addresses[relay]),
                Order::Send(text) => {
                    if let Some(socket) = self.sockets.read_value().get(&relay) {
                        socket.send(&text);
                    }
                }
                Order::Close => drop(self.sockets.write_value().remove(&relay)),
            }
        }
        let reach = self.courier.read_value().reach();
        self.reach.maybe_update(|shown| std::mem::replace(shown, reach) != reach);
    }

    /// A newcomer claims the second seat only once the relays have had time to say that it is taken.
    fn stamp_letters(self, seconds: u32) {
        for game in self.followed.get_untracked().iter().filter(|game| game.needs_stamp(seconds)) {
            let invitation = game.invitation();
            let has_looked =
                || self.courier.read_value().has_looked(&invitation.topic(), clock::now());
            if !game.is_newcomer() || has_looked() {
                self.games.update(invitation, |game| game.stamp(seconds));
            }
        }
    }

    fn connect(self, relay: usize, address: &str) {
        match Socket::open(address, move |event| self.hear(relay, event)) {
            Some(socket) => drop(self.sockets.write_value().insert(relay, socket)),
            None => self.courier.write_value().note_closed(relay, clock::now()),
        }
    }

    fn hear(self, relay: usize, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self.courier.write_value().note_opened(relay),
            SocketEvent::Closed => self.courier.write_value().note_closed(relay, clock::now()),
            SocketEvent::Text(text) => {
                let news = self.courier.write_value().hear(relay, &text, clock::now());
                news.into_iter().for_each(|news| self.take(news));
            }
        }
        self.work();
    }

    fn take(self, news: News) {
        match news {
            News::Sent(topic, stamp) => {
                self.update(&topic, |game| game.note_sent(stamp));
            }
            News::Arrived(topic, letter) => {
                if self.update(&topic, |game| game.receive_from_relay(&letter)) == Some(Ok(())) {
                    self.courier.write_value().note_merged(letter);
                }
            }
        }
    }

    fn update<R>(self, topic: &Topic, change: impl FnOnce(&mut Correspondence) -> R) -> Option<R> {
        let invitation = untrack(|| {
            let games = self.games.read();
            games.iter().map(Correspondence::invitation).find(|game| game.topic() == *topic)
        });
        self.games.update(invitation?, change)
    }
}
