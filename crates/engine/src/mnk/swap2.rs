use crate::{Choice, Seat};

/// A stage of the Swap2 opening, in which one player lays out a position and the other picks a side.
///
/// The stones alternate, Black first, whoever places them. White moves once the sides are settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Swap2 {
    /// The opener places three stones.
    FirstThree,
    /// The other takes a colour, or chooses to place two more.
    FirstChoice,
    /// They place those two.
    TwoMore,
    /// The opener takes a colour.
    LastChoice,
}

impl Swap2 {
    /// The choices on offer. There are none while stones are being placed.
    pub const fn choices(self) -> &'static [Choice] {
        match self {
            Self::FirstThree | Self::TwoMore => &[],
            Self::FirstChoice => &Choice::ALL,
            Self::LastChoice => &[Choice::TakeBlack, Choice::TakeWhite],
        }
    }

    pub(super) fn turn(self, opener: Seat) -> Seat {
        match self {
            Self::FirstThree | Self::LastChoice => opener,
            Self::FirstChoice | Self::TwoMore => opener.other(),
        }
    }

    /// The stage once a stone has brought the count to this.
    pub(super) fn with_stones(self, count: usize) -> Self {
        match count {
            3 => Self::FirstChoice,
            5 => Self::LastChoice,
            _ => self,
        }
    }
}
