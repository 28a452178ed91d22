//! The talk with one relay. Times are in milliseconds.

use std::collections::BTreeMap;

use super::backoff::Backoff;
use super::frame::{self, Frame};
use super::{Grounds, News, Order, PATIENCE, SETTLING};
use crate::keys::PublicKey;
use crate::{Letter, Topic};

/// After this long a silence a relay is probed, since a socket can die with no event.
const QUIET: u64 = 20_000;
/// A connection that has lasted this long makes up for those that failed before it.
const STEADY: u64 = 20_000;
/// How long a relay has to pass a letter back unasked.
const ECHO: u64 = 1_000;
/// Starts the id of the subscription for letters of the former kind.
const FORMER: &str = "former-";

/// The games that are followed, each with this device's key in it.
pub(super) type Authors = BTreeMap<Topic, PublicKey>;

/// A letter that is on its way. There is one at a time, so moves made meanwhile leave together.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parcel {
    topic: Topic,
    stamp: u32,
    /// The relay has been asked for it once, and did not have it.
    was_missing: bool,
}

/// A `String` is the id of the event or subscription that awaits an answer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Phase {
    #[default]
    Closed,
    Opening,
    /// It is open, and has yet to be told which games to send.
    Unsubscribed,
    Listing,
    Idle,
    Probing,
    Offering(Parcel, String),
    /// It says that it has the letter, but has not served it.
    Taken(Parcel),
    Checking(Parcel, String),
}

#[derive(Debug, Default)]
pub(super) struct Connection {
    phase: Phase,
    /// When the phase runs out.
    due: u64,
    orders: Vec<Order>,
    /// Counts the subscriptions made, and so names them.
    requests: u32,
    subscription: Option<String>,
    /// When it first listed what it stores on this socket.
    listed_at: Option<u64>,
    has_asked_for_former: bool,
    /// The stamp of this device's letter that it has served, for each game.
    holds: BTreeMap<Topic, u32>,
    /// It has served one of those from its store, so it does more than pass letters on.
    keeps: bool,
    /// Sockets that were lost, subscriptions that it ended, and letters that it refused.
    losses: Backoff,
    dismissals: Backoff,
    refusals: Backoff,
    refused: Option<(Parcel, Grounds)>,
    /// Of its latest refusal or dismissal.
    latest_grounds: Option<Grounds>,
    /// It has not worked since a connection failed.
    is_down: bool,
    /// It lacks a letter, and has refused one.
    is_stuck: bool,
    /// It lacks a letter.
    is_behind: bool,
}

impl Connection {
    pub(super) fn has_listed(&self) -> bool {
        !matches!(self.phase, Phase::Closed | Phase::Opening | Phase::Unsubscribed | Phase::Listing)
    }

    pub(super) fn is_working(&self) -> bool {
        self.has_listed() && !self.is_stuck && (self.keeps || !self.is_behind)
    }

    pub(super) fn has_failed(&self) -> bool {
        self.is_down || self.is_stuck
    }

    pub(super) fn is_listing(&self) -> bool {
        matches!(self.phase, Phase::Unsubscribed | Phase::Listing)
    }

    /// Whether it is holding this device up for asking too often.
    pub(super) fn is_throttling(&self) -> bool {
        self.has_failed() && self.latest_grounds == Some(Grounds::TooOften)
    }

    /// The stamp of this device's letter that it holds. 0 is none.
    pub(super) fn held(&self, topic: &Topic) -> u32 {
        self.holds.get(topic).copied().unwrap_or(0)
    }

    pub(super) fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub(super) fn note_opened(&mut self) {
        self.phase = Phase::Unsubscribed;
    }

    /// The relay may have been restarted, so nothing is known any more of what it holds.
    pub(super) fn note_lost(&mut self, now: u64) {
        if self.phase == Phase::Closed {
            return;
        }
        if self.listed_at.take().is_some_and(|then| now >= then + STEADY) {
            self.losses.forgive();
            self.dismissals.forgive();
            // Asking for the former kind is not what made it hang up.
            self.has_asked_for_former = false;
        }
        // Relays hang up now and then, so one that worked gets a try before it counts as down.
        let has_worked = self.keeps || self.is_working();
        self.is_down |= !(has_worked && self.losses.is_clean());
        self.losses.retry(now);
        (self.phase, self.subscription, self.keeps) = (Phase::Closed, None, false);
        self.holds.clear();
        self.orders.clear();
    }

