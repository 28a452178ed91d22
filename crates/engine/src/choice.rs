use std::fmt;

use crate::Cell;

/// No text names a cell of this row, and no grid reaches it.
const ROW: u8 = u8::MAX;

/// A move that places nothing: one of the choices in a Swap2 opening.
///
/// Like a pass in Go, it is played, recorded and written as a [`Cell`] that lies on no grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// The chooser plays Black from here on.
    TakeBlack,
    /// The chooser plays White from here on.
    TakeWhite,
    /// The chooser places two more stones, and the opener chooses.
    PlaceTwo,
}

impl Choice {
    /// All three, in the order of their numbers in codes.
    pub const ALL: [Self; 3] = [Self::TakeBlack, Self::TakeWhite, Self::PlaceTwo];

    /// Its name in the protocol.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TakeBlack => "take-black",
            Self::TakeWhite => "take-white",
            Self::PlaceTwo => "place-two",
        }
    }

    pub(crate) fn from_name(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.name().eq_ignore_ascii_case(text.trim()))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl From<Choice> for Cell {
    fn from(choice: Choice) -> Self {
        Self::new(choice as u8, ROW)
    }
}

impl Cell {
    /// The choice that this move stands for, if it is not a place on a grid.
    pub fn choice(self) -> Option<Choice> {
        Choice::ALL.get(usize::from(self.column())).copied().filter(|_| self.row() == ROW)
    }
}
