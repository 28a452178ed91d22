//! Carrying letters through several relays at once.

use std::collections::BTreeMap;

use super::connection::{Authors, Connection};
use super::{Order, Postmark, Sender, frame};
use crate::keys::PublicKey;
use crate::room::{Heard, Room};
use crate::{Correspondence, Letter, Rejection, Topic};

/// Once one relay has listed what it stores, the others get this many milliseconds to follow.
const GRACE: u64 = 1_000;
/// A stamp that is further ahead than it need be by this many seconds came from a wrong clock.
const AHEAD_SECONDS: u32 = 60;

/// A letter that a relay has served, to [deliver](Courier::deliver) to its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct News {
    pub topic: Topic,
    pub(super) letter: Letter,
    /// It is this device's own, and the relay keeps it where the friend will look.
    pub(super) is_sent: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Trying,
    /// A relay has served this device's letter back, if there is one to send.
    Reached,
    /// Every relay is down, refuses, or keeps letters to itself.
    Unreached,
}

#[derive(Debug, Default)]
pub struct Courier {
    connections: Vec<Connection>,
    authors: Authors,
    first_listed_at: Option<u64>,
    /// The latest letter written and the latest heard from each author, so that each is signed or
    /// checked once and not once a relay.
    letters: BTreeMap<PublicKey, Letter>,
}

impl Courier {
    pub fn new(relays: usize) -> Self {
        let connections = std::iter::repeat_with(Connection::default).take(relays).collect();
        Self { connections, ..Self::default() }
    }

    /// As of the latest [orders](Self::orders).
    pub fn reach(&self) -> Reach {
        if self.connections.iter().any(Connection::is_working) {
            Reach::Reached
        } else if self.connections.iter().all(Connection::has_failed) {
            Reach::Unreached
        } else {
            Reach::Trying
        }
    }

    /// Whether some relay is holding this device up for asking too often.
    pub fn is_throttled(&self) -> bool {
        self.connections.iter().any(Connection::is_throttling)
    }

    pub fn note_opened(&mut self, relay: usize) {
        self.connections[relay].note_opened();
    }

    pub fn note_closed(&mut self, relay: usize, now: u64) {
        self.connections[relay].note_lost(now);
    }

    /// Has every relay list the games afresh, as when the device has been asleep or offline.
    pub fn start_over(&mut self) {
        self.connections.iter_mut().for_each(Connection::start_over);
        self.letters.clear();
        self.first_listed_at = None;
    }

    pub fn hear(&mut self, relay: usize, text: &str, now: u64) -> Option<News> {
        let connection = &mut self.connections[relay];
        let news = connection.hear(frame::read(text)?, &self.authors, now);
        if connection.has_listed() {
            self.first_listed_at.get_or_insert(now);
        }
        news.filter(|news| news.is_sent || !self.knows(&news.letter))
    }

    fn knows(&self, letter: &Letter) -> bool {
        self.letters.get(&letter.author) == Some(letter)
    }

    pub fn deliver(&mut self, news: News, game: &mut Correspondence) -> Result<(), Rejection> {
        let News { letter, is_sent, .. } = news;
        if letter.author != game.key.public {
            game.receive_from_relay(&letter)?;
            self.letters.insert(letter.author, letter);
            return Ok(());
        }
        if !self.knows(&letter) || letter.stamp != game.stamp {
            game.receive(&letter)?;
        }
        if is_sent {
            game.note_sent(letter.stamp);
        }
        Ok(())
    }

    pub fn deliver_to_room(
        &mut self,
        News { letter, is_sent, .. }: News,
        room: &mut Room,
        heard: &mut Heard,
    ) -> Result<(), Rejection> {
        let Postmark { author, stamp, .. } = room.postmark();
        if !self.knows(&letter) || letter.stamp != stamp {
            room.receive(&letter, heard)?;
        }
        if is_sent {
            room.note_sent(letter.stamp);
        }
        if letter.author != author {
            self.letters.insert(letter.author, letter);
        }
        Ok(())
    }

