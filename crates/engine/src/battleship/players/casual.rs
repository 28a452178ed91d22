//! Shooters that play as people do: look about until something is hit, then follow it up.

use super::any_of;
use crate::battleship::cells::Cells;
use crate::battleship::layouts::Evidence;
use crate::chance::Chance;

/// A way of searching: glance at a few cells at random, and take the one that looks best.
pub(super) struct Casual {
    glances: usize,
    /// How good a cell looks, given the cells not yet aimed at.
    appeal: fn(Cells, Cells) -> usize,
}

/// A beginner's shots bunch together, which leaves whole stretches of water unsearched.
pub(super) const EASY: Casual =
    Casual { glances: 4, appeal: |cell, open| (cell.neighbours() - open).len() };

/// A careful person spreads their shots out.
pub(super) const MEDIUM: Casual =
    Casual { glances: 2, appeal: |cell, open| (cell.neighbours() & open).len() };

impl Casual {
    /// An open cell that could hold a ship: the end of a line of hits, or else next to a hit, or
    /// else anywhere.
    pub(crate) fn aim(
        &self,
        evidence: &Evidence,
        open: Cells,
        chance: &mut Chance,
    ) -> Option<usize> {
        let reach = evidence.reach();
        let wounds = evidence.hits & reach;
        let line_ends = (wounds & wounds.beside()).beside()
            | (wounds & wounds.above_and_below()).above_and_below();
        let mut hopeful = open & reach;
        loop {
            let cell = any_of(line_ends & hopeful, chance)
                .or_else(|| any_of(wounds.neighbours() & hopeful, chance))
                .or_else(|| self.search(hopeful, open, chance))?;
            if evidence.could_hold_ship(cell) {
                return Some(cell);
            }
            hopeful = hopeful - Cells::one(cell);
        }
    }

    fn search(&self, hopeful: Cells, open: Cells, chance: &mut Chance) -> Option<usize> {
        let glanced = (0..self.glances).filter_map(|_| any_of(hopeful, chance));
        glanced.max_by_key(|&cell| (self.appeal)(Cells::one(cell), open))
    }
}
