use quadrille_engine::GameId;
use quadrille_table::Date;
use quadrille_table::format::{Fields, Stored};
use serde::Serialize;

use crate::GAMES;

/// The dates whose puzzles were solved. They are saved apart from the rest, since the home page
/// needs only these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DailyPuzzles {
    solved: Vec<Date>,
}

impl DailyPuzzles {
    pub const NAME: &str = "daily-puzzles";
    /// What follows `#/puzzles/` in the address of today's.
    pub const PATH: &str = "daily";
    const GAMES: &[GameId] = GAMES.split_at(1).1;

    /// The games take turns.
    pub fn game(date: Date) -> GameId {
        Self::GAMES[date.ordinal() as usize % Self::GAMES.len()]
    }

    /// How many turns each game has had by a date.
    pub(crate) fn round(date: Date) -> usize {
        date.ordinal() as usize / Self::GAMES.len()
    }

    pub fn solved(&self) -> &[Date] {
        &self.solved
    }

    pub fn mark_solved(&mut self, date: Date) {
        if !self.solved.contains(&date) {
            self.solved.push(date);
        }
    }
}

impl Stored for DailyPuzzles {
    fn read(fields: Fields) -> Option<Self> {
        Some(Self { solved: fields.items("solved", |date| date.parsed(Date::parse)) })
    }
}
