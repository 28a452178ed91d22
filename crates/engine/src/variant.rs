use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::lines::Master;
use crate::protocol::{Level, Why};
use crate::{Variant, dots, mnk};

/// Text that does not name a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownGame {
    /// The name is none of the known ones.
    #[error("\"{}\" is not a game{}", .0, advice(.0))]
    Name(String),
    /// The name has the form `mnk-W-H-K`, with numbers out of range.
    #[error(transparent)]
    Board(#[from] mnk::BadRules),
    /// The name has the form `dots-W-H`, with numbers out of range.
    #[error(transparent)]
    Boxes(#[from] dots::BadRules),
    /// The name has another game's form, with numbers out of range.
    #[error("{0}")]
    Rules(Why),
}

/// The names to choose from, unless the text was too long to be a slip in one of them.
fn advice(text: &str) -> String {
    let mut names = Variant::names();
    let last = names.pop().unwrap_or_default();
    if text.ends_with('…') {
        String::new()
    } else {
        format!(": choose {} or {last}", names.join(", "))
    }
}

impl Variant {
    /// The levels that it has, the weakest first. Only some have Master or Grandmaster.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = Level> {
        Level::ALL.into_iter().filter(move |&level| {
            !matches!(level, Level::Master | Level::Grandmaster) || self.master(level).is_some()
        })
    }

    /// The level that plays when one is asked for: that one, or else the next above it.
    ///
    /// ```
    /// use quadrille_engine::mnk::{GOMOKU, TIC_TAC_TOE};
    /// use quadrille_engine::protocol::Level;
    ///
    /// assert_eq!(GOMOKU.default_variant().level_for(Level::Master), Level::Master);
    /// assert_eq!(TIC_TAC_TOE.default_variant().level_for(Level::Master), Level::Clever);
    /// ```
    pub fn level_for(self, asked: Level) -> Level {
        self.levels().find(|&level| level >= asked).unwrap_or(Level::Clever)
    }

    pub(crate) fn master(self, level: Level) -> Option<Master> {
        self.rules().masters().iter().copied().find(|master| master.level == level)
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.rules().name())
    }
}

impl FromStr for Variant {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        Self::from_name(&text.trim().to_ascii_lowercase())
            .unwrap_or_else(|| Err(UnknownGame::Name(crate::excerpt(text))))
    }
}

impl Serialize for Variant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Variant {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_survives_the_round_trip() {
        let named = Variant::names().into_iter().filter(|name| !name.contains("-W-H"));
        for name in named.chain(["mnk-4-3-3", "mnk-15-15-6", "gomoku-exact-swap2-19", "dots-2-6"]) {
            assert_eq!(name.parse::<Variant>().unwrap().to_string(), name);
        }
        assert_eq!(" Tic-Tac-Toe ".parse::<Variant>(), "mnk-3-3-3".parse());
        assert_eq!("gomoku-20".parse::<Variant>(), "mnk-20-20-5".parse());
    }

    #[test]
    fn a_bad_name_says_what_is_wrong() {
        let message = |name: &str| name.parse::<Variant>().unwrap_err().to_string();
        assert!(message("chess").contains("\"chess\" is not a game"));
        assert!(message("renju-19").contains("is not a game"));
        assert!(message("gomoku-18").contains("gomoku-19, gomoku-20"));
        assert!(message("mnk-4-4").contains("is not a game"));
        assert!(message("mnk-259-3-3").contains("3 to 15"));
        assert!(message("mnk-4-4-5").contains("does not fit"));
    }
}
