use quadrille_engine::Seat;

use crate::format::{self, Reading, Stored};
use crate::{
    Challenges, Daily, GameId, Memory, PaperGame, Results, Settings, Table, Tally, counted,
};

/// One of the values that are saved, each under its own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Table(GameId),
    Settings,
    Results,
    Memory,
    Daily,
    Challenges,
    PaperGame,
}

/// A saved value, written afresh and described.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contents {
    pub(crate) text: String,
    pub(crate) summary: String,
}

impl Part {
    pub fn all() -> impl Iterator<Item = Self> {
        let shared = [
            Self::Results,
            Self::Memory,
            Self::Daily,
            Self::Challenges,
            Self::PaperGame,
            Self::Settings,
        ];
        GameId::ALL.map(Self::Table).into_iter().chain(shared)
    }

    fn particulars(self) -> (&'static str, &'static str) {
        match self {
            Self::Table(game) => (game.slug(), game.title()),
            Self::Settings => ("settings", "Settings"),
            Self::Results => ("results", "Statistics"),
            Self::Memory => ("memory", "What Clever has learnt"),
            Self::Daily => ("daily", "Daily fleet"),
            Self::Challenges => ("challenges", "Challenges"),
            Self::PaperGame => ("paper-game", "Game on paper"),
        }
    }

    /// Its name in storage and in a backup.
    pub fn name(self) -> &'static str {
        self.particulars().0
    }

    pub fn title(self) -> &'static str {
        self.particulars().1
    }

    pub(crate) fn examine(self, text: &str) -> Reading<Contents> {
        match self {
            Self::Table(_) => self.examine_as(text, describe),
            Self::Settings => self.examine_as(text, |settings: &Settings| {
                let sound = if settings.muted { "off" } else { "on" };
                format!("{} theme, sound {sound}", settings.theme.name())
            }),
            Self::Results => self.examine_as(text, |results: &Results| {
                let games = results.tallies().iter().map(Tally::games).fold(0, u32::saturating_add);
                counted(games as usize, "game")
            }),
            Self::Memory => {
                self.examine_as(text, |memory: &Memory| counted(memory.games(), "game"))
            }
            Self::Daily => {
                self.examine_as(text, |daily: &Daily| counted(daily.days_sunk(), "fleet") + " sunk")
            }
            Self::Challenges => {
                self.examine_as(text, |sent: &Challenges| counted(sent.hunts(), "hunt"))
            }
            Self::PaperGame => {
                self.examine_as(text, |game: &PaperGame| counted(game.reports.len(), "shot"))
            }
        }
    }

    fn examine_as<T: Stored>(self, text: &str, describe: fn(&T) -> String) -> Reading<Contents> {
        format::read(text).and_then(|value: T| {
            let contents = Contents { summary: describe(&value), text: format::write(&value) };
            value.belongs_in(self).then_some(contents)
        })
    }
}

fn describe(table: &Table) -> String {
    let game = match (table.moves().len(), table.outcome()) {
        (0, _) => "no game begun".to_owned(),
        (_, Some(_)) => "a finished game".to_owned(),
        (moves, None) => format!("a game in progress after {}", counted(moves, "move")),
    };
    format!("{game}, score {}–{}", table.score(Seat::First), table.score(Seat::Second))
}
