use std::iter::successors;

use crate::Date;

/// The dates on which the player did something that keeps a streak going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Streak(pub Vec<Date>);

impl Streak {
    /// Dates in a row, up to now. Today does not break it until it is over.
    pub fn days(&self, today: Date) -> usize {
        // A traveller going west may already have done tomorrow's.
        let mut candidates = [today.next(), Some(today), today.previous()].into_iter().flatten();
        candidates.find(|date| self.0.contains(date)).map_or(0, |latest| self.days_up_to(latest))
    }

    pub fn best(&self) -> usize {
        let ends_streak = |date: &&Date| !date.next().is_some_and(|next| self.0.contains(&next));
        self.0.iter().filter(ends_streak).map(|&date| self.days_up_to(date)).max().unwrap_or(0)
    }

    fn days_up_to(&self, latest: Date) -> usize {
        successors(Some(latest), |date| date.previous())
            .take_while(|date| self.0.contains(date))
            .count()
    }
}
