use quadrille_engine::GameId;
use quadrille_engine::dots::DOTS_AND_BOXES;
use quadrille_engine::four_in_a_row::FOUR_IN_A_ROW;
use quadrille_engine::mnk::GOMOKU;
use quadrille_engine::ultimate::ULTIMATE;
use quadrille_table::Date;
use quadrille_table::format::{Fields, Stored};
use serde::Serialize;

/// The games that take turns. Any change to the list would change every past day's puzzle.
const ROTA: [GameId; 4] = [FOUR_IN_A_ROW, GOMOKU, ULTIMATE, DOTS_AND_BOXES];

/// The dates whose puzzles were solved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DailyPuzzles {
    solved: Vec<Date>,
}

impl DailyPuzzles {
    pub const NAME: &str = "daily-puzzles";
    /// What follows `#/puzzles/` in the address of today's.
    pub const PATH: &str = "daily";

    pub fn game(date: Date) -> GameId {
        ROTA[date.ordinal() as usize % ROTA.len()]
    }

    /// How many turns each game has had by a date.
    pub(crate) fn round(date: Date) -> usize {
        date.ordinal() as usize / ROTA.len()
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

    /// Takes in another device's dates.
    fn merge(&mut self, other: Self) {
        other.solved.into_iter().for_each(|date| self.mark_solved(date));
    }
}
