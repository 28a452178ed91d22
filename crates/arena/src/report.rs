//! What every run reports, around the figures of its own kind.

use std::fmt;

use quadrille_engine::Variant;
use quadrille_engine::battleship::{Rules, Turns};
use serde::Serialize;

use crate::cli::RunOptions;
use crate::schedule::Forfeit;

/// A run's settings and results. As JSON it is what `--json` prints.
#[derive(Serialize)]
pub(crate) struct Report<F> {
    #[serde(flatten)]
    pub(crate) settings: Settings,
    /// The games played, which are fewer than were asked for if the run was stopped.
    pub(crate) games: usize,
    #[serde(flatten)]
    pub(crate) figures: F,
    pub(crate) forfeits: Vec<Forfeit>,
}

/// What was played, and how.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Settings {
    pub(crate) game: Variant,
    #[serde(flatten)]
    battleship: Option<BattleshipSettings>,
    pub(crate) match_length: usize,
    seed: u64,
    ms: Option<u32>,
}

#[derive(Clone, Copy, Serialize)]
struct BattleshipSettings {
    #[serde(flatten)]
    rules: Rules,
    outlines: bool,
}

impl Settings {
    pub(crate) fn new(
        game: Variant,
        outlines: bool,
        match_length: usize,
        run: &RunOptions,
    ) -> Self {
        let battleship = if let Variant::Battleship(rules) = game {
            Some(BattleshipSettings { rules, outlines })
        } else {
            None
        };
        Self { game, battleship, match_length, seed: run.seed, ms: run.ms }
    }
}

impl<F: fmt::Display> fmt::Display for Report<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Settings { game, battleship, match_length, seed, ms } = self.settings;
        write!(f, "{game}, {} game{}", self.games, if self.games == 1 { "" } else { "s" })?;
        if match_length > 1 {
            write!(f, " in matches of {match_length}")?;
        }
        if let Some(BattleshipSettings { rules, outlines }) = battleship {
            f.write_str(if rules.touching { ", ships may touch" } else { ", no touching" })?;
            f.write_str(if outlines { ", outlines" } else { ", no outlines" })?;
            if rules.turns == Turns::HitAgain {
                f.write_str(", a hit fires again")?;
            } else if rules.turns == Turns::Salvo {
                f.write_str(", salvos")?;
            }
        }
        if let Some(ms) = ms {
            write!(f, ", {ms} ms a move")?;
        }
        write!(f, ", seed {seed}\n{}", self.figures)?;
        self.forfeits.iter().try_for_each(|forfeit| write!(f, "\n{forfeit}"))
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let foul = &self.foul;
        let question = serde_json::to_string(&foul.question).map_err(|_| fmt::Error)?;
        writeln!(f, "{} forfeits game {}: {}", foul.player, self.game, foul.reason)?;
        writeln!(f, "  The question was {question}")
    }
}

/// Lists a figure for each game of a match, if a match has several.
pub(crate) fn write_by_game(
    f: &mut fmt::Formatter<'_>,
    figures: impl ExactSizeIterator<Item = impl fmt::Display>,
) -> fmt::Result {
    if figures.len() > 1 {
        writeln!(f, "\nBy game of the match:")?;
        for (figure, game) in figures.zip(1..) {
            writeln!(f, "{game:>9} {figure}")?;
        }
    }
    Ok(())
}
