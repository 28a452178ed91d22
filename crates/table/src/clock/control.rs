use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MOST_MINUTES: u8 = 180;
const MOST_INCREMENT: u8 = 60;

/// The minutes that each player has for a game, and the seconds that each move adds. It is written
/// and saved as `3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    minutes: u8,
    increment: u8,
}

impl TimeControl {
    /// Those that a player can choose, quickest first.
    pub const OFFERED: [Self; 3] = [
        Self { minutes: 1, increment: 2 },
        Self { minutes: 3, increment: 2 },
        Self { minutes: 10, increment: 5 },
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        let (minutes, increment) = name.split_once('+')?;
        let (minutes, increment) = (minutes.parse().ok()?, increment.parse().ok()?);
        let is_sound = (1..=MOST_MINUTES).contains(&minutes) && increment <= MOST_INCREMENT;
        is_sound.then_some(Self { minutes, increment })
    }

    pub fn minutes(self) -> u8 {
        self.minutes
    }

    /// In seconds.
    pub fn increment(self) -> u8 {
        self.increment
    }

    pub(super) fn whole_ms(self) -> u32 {
        u32::from(self.minutes) * 60_000
    }

    pub(super) fn increment_ms(self) -> u32 {
        u32::from(self.increment) * 1000
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, to: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(to, "{}+{}", self.minutes, self.increment)
    }
}

impl Serialize for TimeControl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_name(&String::deserialize(deserializer)?)
            .ok_or_else(|| serde::de::Error::custom("unknown clock"))
    }
}