    fn hang_up(&mut self, now: u64) {
        self.note_lost(now);
        self.orders.push(Order::Close);
    }

    /// Has it list the games afresh. It cuts short the wait to connect, but no rest that the relay
    /// has asked for.
    pub(super) fn start_over(&mut self) {
        self.losses.cut_short();
        self.has_asked_for_former = false;
        if self.subscription.is_some() {
            self.phase = Phase::Unsubscribed;
        }
    }

    /// Does whatever has fallen due.
    pub(super) fn advance(&mut self, authors: &Authors, now: u64) {
        let topics = || Vec::from_iter(authors.keys().cloned());
        match self.phase.clone() {
            Phase::Closed => {
                if self.losses.is_over(now) && self.dismissals.is_over(now) {
                    self.orders.push(Order::Open);
                    self.enter(Phase::Opening, now + PATIENCE);
                }
            }
            Phase::Unsubscribed => {
                if let Some(earlier) = self.subscription.take() {
                    self.send(frame::unsubscribe(&earlier));
                }
                self.subscription = Some(self.ask("games-", |id| frame::subscribe(id, &topics())));
                self.holds.clear();
                self.enter(Phase::Listing, now + PATIENCE);
            }
            // It is asked apart and once a socket, so a relay that objects costs the games nothing.
            Phase::Idle if !self.has_asked_for_former => {
                self.has_asked_for_former = true;
                self.ask(FORMER, |id| frame::ask_for_former(id, &topics()));
            }
            _ if now < self.due => {}
            Phase::Idle => {
                self.ask("probe-", frame::ask_for_nothing);
                self.enter(Phase::Probing, now + PATIENCE);
            }
            Phase::Taken(parcel) => {
                let topic = std::slice::from_ref(&parcel.topic);
                let id = self.ask("check-", |id| frame::subscribe(id, topic));
                self.enter(Phase::Checking(parcel, id), now + PATIENCE);
            }
            Phase::Opening
            | Phase::Listing
            | Phase::Probing
            | Phase::Offering(..)
            | Phase::Checking(..) => self.hang_up(now),
        }
    }

    /// Of the letters that it lacks, each given by its topic and stamp, the one to offer now.
    pub(super) fn choose(&mut self, lacking: &[(&Topic, u32)], now: u64) -> Option<Topic> {
        if !self.has_listed() {
            return None;
        }
        // The refusal may have been of a stamp from the future, which has since come down.
        if let Some((parcel, Grounds::Other)) = &self.refused
            && lacking.iter().any(|&(topic, stamp)| *topic == parcel.topic && stamp < parcel.stamp)
        {
            (self.refusals, self.refused) = (Backoff::default(), None);
        }
        self.is_behind = !lacking.is_empty();
        if !self.is_behind {
            self.refusals.forgive();
        }
        let may_offer = self.refusals.is_over(now);
        self.is_stuck = self.is_behind && !(may_offer && self.refusals.is_clean());
        self.is_down &= !self.is_working();
        self.latest_grounds = self.latest_grounds.filter(|_| self.has_failed());

        // A letter that it will never take must not hold up the other games'.
        let was_refused =
            |topic: &Topic| self.refused.as_ref().is_some_and(|(it, _)| it.topic == *topic);
        let (topic, _) = lacking.iter().min_by_key(|&&(topic, _)| was_refused(topic))?;
        (may_offer && self.phase == Phase::Idle).then(|| Topic::clone(topic))
    }

    pub(super) fn offer(&mut self, topic: Topic, letter: &Letter, now: u64) {
        self.send(frame::publish(&topic, letter));
        let id = letter.hex_id(&topic);
        let parcel = Parcel { topic, stamp: letter.stamp, was_missing: false };
        self.enter(Phase::Offering(parcel, id), now + PATIENCE);
    }

