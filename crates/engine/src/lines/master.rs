//! The levels between Expert and Clever, in the games that have room for them.

use super::{Budget, Lapses, Player, Purpose, Rung};
use crate::Cell;
use crate::chance::Chance;
use crate::protocol::Level;

/// Clearing the usual tables would take longer than the search.
const MEGABYTES: u32 = 1;

/// Clever's own search, on little work. The numbers are tuned by matches, to space the levels evenly.
#[derive(Clone, Copy)]
pub(crate) struct Master {
    pub(crate) level: Level,
    pub(crate) work_micros: u32,
    /// Playing a move as Expert would.
    pub(crate) lapses: Lapses,
}

impl Master {
    pub(super) fn choose(
        self,
        game: &impl Player,
        last: Option<Cell>,
        chance: &mut Chance,
    ) -> Cell {
        if chance.below(100) >= self.lapses.percent_seen(&[]) {
            return game.casual_move(Rung::Expert, last, chance);
        }
        let budget = &mut Budget::of_micros(self.work_micros).with_megabytes(MEGABYTES);
        game.analyse(Purpose::Play { seed: chance.bits() }, budget).best().cell
    }
}
