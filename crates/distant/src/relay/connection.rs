//! How things stand with one relay, and when to try it again. Times are in milliseconds.

use std::collections::BTreeMap;

use crate::Topic;

/// A relay that takes longer than this to answer is taken to be gone.
const PATIENCE: u64 = 8_000;
const FIRST_RETRY: u64 = 500;
const LONGEST_RETRY: u64 = 30_000;
const FIRST_REST: u64 = 5_000;
const LONGEST_REST: u64 = 600_000;
/// These say that the relay does not want strangers' events at all.
const LASTING_REFUSALS: [&str; 4] = ["auth-required", "blocked", "pow", "restricted"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Phase {
    #[default]
    Closed,
    Opening,
    Open,
}

#[derive(Debug)]
pub(super) struct Sending {
    pub(super) event: String,
    pub(super) topic: Topic,
    pub(super) stamp: u32,
}

#[derive(Debug, Default)]
pub(super) struct Connection {
    pub(super) phase: Phase,
    /// The subscription that it has been sent, and whether it has listed what it stores.
    pub(super) subscription: Option<String>,
    pub(super) has_listed: bool,
    /// The stamp of this device's letter that it holds, for each game.
    pub(super) holds: BTreeMap<Topic, u32>,
    /// There is one at a time, so moves made meanwhile leave together.
    pub(super) sending: Option<Sending>,
    /// When the answer that it owes is overdue.
    deadline: Option<u64>,
    /// Connections lost, and events refused, since it last worked.
    failures: u32,
    refusals: u32,
    retry_at: u64,
    rest_until: u64,
}

fn doubled(first: u64, times: u32, longest: u64) -> u64 {
    (first << times.min(10)).min(longest)
}

impl Connection {
    pub(super) fn may_open(&self, now: u64) -> bool {
        self.phase == Phase::Closed && now >= self.retry_at
    }

    pub(super) fn may_publish(&self, now: u64) -> bool {
        self.has_listed && self.sending.is_none() && now >= self.rest_until
    }

    pub(super) fn is_working(&self) -> bool {
        self.has_listed && self.refusals == 0
    }

    pub(super) fn has_failed(&self) -> bool {
        self.failures > 0 || self.refusals > 0
    }

    pub(super) fn is_overdue(&self, now: u64) -> bool {
        self.deadline.is_some_and(|deadline| now >= deadline)
    }

    pub(super) fn expect_answer(&mut self, now: u64) {
        self.deadline = Some(now + PATIENCE);
    }

    pub(super) fn note_listed(&mut self) {
        (self.has_listed, self.deadline, self.failures) = (true, None, 0);
    }

    pub(super) fn note_taken(&mut self) {
        (self.deadline, self.refusals) = (None, 0);
    }

    pub(super) fn note_refused(&mut self, reason: &str, now: u64) {
        let is_lasting = LASTING_REFUSALS.iter().any(|prefix| reason.starts_with(prefix));
        let rest = doubled(FIRST_REST, self.refusals, LONGEST_REST);
        self.rest_until = now + if is_lasting { LONGEST_REST } else { rest };
        (self.deadline, self.refusals) = (None, self.refusals + 1);
    }

    /// A relay that will not even be read is left alone for as long as it must rest.
    pub(super) fn note_turned_away(&mut self, reason: &str, now: u64) {
        self.note_refused(reason, now);
        self.note_lost(now);
        self.retry_at = self.rest_until;
        self.refusals -= 1;
    }

    /// It may have been restarted, so nothing is known any more of what it holds.
    pub(super) fn note_lost(&mut self, now: u64) {
        *self = Self {
            retry_at: now + doubled(FIRST_RETRY, self.failures, LONGEST_RETRY),
            failures: self.failures + 1,
            refusals: self.refusals,
            rest_until: self.rest_until,
            ..Self::default()
        };
    }

    /// Cuts short the wait to connect again, but not a rest that the relay asked for.
    pub(super) fn wake(&mut self) {
        self.retry_at = self.retry_at.min(self.rest_until);
    }
}
