use std::fmt;

use serde::{Serialize, Serializer};

/// A calendar date, with no time and so no zone or daylight saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u32,
    month: u32,
    day: u32,
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl Date {
    /// Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (1..=9999).contains(&year) && (1..=12).contains(&month);
        (exists && (1..=days_in(year, month)).contains(&day)).then_some(Self { year, month, day })
    }

    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.splitn(3, '-').map(|number| number.parse().ok());
        Self::new(numbers.next()??, numbers.next()??, numbers.next()??)
    }

    pub fn previous(self) -> Option<Self> {
        match self {
            Self { year, month: 1, day: 1 } => Self::new(year - 1, 12, 31),
            Self { year, month, day: 1 } => Self::new(year, month - 1, days_in(year, month - 1)),
            Self { year, month, day } => Self::new(year, month, day - 1),
        }
    }

    pub fn next(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day + 1).or(Self::new(year, month + 1, 1)).or(Self::new(
            year + 1,
            1,
            1,
        ))
    }

    /// The date's digits as one number: 20270131.
    pub fn number(self) -> u64 {
        u64::from(self.year * 10_000 + self.month * 100 + self.day)
    }

    /// Counts the days, from 1 on the first of January of the year 1.
    pub fn ordinal(self) -> u32 {
        let years = self.year - 1;
        let earlier_months: u32 = (1..self.month).map(|month| days_in(self.year, month)).sum();
        365 * years + years / 4 - years / 100 + years / 400 + earlier_months + self.day
    }

    pub fn year_month_day(self) -> (u32, u32, u32) {
        (self.year, self.month, self.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}
