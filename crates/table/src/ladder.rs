//! Climbing Clever's strengths, from the weakest to the strongest.

use quadrille_engine::GameId;
use quadrille_engine::protocol::Level;

use crate::{Controller, Opponent, Tally};

impl Controller {
    /// Where a newcomer starts.
    pub const FIRST_RUNG: Self = Self::Computer(Level::Easy);

    /// Its place on the ladder, from 0, if it is Clever.
    pub fn ladder_index(self) -> Option<usize> {
        Self::LADDER.iter().position(|&strength| strength == self)
    }

    pub fn stronger(self) -> Option<Self> {
        Self::LADDER.get(self.ladder_index()? + 1).copied()
    }

    pub fn weaker(self) -> Option<Self> {
        Some(Self::LADDER[self.ladder_index()?.checked_sub(1)?])
    }
}

/// The highest strength that has been beaten unaided in a game, under any of its ranked rules.
pub fn best_beaten(tallies: &[Tally], game: GameId) -> Option<Controller> {
    let is_beaten = |strength| {
        let mut won = tallies.iter().filter(|tally| tally.wins > 0).map(|tally| &tally.kind);
        won.any(|kind| {
            kind.sets_records()
                && GameId::of(kind.rules) == game
                && kind.opponent == Opponent::Seated(strength)
        })
    };
    Controller::LADDER.into_iter().rfind(|&strength| is_beaten(strength))
}
