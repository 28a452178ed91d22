use std::iter::successors;

use crate::Date;

/// The player's record at the dailies, by date.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The dates that keep it going.
    pub done: Vec<Date>,
    /// Those with a try that has begun and is not over.
    pub unfinished: Vec<Date>,
}

impl Streak {
    /// With no try under way.
    pub fn of(done: &[Date]) -> Self {
        Self { done: done.to_vec(), unfinished: Vec::new() }
    }

    /// Dates in a row, up to now. No date breaks it while it can still be done.
    pub fn days(&self, today: Date) -> usize {
        let pending = today.previous().filter(|yesterday| self.unfinished.contains(yesterday));
        // A traveller going west may already have done tomorrow's.
        let ends = [today.next(), Some(today), today.previous(), pending.and_then(Date::previous)];
        let latest = ends.into_iter().flatten().find(|date| self.done.contains(date));
        latest.map_or(0, |latest| self.days_up_to(latest))
    }

    pub fn best(&self) -> usize {
        let ends_streak = |date: &&Date| !date.next().is_some_and(|next| self.done.contains(&next));
        self.done.iter().filter(ends_streak).map(|&date| self.days_up_to(date)).max().unwrap_or(0)
    }

    fn days_up_to(&self, latest: Date) -> usize {
        successors(Some(latest), |date| date.previous())
            .take_while(|date| self.done.contains(date))
            .count()
    }
}
