//! Gives the courier its sockets and its clock.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use quadrille_distant::{
    Correspondence, Courier, Invitation, News, Order, Reach, Sender, Series, Situation,
};
use web_sys::Event;

use super::SavedGames;
use super::timekeeper::{Contact, Timekeeper};
use crate::browser::relays::Relays;
use crate::browser::socket::{Socket, SocketEvent};
use crate::browser::{clock, dom};
use crate::store::AppStore;

/// How often it looks for retries and answers that have fallen due.
pub(super) const ROUND_MS: u32 = 500;
/// While no relay can be reached, the list and the time are read again this often.
const LIST_LASTS_MS: u64 = 60_000;

/// Keeps this device's distant games and the relays up to date with each other, on every page from
/// the first that needs it.
#[derive(Clone, Copy)]
pub struct PostOffice {
    pub games: SavedGames,
    reach: RwSignal<Reach>,
    is_throttled: RwSignal<bool>,
    is_saved: RwSignal<bool>,
    /// The game last on show, which is followed even if it is over or only watched.
    visited: RwSignal<Option<Invitation>>,
    followed: Memo<Vec<Correspondence>>,
    /// The same, each with its series, so that a round in which nothing happens replays none.
    replayed: Memo<Arc<[(Correspondence, Series)]>>,
    timekeeper: Timekeeper,
    /// `None` until the list has come or failed to.
    relays: StoredValue<Option<Relays>>,
    fetched_at: StoredValue<u64>,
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
            visited.get() == Some(game.invitation()) || game.is_live((clock::now() / 1000) as u32)
        };
        let followed: Memo<Vec<Correspondence>> =
            Memo::new(move |_| games.read().iter().filter(is_followed).cloned().collect());
        let office = Self {
            games,
            reach: RwSignal::default(),
            is_throttled: RwSignal::default(),
            is_saved: RwSignal::new(games.is_stored()),
            visited,
            followed,
            replayed: Memo::new(move |_| {
                followed.read().iter().map(|game| (game.clone(), game.series())).collect()
            }),
            timekeeper: Timekeeper::new(games),
            relays: StoredValue::default(),
            fetched_at: StoredValue::default(),
            courier: StoredValue::default(),
            sockets: StoredValue::new_local(BTreeMap::new()),
        };
        office.fetch_relays();
        let resume_watches = move || {
            office.timekeeper.resume_watches(&office.replayed.get_untracked());
            office.timekeeper.resume_watches(games.rooms.seated.get_untracked().as_slice());
        };
        Effect::new(move || untrack(resume_watches));
        dom::on_window("visibilitychange", move |_: &Event| resume_watches());
        Effect::new(move || {
            office.followed.track();
            games.rooms.followed.track();
            office.work();
        });
        clock::every(ROUND_MS, move || office.work());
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

    /// Whether a relay is holding this device up for asking too often.
    pub fn is_throttled(self) -> bool {
        self.is_throttled.get()
    }

    /// False while storage is full or blocked. Nothing new leaves meanwhile, by relay or by link.
    pub fn is_saved(self) -> bool {
        self.is_saved.get()
    }

    pub fn visit(self, invitation: Invitation) {
        self.visited.set(Some(invitation));
    }

    /// Says that the player is at a game's board, for as long as the current component lives.
    pub(super) fn sit_at_board(self, invitation: Invitation) {
        self.timekeeper.sit_at_board(invitation);
    }

    pub(super) fn situation(self, invitation: Invitation) -> Situation {
        self.timekeeper.situation(invitation, self.contact())
    }

    /// Claims a win on time, unless the relays have a move when they are asked afresh.
    pub fn claim(self, invitation: Invitation) {
        self.timekeeper.ask_to_claim(invitation);
        self.courier.write_value().start_over();
        self.work();
    }

    pub(super) fn is_claiming(self, invitation: Invitation) -> bool {
        self.timekeeper.is_claiming(invitation)
    }

    fn contact(self) -> Contact {
        let host = self.relays.read_value().as_ref().map(|relays| relays.clock);
        Contact {
            reach: host.map_or(Reach::Trying, |_| self.courier.read_value().reach()),
            host_seconds: host.flatten().map(|host| host.seconds(clock::steady())),
        }
    }

    fn wake(self) {
        self.fetch_relays();
        self.courier.write_value().start_over();
        self.work();
    }

    fn fetch_relays(self) {
        self.fetched_at.set_value(clock::steady());
        spawn_local(async move {
            let fetched = Relays::fetch().await;
            let Some(known) = self.relays.try_get_value() else { return };
            let mut relays = fetched.or_else(|| known.clone()).unwrap_or_default();
            relays.clock = relays.clock.or(known.as_ref().and_then(|known| known.clock));
            if known.is_none_or(|known| known.addresses != relays.addresses) {
                self.courier.set_value(Courier::new(relays.addresses.len()));
                self.sockets.write_value().clear();
            }
            self.relays.set_value(Some(relays));
            self.work();
        });
    }

    fn work(self) {
        self.timekeeper.keep_time(&self.replayed.get_untracked(), self.contact());
        let rooms = self.games.rooms;
        self.timekeeper.keep_time(rooms.seated.get_untracked().as_slice(), self.contact());
        let (is_saved, is_room_saved) = (self.games.is_stored(), rooms.check_stored());
        show(self.is_saved, is_saved);
        let Some(relays) = self.relays.get_value() else { return };
        // Whatever is sent binds the player, who could not honour a fleet that a reload had lost.
        if is_saved {
            self.stamp_letters(relays.seconds_now());
        }
        let now = clock::steady();
        if is_room_saved {
            rooms.tend(&mut self.courier.write_value(), relays.seconds_now(), now);
        }
        let orders = {
            let (games, room) = (self.followed.read_untracked(), rooms.followed.read_untracked());
            let games = games.iter().map(|game| game as &dyn Sender);
            let senders = Vec::from_iter(games.chain(room.iter().map(|it| it as &dyn Sender)));
            self.courier.write_value().orders(&senders, now)
        };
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
        show(self.reach, reach);
        show(self.is_throttled, self.courier.read_value().is_throttled());
        if reach == Reach::Unreached && now >= self.fetched_at.get_value() + LIST_LASTS_MS {
            self.fetch_relays();
        }
    }

    fn stamp_letters(self, seconds: u32) {
        let mut courier = self.courier.write_value();
        for (game, series) in self.replayed.get_untracked().iter() {
            let is_at_rest = game.is_sent() && !series.is_under_way();
            if !is_at_rest && courier.is_stamp_due(game, seconds, clock::steady()) {
                self.games.update(game.invitation(), |game| courier.stamp(game, seconds));
            }
        }
    }

    fn connect(self, relay: usize, address: &str) {
        match Socket::open(address, move |event| self.hear(relay, event)) {
            Some(socket) => drop(self.sockets.write_value().insert(relay, socket)),
            None => self.courier.write_value().note_closed(relay, clock::steady()),
        }
    }

    fn hear(self, relay: usize, event: SocketEvent) {
        match event {
            SocketEvent::Opened => self.courier.write_value().note_opened(relay),
            SocketEvent::Closed => self.courier.write_value().note_closed(relay, clock::steady()),
            SocketEvent::Text(text) => {
                let news = self.courier.write_value().hear(relay, &text, clock::steady());
                news.into_iter().for_each(|news| self.deliver(news));
            }
        }
        self.work();
    }

    /// A letter that is rejected changes nothing, and is nothing for the player to act on.
    fn deliver(self, news: News) {
        let invitation = untrack(|| {
            let games = self.games.read();
            games.iter().map(Correspondence::invitation).find(|game| game.topic() == news.topic)
        });
        if let Some(invitation) = invitation {
            self.games.update(invitation, |game| self.courier.write_value().deliver(news, game));
        } else {
            self.games.rooms.deliver(&mut self.courier.write_value(), news);
        }
    }
}

/// Sets a signal, without waking its readers for the same value.
pub(super) fn show<T: Copy + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: T) {
    signal.maybe_update(|shown| std::mem::replace(shown, value) != value);
}
