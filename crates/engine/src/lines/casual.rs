//! What the levels up to Expert share: overlooking things, and looking a little way ahead.

use super::search::Search;
use super::{Budget, Score, Searchable, Step, Table};
use crate::Cell;
use crate::chance::Chance;

/// 64 KB, which is plenty for a few plies.
const TABLE_BITS: u32 = 12;

/// A level from Beginner to Expert. As a number, it is a place in a game's list of skills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rung {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

/// How often, in a hundred, a player overlooks something that is in plain view.
#[derive(Clone, Copy)]
pub(crate) struct Lapses(pub(crate) usize);

impl Lapses {
    /// How often in a hundred a thing is seen. Each disguise that it wears, such as being
    /// diagonal, is half as much risk again.
    pub(crate) fn percent_seen(self, disguises: &[bool]) -> usize {
        let worn = disguises.iter().filter(|&&is_worn| is_worn);
        worn.fold(100 - self.0, |seen, _| seen * (200 - self.0) / 200)
    }
}

/// A short search, by someone who misjudges what it finds.
#[derive(Clone, Copy)]
pub(crate) struct Lookahead {
    pub(crate) plies: i8,
    /// The most that is added to an estimate by chance, in the units of a [`Score`].
    pub(crate) haze: usize,
}

impl Lookahead {
    /// The move that seems best, and of equals the first. A win or a loss that is in sight is
    /// never misjudged. `step_of` numbers a move as `position` does.
    pub(crate) fn choose<P: Searchable>(
        self,
        position: P,
        moves: &[Cell],
        step_of: fn(Cell) -> Step,
        chance: &mut Chance,
    ) -> Cell {
        let (mut search, budget) =
            (Search::new(position, Table::new(TABLE_BITS)), &mut Budget::unlimited());
        let mut best = (-Score::INFINITE, moves[0]);
        for &cell in moves {
            let score = search.score(step_of(cell), self.plies, budget);
            let score = score.expect("the budget has no limit");
            let seeming =
                if score.is_proved() { score } else { score + chance.below(self.haze) as i16 };
            if seeming > best.0 {
                best = (seeming, cell);
            }
        }
        best.1
    }
}
