//! Shooters that play as people do: look about until something is hit, then follow it up.

use super::any_of;
use crate::battleship::Report;
use crate::battleship::cells::Cells;
use crate::battleship::layouts::Evidence;
use crate::chance::Chance;

/// A level below full strength.
#[derive(Clone, Copy)]
pub(super) struct Casual {
    /// It searches by glancing at so many cells at random, and taking the one that looks best.
    glances: usize,
    /// How good a cell looks, given the cells not yet aimed at.
    appeal: fn(Cells, Cells) -> usize,
    /// For how many shots it keeps a hit in mind.
    memory: usize,
    /// How often in a hundred shots it thinks of the older hits.
    recall: usize,
    /// How often in a hundred shots it asks whether a ship could lie in the cell.
    care: usize,
}

pub(super) const BEGINNER: Casual =
    Casual { glances: 8, appeal: bunched, memory: 1, recall: 2, care: 45 };
pub(super) const EASY: Casual =
    Casual { glances: 8, appeal: bunched, memory: 1, recall: 10, care: 85 };
pub(super) const MEDIUM: Casual =
    Casual { glances: 4, appeal: bunched, memory: 2, recall: 15, care: 100 };
/// With one glance it searches at random.
pub(super) const HARD: Casual = Casual { glances: 1, recall: 100, ..MEDIUM };
pub(super) const EXPERT: Casual = Casual { glances: 6, appeal: spread, ..HARD };

/// Shots that bunch together leave whole stretches of water unsearched.
fn bunched(cell: Cells, open: Cells) -> usize {
    (cell.neighbours() - open).len()
}

/// Shots with open water all round them come close to a chequered pattern.
fn spread(cell: Cells, open: Cells) -> usize {
    (cell.neighbours() & open).len()
}

impl Casual {
    /// The hits on ships afloat that it has in mind for a turn of `count` shots.
    pub(super) fn wounds_in_mind(
        &self,
        evidence: &Evidence,
        shots: &[Report],
        count: usize,
        chance: &mut Chance,
    ) -> Cells {
        let wounds = evidence.hits & evidence.reach();
        if chance.below(100) < self.recall {
            return wounds;
        }
        // The whole of the last salvo is fresh.
        let fresh = shots.iter().rev().take(self.memory + count - 1);
        let mut in_mind = fresh.fold(Cells::NONE, |all, shot| all | Cells::of(shot.cell)) & wounds;
        while !(in_mind.neighbours() & wounds).is_within(in_mind) {
            in_mind |= in_mind.neighbours() & wounds;
        }
        in_mind
    }

    /// An open cell: the end of a line of `wounds`, or else next to one, or else anywhere.
    pub(super) fn aim(
        &self,
        evidence: &Evidence,
        wounds: Cells,
        open: Cells,
        chance: &mut Chance,
    ) -> Option<usize> {
        let line_ends = (wounds & wounds.beside()).beside()
            | (wounds & wounds.above_and_below()).above_and_below();
        let is_careful = chance.below(100) < self.care;
        let mut hopeful = if is_careful { open & evidence.reach() } else { open };
        loop {
            let cell = any_of(line_ends & hopeful, chance)
                .or_else(|| any_of(wounds.neighbours() & hopeful, chance))
                .or_else(|| self.search(hopeful, open, chance))?;
            if !is_careful || evidence.could_hold_ship(cell) {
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
