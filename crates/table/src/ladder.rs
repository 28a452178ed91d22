//! Climbing Clever's strengths, from the weakest to the strongest.

use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::protocol::Level;
use quadrille_engine::{GameId, Variant};

use crate::{Controller, Opponent, Tally};

impl Controller {
    /// Where a newcomer starts.
    pub const FIRST_RUNG: Self = Self::Computer(Level::Easy);

    /// Clever's strengths under some rules, the weakest first. A game's own ladder is that of its
    /// usual rules.
    pub fn ladder(rules: Variant) -> impl DoubleEndedIterator<Item = Self> {
        rules.levels().map(Self::Computer).filter(|player| player.has_strength())
    }

    /// Who plays in its place under some rules, which may lack its strength.
    #[must_use]
    pub fn under(self, rules: Variant) -> Self {
        self.level().map_or(self, |level| Self::Computer(rules.level_for(level)))
    }

    pub fn stronger(self, rules: Variant) -> Option<Self> {
        Self::ladder(rules).find(|rung| self.has_strength() && rung.level() > self.level())
    }

    pub fn weaker(self, rules: Variant) -> Option<Self> {
        Self::ladder(rules).rfind(|rung| rung.level() < self.level())
    }
}

/// What a player has still to do against the computer in one game, or has done at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Climb {
    ToBeat(Controller),
    /// Full cannot be beaten in this game.
    ToTie,
    Tied,
    BeatenFull,
}

impl Climb {
    pub fn at(rung: Controller, tallies: &[Tally], game: GameId) -> Self {
        let against_full = || fair_tests(tallies, game, Controller::CLEVER);
        if rung != Controller::CLEVER {
            Self::ToBeat(rung)
        } else if against_full().any(|tally| tally.wins > 0) {
            Self::BeatenFull
        } else if game != TIC_TAC_TOE {
            Self::ToBeat(rung)
        } else if against_full().any(|tally| tally.draws > 0) {
            Self::Tied
        } else {
            Self::ToTie
        }
    }
}

/// The highest strength that has been beaten unaided in a game, under any of its ranked rules.
pub fn best_beaten(tallies: &[Tally], game: GameId) -> Option<Controller> {
    let is_beaten = |strength| fair_tests(tallies, game, strength).any(|tally| tally.wins > 0);
    Controller::ladder(game.default_variant()).rfind(|&strength| is_beaten(strength))
}

fn fair_tests(
    tallies: &[Tally],
    game: GameId,
    strength: Controller,
) -> impl Iterator<Item = &Tally> {
    tallies.iter().filter(move |Tally { kind, .. }| {
        kind.sets_records()
            && GameId::of(kind.rules) == game
            && kind.opponent == Opponent::Seated(strength)
    })
}
