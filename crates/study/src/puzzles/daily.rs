use std::ops::RangeInclusive;

use quadrille_engine::GameId;
use quadrille_engine::dots::DOTS_AND_BOXES;
use quadrille_engine::four_in_a_row::FOUR_IN_A_ROW;
use quadrille_engine::mnk::GOMOKU;
use quadrille_engine::ultimate::ULTIMATE;
use quadrille_table::format::{Fields, Stored};
use quadrille_table::{Date, Route};
use serde::{Deserialize, Serialize};

/// The games that take turns. Any change to the list would change every past day's puzzle.
const ROTA: [GameId; 4] = [FOUR_IN_A_ROW, GOMOKU, ULTIMATE, DOTS_AND_BOXES];

/// What follows `#/puzzles/` in the address of a daily puzzle.
const PATH: &str = "daily";

/// Each date has a puzzle at each level, all of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DailyLevel {
    Easy,
    /// The one that is meant where an address or a saved attempt names no level.
    #[default]
    Middling,
    Hard,
}

/// One of the daily puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct PuzzleOfDay {
    #[serde(rename = "daily")]
    pub date: Date,
    pub level: DailyLevel,
}

impl DailyLevel {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Middling, Self::Hard];

    /// Its name in addresses and in the catalogue.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Middling => "middling",
            Self::Hard => "hard",
        }
    }

    /// No puzzle is of two levels. Any change here would change past days' puzzles.
    pub fn difficulties(self) -> RangeInclusive<u16> {
        match self {
            Self::Easy => 600..=1099,
            Self::Middling => 1100..=1700,
            Self::Hard => 1701..=u16::MAX,
        }
    }

    pub fn suited_to(rating: u16) -> Self {
        let is_reached = |level: &Self| rating >= *level.difficulties().start();
        Self::ALL.into_iter().rfind(is_reached).unwrap_or(Self::Easy)
    }

    pub fn on(self, date: Date) -> PuzzleOfDay {
        PuzzleOfDay { date, level: self }
    }

    /// The address of today's.
    pub fn route(self) -> Route {
        Route::Puzzles(Some(match self {
            Self::Middling => PATH.to_owned(),
            Self::Easy | Self::Hard => format!("{PATH}/{}", self.name()),
        }))
    }

    /// The level that the end of such an address names.
    pub fn from_path(path: &str) -> Option<Self> {
        let name = path.strip_prefix(PATH)?.strip_prefix('/').unwrap_or_default();
        Some(Self::ALL.into_iter().find(|level| name.starts_with(level.name())).unwrap_or_default())
    }
}

/// The dates on which a daily puzzle of any level was solved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct DailyPuzzles {
    solved: Vec<Date>,
}

impl DailyPuzzles {
    pub const NAME: &str = "daily-puzzles";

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
