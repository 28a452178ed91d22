//! Carrying letters through several relays at once. The caller owns the sockets and the clock: it
//! tells a [`Courier`] what happens, and carries out its orders.

mod connection;
mod frame;

use std::collections::BTreeMap;

use data_encoding::HEXLOWER;

use self::connection::{Connection, Phase, Sending};
use self::frame::Frame;
use crate::keys::PublicKey;
use crate::{Correspondence, Letter, Topic};

/// Once one relay has listed what it stores, the others get this many milliseconds to follow.
const GRACE: u64 = 1_000;

/// What to do with one relay's socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Open,
    Send(String),
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Arrived(Topic, Letter),
    /// A relay has taken the letter with this stamp.
    Sent(Topic, u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Trying,
    Reached,
    /// Every relay is down, or refuses.
    Unreached,
}

#[derive(Debug, Default)]
pub struct Courier {
    connections: Vec<Connection>,
    /// The games that are followed, each with this device's key in it.
    authors: BTreeMap<Topic, PublicKey>,
    /// Counts the subscriptions made, and names the present one.
    subscriptions: u32,
    first_listed_at: Option<u64>,
    /// The latest letter written and the latest heard from each author, so that each is signed or
    /// checked once and not once a relay.
    letters: BTreeMap<PublicKey, Letter>,
    /// Relays whose sockets are to be closed.
    dropped: Vec<usize>,
}

impl Courier {
    pub fn new(relays: usize) -> Self {
        let connections = std::iter::repeat_with(Connection::default).take(relays).collect();
        Self { connections, ..Self::default() }
    }

    pub fn reach(&self) -> Reach {
        if self.connections.iter().any(Connection::is_working) {
            Reach::Reached
        } else if self.connections.iter().all(Connection::has_failed) {
            Reach::Unreached
        } else {
            Reach::Trying
        }
    }

    /// Whether the relays have had their chance to say if somebody already holds a game's seat.
    pub fn has_looked(&self, topic: &Topic, now: u64) -> bool {
        let has_answered = |relay: &Connection| relay.has_listed || relay.has_failed();
        let has_waited = self.first_listed_at.is_some_and(|then| now >= then + GRACE);
        self.authors.contains_key(topic)
            && (has_waited || self.connections.iter().all(has_answered))
    }

    pub fn note_opened(&mut self, relay: usize) {
        self.connections[relay].phase = Phase::Open;
    }

    pub fn note_closed(&mut self, relay: usize, now: u64) {
        self.connections[relay].note_lost(now);
    }

    /// For when the device has been asleep or offline, and its sockets may be dead unawares.
    pub fn wake(&mut self) {
        self.connections.iter_mut().for_each(Connection::wake);
        self.subscribe_afresh();
    }

    fn subscribe_afresh(&mut self) {
        self.letters.clear();
        (self.subscriptions, self.first_listed_at) = (self.subscriptions + 1, None);
    }

    fn subscription(&self) -> String {
        format!("games-{}", self.subscriptions)
    }

    pub fn hear(&mut self, relay: usize, text: &str, now: u64) -> Option<News> {
        let subscription = self.subscription();
        let connection = &mut self.connections[relay];
        match frame::read(text)? {
            Frame::Event(topic, letter) => {
                let is_own = *self.authors.get(&topic)? == letter.author;
                if is_own {
                    let held = connection.holds.entry(topic.clone()).or_default();
                    *held = letter.stamp.max(*held);
                }
                if self.letters.get(&letter.author) != Some(&letter) {
                    return Some(News::Arrived(topic, letter));
                }
                return is_own.then_some(News::Sent(topic, letter.stamp));
            }
            Frame::Listed(id) if id == subscription => {
                connection.note_listed();
                self.first_listed_at.get_or_insert(now);
            }
            Frame::Unsubscribed(id, reason) if id == subscription => {
                connection.note_turned_away(&reason, now);
                self.dropped.push(relay);
            }
            Frame::Verdict(event, verdict) => {
                // Some relays leave out the id of an event that they refuse.
                let is_answered =
                    |sending: &mut Sending| sending.event == event || event.is_empty();
                let Sending { topic, stamp, .. } = connection.sending.take_if(is_answered)?;
                if let Err(reason) = verdict {
                    connection.note_refused(&reason, now);
                } else {
                    connection.note_taken();
                    connection.holds.insert(topic.clone(), stamp);
                    return Some(News::Sent(topic, stamp));
                }
            }
            Frame::Listed(_) | Frame::Unsubscribed(..) => {}
        }
        None
    }

