//! Positions whose tokens are put down in any order.

use quadrille_engine::{Arrangement, BadArrangement, Record, Seat};

use crate::analysis::Analysis;

impl Analysis {
    /// The position on show with its tokens changed, as the start of a new analysis.
    pub fn rearranged(
        &self,
        change: impl FnOnce(&mut Arrangement),
    ) -> Result<Self, BadArrangement> {
        let mut record = self.record();
        // A finished game is taken from just before its last move, which no position may hold.
        if record.outcome().is_some() {
            record = record.after(record.moves().len().saturating_sub(1));
        }
        let mut arrangement = arrangement_of(&record);
        change(&mut arrangement);
        let mut analysis = Self::of(&Record::arranged(record.setup().clone(), arrangement)?);
        analysis.first_token = self.first_token;
        Ok(analysis)
    }
}

/// The tokens on a board, as if they had been set there. Each stays on its side of any swap.
fn arrangement_of(record: &Record) -> Arrangement {
    let side = |seat: Seat| if record.has_swapped_sides() { seat.other() } else { seat };
    let mut arrangement =
        Arrangement { turn: side(record.turn().unwrap_or_default()), ..Arrangement::default() };
    record.tokens().into_iter().for_each(|(cell, seat)| arrangement.set(cell, Some(side(seat))));
    arrangement
}
