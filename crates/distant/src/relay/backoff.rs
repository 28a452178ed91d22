//! When a relay that has failed may be tried again. Times are in milliseconds.

use super::Grounds;

const FIRST_RETRY: u64 = 500;
const LONGEST_RETRY: u64 = 30_000;
const FIRST_REST: u64 = 5_000;
const LONGEST_REST: u64 = 600_000;

/// A wait that doubles each time.
#[derive(Debug, Default)]
pub(super) struct Backoff {
    times: u32,
    until: u64,
}

impl Backoff {
    pub(super) fn is_over(&self, now: u64) -> bool {
        now >= self.until
    }

    /// Whether nothing has failed since it was [forgiven](Self::forgive).
    pub(super) fn is_clean(&self) -> bool {
        self.times == 0
    }

    /// After an accident, such as a lost connection.
    pub(super) fn retry(&mut self, now: u64) {
        self.wait(FIRST_RETRY, LONGEST_RETRY, now);
    }

    /// After the relay has said no.
    pub(super) fn rest(&mut self, grounds: Grounds, now: u64) {
        self.wait(if grounds.is_lasting() { LONGEST_REST } else { FIRST_REST }, LONGEST_REST, now);
    }

    fn wait(&mut self, first: u64, longest: u64, now: u64) {
        self.until = now + (first << self.times.min(10)).min(longest);
        self.times += 1;
    }

    /// The next wait is a first one.
    pub(super) fn forgive(&mut self) {
        self.times = 0;
    }

    pub(super) fn cut_short(&mut self) {
        self.until = 0;
    }
}
