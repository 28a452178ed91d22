//! Which day a try at the daily fleet or the daily puzzle belongs to.

use crate::Date;

/// A try that has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyTry {
    /// The date on which it began, and for which it counts.
    pub date: Date,
    /// The date of its latest move.
    pub played_on: Date,
    pub is_over: bool,
}

/// What is played once for each date. A try keeps the date on which it began, and can be finished
/// until the end of the next day.
pub trait OnceADay {
    /// How many tries are kept whole.
    const KEPT_TRIES: usize = 7;

    /// Of those last played on one date, the latest comes last.
    fn tries(&self) -> impl Iterator<Item = DailyTry>;

    /// Whether a date is within reach: today, and yesterday if its try has begun.
    fn is_open(&self, date: Date, today: Date) -> bool {
        date == today
            || (Some(date) == today.previous() && self.tries().any(|begun| begun.date == date))
    }

    /// The dates within reach, today first.
    fn open_dates(&self, today: Date) -> Vec<Date> {
        let dates = [Some(today), today.previous()].into_iter().flatten();
        dates.filter(|&date| self.is_open(date, today)).collect()
    }

    /// The date to show on arrival: today, unless the player was last busy with yesterday's try.
    fn date_to_show(&self, today: Date) -> Date {
        let open = self.tries().filter(|begun| self.is_open(begun.date, today));
        let latest = open.max_by_key(|begun| begun.played_on);
        let current = latest.filter(|begun| !begun.is_over || begun.played_on == today);
        current.map_or(today, |begun| begun.date)
    }

    fn unfinished_dates(&self) -> Vec<Date> {
        self.tries().filter(|begun| !begun.is_over).map(|begun| begun.date).collect()
    }
}