    /// Spares checking another seat's letter again when it comes through another relay.
    pub fn note_merged(&mut self, letter: Letter) {
        if !self.authors.values().any(|own| *own == letter.author) {
            self.letters.insert(letter.author, letter);
        }
    }

    /// What is to be done now, so that every relay holds these games' letters and sends their news.
    pub fn orders(&mut self, games: &[Correspondence], now: u64) -> Vec<(usize, Order)> {
        let games: Vec<_> = games.iter().map(|game| (game.invitation.topic(), game)).collect();
        let is_new = |(topic, game): &(Topic, &Correspondence)| {
            self.authors.get(topic) != Some(&game.key.public)
        };
        if games.iter().any(is_new) {
            self.authors =
                games.iter().map(|(topic, game)| (topic.clone(), game.key.public)).collect();
            self.subscribe_afresh();
        }
        let mut orders: Vec<_> =
            self.dropped.drain(..).map(|relay| (relay, Order::Close)).collect();
        for relay in 0..self.connections.len() {
            orders.extend(
                self.orders_for(relay, &games, now).into_iter().map(|order| (relay, order)),
            );
        }
        orders
    }

    fn orders_for(
        &mut self,
        relay: usize,
        games: &[(Topic, &Correspondence)],
        now: u64,
    ) -> Vec<Order> {
        let subscription = self.subscription();
        let connection = &mut self.connections[relay];
        if connection.is_overdue(now) {
            connection.note_lost(now);
            return vec![Order::Close];
        }
        if connection.may_open(now) && !games.is_empty() {
            connection.phase = Phase::Opening;
            connection.expect_answer(now);
            return vec![Order::Open];
        }
        if connection.phase == Phase::Open
            && connection.subscription.as_ref() != Some(&subscription)
        {
            let topics: Vec<Topic> = self.authors.keys().cloned().collect();
            let request = frame::subscribe(&subscription, &topics);
            let earlier = connection.subscription.replace(subscription);
            (connection.has_listed, connection.sending) = (false, None);
            connection.holds.clear();
            connection.expect_answer(now);
            let frames = earlier.map(|id| frame::unsubscribe(&id)).into_iter().chain([request]);
            return frames.map(Order::Send).collect();
        }
        Vec::from_iter(self.publish(relay, games, now).map(Order::Send))
    }

    fn publish(
        &mut self,
        relay: usize,
        games: &[(Topic, &Correspondence)],
        now: u64,
    ) -> Option<String> {
        let connection =
            Some(&mut self.connections[relay]).filter(|relay| relay.may_publish(now))?;
        let (topic, game) = games.iter().find(|(topic, game)| {
            let held = connection.holds.get(topic).copied().unwrap_or(0);
            game.seat().is_some() && !game.has_news && held < game.stamp
        })?;
        let written =
            self.letters.get(&game.key.public).filter(|letter| letter.stamp == game.stamp);
        let letter = written.cloned().or_else(|| game.letter())?;
        let (event, frame) = (HEXLOWER.encode(&letter.id(topic)), frame::publish(topic, &letter));
        connection.sending = Some(Sending { event, topic: topic.clone(), stamp: letter.stamp });
        connection.expect_answer(now);
        self.letters.insert(letter.author, letter);
        Some(frame)
    }
}
