use super::{Shelf, Table};
use crate::deadline::Deadline;

/// Searches price their steps in ticks, each about a nanosecond of a desktop core.
const TICKS_PER_MS: u64 = 1_000_000;
const TICKS_BETWEEN_CLOCK_READS: u64 = TICKS_PER_MS / 4;

/// All the tables of one question together fit in this.
const USUAL_MEGABYTES: u32 = 16;
const MOST_DOUBLINGS: i32 = 3;

/// The budget ran out before the search could finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spent;

/// How much more a search may do. Work is counted, not timed, so an answer is the same on every
/// machine unless the caller's deadline cuts in.
pub(crate) struct Budget<'a> {
    used: u64,
    limit: u64,
    /// The work that is done even if the deadline has passed.
    assured: u64,
    next_check: u64,
    deadline: Deadline<'a>,
    /// How many times the searches' tables are doubled, or halved if this is negative. `None` if
    /// the asker has set no limit.
    table_scale: Option<i32>,
    shelf: Option<&'a Shelf>,
}

impl<'a> Budget<'a> {
    /// As much work as a desktop core does in about `work_ms` milliseconds.
    pub(crate) fn new(work_ms: u32, deadline: Deadline<'a>) -> Self {
        let limit = u64::from(work_ms) * TICKS_PER_MS;
        Self { used: 0, limit, assured: 0, next_check: 0, deadline, table_scale: None, shelf: None }
    }

    /// So much work, however long it takes.
    pub(crate) fn of_work(work_ms: u32) -> Self {
        Self::new(work_ms, Deadline::after(None, &|| 0.0))
    }

    /// The same in microseconds.
    pub(super) fn of_micros(work: u32) -> Self {
        Self { limit: u64::from(work) * TICKS_PER_MS / 1000, ..Self::of_work(0) }
    }

    /// For a search that something else keeps short, such as its depth.
    pub(crate) fn unlimited() -> Self {
        Self::of_work(u32::MAX)
    }

    /// Lets the first `work_ms` of the work ignore the deadline.
    pub(crate) fn assuring(self, work_ms: u32) -> Self {
        Self { assured: u64::from(work_ms) * TICKS_PER_MS, ..self }
    }

    /// Sizes the tables to fit so much memory, as far as they can shrink or usefully grow.
    pub(crate) fn with_megabytes(self, megabytes: u32) -> Self {
        let doublings = megabytes.max(1).ilog2() as i32 - USUAL_MEGABYTES.ilog2() as i32;
        Self { table_scale: Some(doublings.min(MOST_DOUBLINGS)), ..self }
    }

    /// Lets searches take up what earlier ones left.
    pub(super) fn with_shelf(self, shelf: Option<&'a Shelf>) -> Self {
        Self { shelf, ..self }
    }

    pub(crate) fn shelf(&self) -> Shelf {
        self.shelf.cloned().unwrap_or_default()
    }

    /// The size of a table that usually has `2^bits` slots.
    pub(crate) fn table_bits(&self, bits: u32) -> u32 {
        self.limited_bits(bits).unwrap_or(bits)
    }

    /// The same, but only if the asker has limited the memory. Some proofs take more otherwise.
    pub(crate) fn limited_bits(&self, bits: u32) -> Option<u32> {
        self.table_scale.map(|scale| bits.saturating_add_signed(scale))
    }

    /// A table that usually has `2^bits` slots, with whatever earlier searches left in it.
    pub(crate) fn table<T: Copy + Default + Send>(&self, bits: u32) -> Table<T> {
        let bits = self.table_bits(bits);
        Table::shelved(bits..=bits, self.shelf())
    }

    pub(super) fn micros_used(&self) -> u64 {
        self.used * 1000 / TICKS_PER_MS
    }

    #[inline]
    pub(crate) fn spend(&mut self, ticks: u32) -> Result<(), Spent> {
        self.used += u64::from(ticks);
        if self.used < self.next_check { Ok(()) } else { self.check() }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Spent> {
        if self.used >= self.limit || self.used >= self.assured && self.deadline.has_passed() {
            return Err(Spent);
        }
        self.next_check = self.limit.min(self.used + TICKS_BETWEEN_CLOCK_READS);
        Ok(())
    }

    /// Runs a task on a share of the work and time that are left. What it does not use is kept.
    pub(crate) fn share<T>(&mut self, percent: u32, task: impl FnOnce(&mut Self) -> T) -> T {
        let [limit, assured] = [self.limit, self.assured]
            .map(|work| work.saturating_sub(self.used) * u64::from(percent) / 100);
        let deadline = self.deadline.share(percent);
        let mut part = Self { used: 0, limit, assured, next_check: 0, deadline, ..*self };
        let result = task(&mut part);
        self.used += part.used;
        result
    }

    /// Like [`share`](Self::share), but the work is gone whether the task uses it or not.
    pub(crate) fn set_aside<T>(&mut self, percent: u32, task: impl FnOnce(&mut Self) -> T) -> T {
        let assured_left = self.assured.saturating_sub(self.used) * u64::from(100 - percent) / 100;
        let result = self.share(percent, |part| {
            let result = task(part);
            part.used = part.limit;
            result
        });
        self.assured = self.used + assured_left;
        result
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    fn steps(budget: &mut Budget) -> usize {
        std::iter::from_fn(|| budget.spend(1000).ok()).count() + 1
    }

    #[test]
    fn a_share_is_taken_from_the_whole() {
        let mut budget = Budget::new(10, Deadline::after(None, &|| unreachable!()));
        assert_eq!(budget.share(30, steps), 3000);
        assert_eq!(steps(&mut budget), 7000);
        assert_eq!(budget.spend(1), Err(Spent));
    }

    #[test]
    fn assured_work_is_shared_out_and_outlasts_the_deadline() {
        let mut budget = Budget::new(1000, Deadline::after(Some(0), &|| 0.0)).assuring(10);
        assert_eq!(budget.share(20, steps), 2001);
        budget.set_aside(50, |_| ());
        assert_eq!(steps(&mut budget), 4001);
    }

    #[test]
    fn a_share_gets_its_share_of_the_time() {
        let now = Cell::new(0.0);
        let clock = || now.replace(now.get() + 1.0);
        let mut budget = Budget::new(u32::MAX, Deadline::after(Some(100), &clock));
        budget.share(50, steps);
        assert!((50.0..55.0).contains(&now.get()));
        steps(&mut budget);
        assert_eq!(now.get(), 101.0);
    }
}
