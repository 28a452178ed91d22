use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Size, battleship, mnk, ultimate};

/// A game together with the rules chosen for it.
///
/// As text it is the game's name in the protocol, which leaves out Battleship's house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Tic-tac-toe on any board, and Gomoku.
    Mnk(mnk::Rules),
    /// Ultimate tic-tac-toe.
    Ultimate(ultimate::Rules),
    /// Battleship.
    Battleship(battleship::Rules),
}

/// Text that does not name a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownGame {
    /// The name is none of the known ones.
    #[error(
        "\"{0}\" is not a game: choose tic-tac-toe, misere, mnk-W-H-K, gomoku, ultimate, \
         ultimate-majority or battleship"
    )]
    Name(String),
    /// The name has the form `mnk-W-H-K`, with numbers out of range.
    #[error(transparent)]
    Board(#[from] mnk::BadRules),
}

const NAMED: [(&str, Variant); 6] = [
    ("tic-tac-toe", Variant::Mnk(mnk::Rules::CLASSIC)),
    ("misere", Variant::Mnk(mnk::Rules::MISERE)),
    ("gomoku", Variant::Mnk(mnk::Rules::GOMOKU)),
    ("ultimate", Variant::Ultimate(ultimate::Rules::Standard)),
    ("ultimate-majority", Variant::Ultimate(ultimate::Rules::Majority)),
    ("battleship", Variant::Battleship(battleship::Rules::STANDARD)),
];

impl Variant {
    /// The grid that moves are made on.
    pub const fn size(self) -> Size {
        match self {
            Self::Mnk(rules) => rules.size(),
            Self::Ultimate(_) => ultimate::GRID,
            Self::Battleship(_) => battleship::GRID,
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED.iter().find(|(_, named)| named == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Self::Mnk(rules)) => {
                let Size { width, height } = rules.size();
                write!(f, "mnk-{width}-{height}-{}", rules.line())
            }
            (None, Self::Battleship(_)) => f.write_str("battleship"),
            (None, Self::Ultimate(_)) => unreachable!("each of Ultimate's rules has a name"),
        }
    }
}

impl FromStr for Variant {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        let name = text.trim().to_ascii_lowercase();
        if let Some((_, variant)) = NAMED.iter().find(|(known, _)| *known == name) {
            return Ok(*variant);
        }
        let numbers = name.strip_prefix("mnk-").and_then(|numbers| {
            let saturating = |number: u32| number.min(255) as u8;
            numbers
                .split('-')
                .map(|number| number.parse().ok().map(saturating))
                .collect::<Option<Vec<u8>>>()
        });
        match numbers.as_deref() {
            Some(&[width, height, line]) => Ok(Self::Mnk(mnk::Rules::new(width, height, line)?)),
            _ => Err(UnknownGame::Name(crate::excerpt(text))),
        }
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
        for name in NAMED.map(|(name, _)| name).into_iter().chain(["mnk-4-3-3", "mnk-15-15-6"]) {
            assert_eq!(name.parse::<Variant>().unwrap().to_string(), name);
        }
        assert_eq!(" Tic-Tac-Toe ".parse::<Variant>(), "mnk-3-3-3".parse());
    }

    #[test]
    fn a_bad_name_says_what_is_wrong() {
        let message = |name: &str| name.parse::<Variant>().unwrap_err().to_string();
        assert!(message("chess").contains("\"chess\" is not a game"));
        assert!(message("mnk-4-4").contains("is not a game"));
        assert!(message("mnk-259-3-3").contains("3 to 15"));
        assert!(message("mnk-4-4-5").contains("does not fit"));
    }
}