    pub(super) fn hear(&mut self, frame: Frame, authors: &Authors, now: u64) -> Option<News> {
        if matches!(self.phase, Phase::Idle | Phase::Probing) {
            self.idle(now);
        }
        match frame {
            Frame::Event(id, topic, letter) => {
                let is_own = *authors.get(&topic)? == letter.author;
                let is_sent = is_own && self.note_served(&id, &topic, letter.stamp, now);
                return Some(News { topic, letter, is_sent });
            }
            Frame::Listed(id) => self.note_listed(&id, now),
            Frame::Unsubscribed(id, reason) => self.note_ended(&id, Grounds::of(&reason), now),
            Frame::Verdict(id, verdict) => self.note_verdict(&id, verdict, now),
            Frame::Notice(_) => {}
        }
        None
    }

    /// Whether a friend who came now would be served this letter too.
    fn note_served(&mut self, id: &str, topic: &Topic, stamp: u32, now: u64) -> bool {
        if id.starts_with(FORMER) {
            return false;
        }
        let is_listed =
            matches!(self.phase, Phase::Listing) && self.subscription.as_deref() == Some(id);
        self.keeps |= is_listed || matches!(&self.phase, Phase::Checking(_, check) if check == id);
        if !self.keeps {
            return false;
        }
        self.holds.insert(topic.clone(), stamp.max(self.held(topic)));
        if let Phase::Offering(parcel, _) | Phase::Taken(parcel) | Phase::Checking(parcel, _) =
            &self.phase
            && self.held(&parcel.topic) >= parcel.stamp
        {
            self.refusals.forgive();
            self.idle(now);
        }
        true
    }

    fn note_listed(&mut self, id: &str, now: u64) {
        if self.subscription.as_deref() == Some(id) {
            if self.phase == Phase::Listing {
                self.listed_at.get_or_insert(now);
                self.idle(now);
            }
            return;
        }
        self.send(frame::unsubscribe(id));
        match self.parcel_checked_by(id) {
            Some(parcel) if parcel.was_missing => self.note_refused(parcel, Grounds::Other, now),
            Some(parcel) => {
                self.enter(Phase::Taken(Parcel { was_missing: true, ..parcel }), now + SETTLING);
            }
            None => {}
        }
    }

    fn note_ended(&mut self, id: &str, grounds: Grounds, now: u64) {
        if self.subscription.as_deref() == Some(id) {
            self.hang_up(now);
            self.dismissals.rest(grounds, now);
            (self.is_down, self.latest_grounds) = (true, Some(grounds));
        } else if let Some(parcel) = self.parcel_checked_by(id) {
            self.note_refused(parcel, grounds, now);
        }
    }

    fn note_verdict(&mut self, id: &str, verdict: Result<(), String>, now: u64) {
        let Phase::Offering(parcel, event) = self.phase.clone() else { return };
        match verdict {
            _ if id != event && !id.is_empty() => {}
            Ok(()) => self.enter(Phase::Taken(parcel), if self.keeps { now + ECHO } else { now }),
            Err(reason) => self.note_refused(parcel, Grounds::of(&reason), now),
        }
    }

    fn note_refused(&mut self, parcel: Parcel, grounds: Grounds, now: u64) {
        self.refusals.rest(grounds, now);
        (self.refused, self.latest_grounds) = (Some((parcel, grounds)), Some(grounds));
        self.idle(now);
    }

    fn parcel_checked_by(&self, id: &str) -> Option<Parcel> {
        let Phase::Checking(parcel, check) = &self.phase else { return None };
        (check == id).then(|| parcel.clone())
    }

    fn enter(&mut self, phase: Phase, due: u64) {
        (self.phase, self.due) = (phase, due);
    }

    fn idle(&mut self, now: u64) {
        self.enter(Phase::Idle, now + QUIET);
    }

    fn send(&mut self, frame: String) {
        self.orders.push(Order::Send(frame));
    }

    /// Sends a request under an id of its own, and gives that.
    fn ask(&mut self, prefix: &str, request: impl FnOnce(&str) -> String) -> String {
        self.requests += 1;
        let id = format!("{prefix}{}", self.requests);
        self.send(request(&id));
        id
    }
}
