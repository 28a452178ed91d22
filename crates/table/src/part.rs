use quadrille_engine::Seat;

use crate::format::{self, Reading, Stored};
use crate::{Challenges, Daily, GameId, Memory, Results, Settings, Table, Tally, counted};

/// One of the values that are saved, each under its own name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Table(GameId),
    Settings,
    Results,
    Memory,
    Daily,
    Challenges,
}

/// A saved value, written afresh and described.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contents {
    pub(crate) text: String,
    pub(crate) summary: String,
}

impl Part {
    pub fn all() -> impl Iterator<Item = Self> {
        let shared = [Self::Results, Self::Memory, Self::Daily, Self::Challenges, Self::Settings];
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
            Self::Table(game) => {
                examine(text, |table: &Table| (table.game() == game).then(|| describe(table)))
            }
            Self::Settings => examine(text, |settings: &Settings| {
                Some(format!(
                    "{} theme, sound {}",
                    settings.theme.name(),
                    if settings.muted { "off" } else { "on" }
                ))
            }),
            Self::Results => examine(text, |results: &Results| {
                let games = results.tallies().iter().map(Tally::games).fold(0, u32::saturating_add);
                Some(counted(games as usize, "game"))
            }),
            Self::Memory => examine(text, |memory: &Memory| Some(counted(memory.games(), "game"))),
            Self::Daily => {
                examine(text, |daily: &Daily| Some(counted(daily.days_sunk(), "fleet") + " sunk"))
            }
            Self::Challenges => {
                examine(text, |challenges: &Challenges| Some(counted(challenges.hunts(), "hunt")))
            }
        }
    }
}

fn examine<T: Stored>(
    text: &str,
    describe: impl FnOnce(&T) -> Option<String>,
) -> Reading<Contents> {
    format::read(text).and_then(|value| {
        Some(Contents { summary: describe(&value)?, text: format::write(&value) })
    })
}

fn describe(table: &Table) -> String {
    let game = match (table.moves().len(), table.outcome()) {
        (0, _) => "no game begun".to_owned(),
        (_, Some(_)) => "a finished game".to_owned(),
        (moves, None) => format!("a game in progress after {}", counted(moves, "move")),
    };
    format!("{game}, score {}–{}", table.score(Seat::First), table.score(Seat::Second))
}
