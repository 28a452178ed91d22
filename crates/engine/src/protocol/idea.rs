//! The ideas that puzzles, reviews and lessons share.

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

/// What a puzzle's solution, or a mistake, turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// One move completes a line.
    Line,
    /// Two threats at once.
    Fork,
    /// A forced block that is also a fork.
    BlockAndFork,
    /// One threat after another, until one cannot be met.
    ChainOfThreats,
    /// The first move threatens nothing at once.
    QuietMove,
    /// In Four in a row, two threats, one on top of the other.
    Stack,
    /// In Four in a row, the opponent loses by having to move.
    Zugzwang,
    /// In Gomoku, a four that is open at both ends.
    OpenFour,
    /// In Gomoku, a four and an open three at once.
    FourThree,
    /// In Gomoku, two open threes at once.
    DoubleThree,
    /// In Gomoku, nothing but fours.
    ChainOfFours,
    /// A small board or some boxes are given away.
    Sacrifice,
    /// In Ultimate, the opponent has to allow a choice of boards.
    FreeChoice,
    /// In Ultimate, the opponent has to send the winner where the win is.
    Steering,
    /// In Dots and Boxes, the boxes on offer are enough.
    TakeAll,
    /// In Dots and Boxes, the last boxes of a chain or loop are declined.
    DoubleDeal,
    /// In Dots and Boxes, the right safe line settles who must open a chain.
    SafeLine,
    /// In Dots and Boxes, boxes must be given, and it matters which.
    SmallGift,
    /// A line that the opponent is about to complete must be blocked.
    Block,
    /// In Four in a row, a disc right under the opponent's threat lets them reach it.
    UnderThreat,
    /// In Four in a row, the row of a threat settles who gets it as the columns fill.
    OddAndEven,
    /// In Gomoku, an open three that is left alone becomes an open four.
    OpenThree,
    /// In Ultimate, a small board can be won at once.
    SmallBoard,
    /// In Dots and Boxes, the number of long chains settles who must open the first.
    LongChainRule,
    /// In Battleship, a ship that has been hit is the best target.
    FinishShip,
    /// In Battleship, no ship can lie in a cell.
    NoRoom,
    /// In Battleship, ships can lie across some cells in more ways than across others.
    OpenWater,
    /// In Battleship, every ship covers both colours of a chessboard, so one colour finds them all.
    Parity,
}

impl Idea {
    /// Every idea. [`GameId::ideas`](crate::GameId::ideas) lists one game's.
    pub const ALL: &'static [Self] = &[
        Self::Line,
        Self::Fork,
        Self::BlockAndFork,
        Self::ChainOfThreats,
        Self::QuietMove,
        Self::Stack,
        Self::Zugzwang,
        Self::OpenFour,
        Self::FourThree,
        Self::DoubleThree,
        Self::ChainOfFours,
        Self::Sacrifice,
        Self::FreeChoice,
        Self::Steering,
        Self::TakeAll,
        Self::DoubleDeal,
        Self::SafeLine,
        Self::SmallGift,
        Self::Block,
        Self::UnderThreat,
        Self::OddAndEven,
        Self::OpenThree,
        Self::SmallBoard,
        Self::LongChainRule,
        Self::FinishShip,
        Self::NoRoom,
        Self::OpenWater,
        Self::Parity,
    ];

    /// Its name in the protocol.
    pub fn name(self) -> String {
        serde_json::to_string(&self).unwrap_or_default().replace('"', "")
    }

    /// The idea with this name in the protocol.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Error>::new(name)).ok()
    }
}