    /// Lets the organiser's device do its chores, and all that has happened in a room leave. So the
    /// room must be saved first.
    pub fn tend_room(&mut self, room: &mut Room, heard: &Heard, seconds: u32, now: u64) {
        let postmark = room.postmark();
        // An organiser who is back must hear what has been played meanwhile before changing it.
        let is_up_to_date = self.has_looked(&postmark.topic, now)
            && self.connections.iter().any(Connection::has_listed)
            && !self.connections.iter().any(Connection::is_listing);
        if is_up_to_date {
            room.preside(heard, seconds);
        }
        if let Some(stamp) = self.stamp_to_fall_to(&postmark, seconds) {
            self.letters.remove(&postmark.author);
            room.lower_stamp(stamp);
        } else {
            room.stamp(seconds);
        }
    }

    /// Whether a game is due to be [stamped](Self::stamp), given the time in seconds since 1970. A
    /// newcomer claims the second seat only once the relays have had time to say that it is taken.
    pub fn is_stamp_due(&self, game: &Correspondence, seconds: u32, now: u64) -> bool {
        (game.needs_stamp(seconds) || self.stamp_to_fall_to(&game.postmark(), seconds).is_some())
            && (!game.is_newcomer() || self.has_looked(&game.invitation.topic(), now))
    }

    /// Lets all that has happened in a game leave, by relay or by link. So it must be saved first.
    pub fn stamp(&mut self, game: &mut Correspondence, seconds: u32) {
        if let Some(stamp) = self.stamp_to_fall_to(&game.postmark(), seconds) {
            // An earlier letter may have had the same stamp.
            self.letters.remove(&game.key.public);
            game.lower_stamp(stamp);
        } else {
            game.stamp(seconds);
        }
    }

    /// Relays refuse a letter from the future. Its stamp need only pass those that they hold.
    fn stamp_to_fall_to(&self, postmark: &Postmark, seconds: u32) -> Option<u32> {
        let Postmark { topic, stamp, is_sent, .. } = postmark;
        let is_connected = self.connections.iter().any(Connection::has_listed);
        if *is_sent || *stamp <= seconds || !is_connected {
            return None;
        }
        let held = self.connections.iter().map(|relay| relay.held(topic)).max()?;
        let lowest = seconds.max(held.saturating_add(1));
        (self.authors.contains_key(topic) && *stamp > lowest.saturating_add(AHEAD_SECONDS))
            .then_some(lowest)
    }

    fn has_looked(&self, topic: &Topic, now: u64) -> bool {
        let has_answered = |relay: &Connection| relay.has_listed() || relay.has_failed();
        let has_waited = self.first_listed_at.is_some_and(|then| now >= then + GRACE);
        self.authors.contains_key(topic)
            && (has_waited || self.connections.iter().all(has_answered))
    }

    /// What is to be done now, so that every relay holds these games' letters and sends their news.
    pub fn orders(&mut self, games: &[impl Sender], now: u64) -> Vec<(usize, Order)> {
        if games.is_empty() {
            return Vec::new();
        }
        let games = games.iter().map(|game| (game.postmark(), game));
        let games: BTreeMap<_, _> =
            games.map(|(mark, game)| (mark.topic.clone(), (mark, game))).collect();
        let marks = || games.values().map(|(mark, _)| mark);
        if marks().any(|mark| self.authors.get(&mark.topic) != Some(&mark.author)) {
            self.authors = marks().map(|mark| (mark.topic.clone(), mark.author)).collect();
            self.start_over();
        }
        let mut orders = Vec::new();
        for (relay, connection) in self.connections.iter_mut().enumerate() {
            connection.advance(&self.authors, now);
            let mut lacking: Vec<_> = marks()
                .filter(|mark| mark.has_letter)
                .map(|mark| (&mark.topic, mark.stamp))
                .filter(|&(topic, stamp)| connection.held(topic) < stamp)
                .collect();
            // A move must not wait behind games that ended long ago.
            lacking.sort_by_key(|&(_, stamp)| std::cmp::Reverse(stamp));
            if let Some(topic) = connection.choose(&lacking, now)
                && let Some(letter) = written(&mut self.letters, &games[&topic])
            {
                connection.offer(topic, letter, now);
            }
            orders.extend(connection.take_orders().into_iter().map(|order| (relay, order)));
        }
        orders
    }
}

fn written<'a>(
    letters: &'a mut BTreeMap<PublicKey, Letter>,
    (mark, game): &(Postmark, &impl Sender),
) -> Option<&'a Letter> {
    let author = mark.author;
    if letters.get(&author).is_none_or(|letter| letter.stamp != mark.stamp) {
        letters.insert(author, game.letter()?);
    }
    letters.get(&author)
}
