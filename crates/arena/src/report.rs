//! What every run reports, around the figures of its own kind.

use std::fmt;

use quadrille_engine::Variant;
use quadrille_engine::battleship::{Rules, Turns};
use serde::Serialize;

use crate::run::Run;
use crate::schedule::{Forfeit, Plan};

/// Repeats that may be luck are worth a word only past one game in this many.
const NOTABLE_SHARE: usize = 2;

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
    #[serde(flatten)]
    pub(crate) plan: Plan,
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
    pub(crate) fn new(game: Variant, outlines: bool, plan: Plan, run: &Run) -> Self {
        let battleship = if let Variant::Battleship(rules) = game {
            Some(BattleshipSettings { rules, outlines })
        } else {
            None
        };
        Self { game, battleship, plan, seed: run.seed, ms: run.ms }
    }
}

impl<F> Report<F> {
    /// What was played, in a line.
    pub(crate) fn heading(&self) -> String {
        let Settings { game, battleship, plan: Plan { match_length, .. }, seed, ms } =
            self.settings;
        let mut games = format!("{} game{}", self.games, if self.games == 1 { "" } else { "s" });
        if match_length > 1 {
            games += &format!(" in matches of {match_length}");
        }
        let mut terms = vec![game.to_string(), games];
        if let Some(BattleshipSettings { rules, outlines }) = battleship {
            terms.extend((!rules.ships.is_standard()).then(|| format!("ships {}", rules.ships)));
            terms.push(if rules.touching { "ships may touch" } else { "no touching" }.into());
            terms.push(if outlines { "outlines" } else { "no outlines" }.into());
            terms.extend((rules.turns == Turns::HitAgain).then(|| "a hit fires again".into()));
            terms.extend((rules.turns == Turns::Salvo).then(|| "salvos".into()));
        }
        terms.extend(ms.map(|ms| format!("{ms} ms a move")));
        format!("{}, seed {seed}", terms.join(", "))
    }
}

impl<F: fmt::Display> fmt::Display for Report<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.heading(), self.figures)?;
        // Where forfeits stop nothing, a broken bot has hundreds, and its first tells the story.
        let (is_unlimited, mut named) = (self.settings.plan.max_forfeits == usize::MAX, Vec::new());
        for forfeit in &self.forfeits {
            if !is_unlimited || !named.contains(&&forfeit.foul.player) {
                write!(f, "\n{forfeit}")?;
                named.push(&forfeit.foul.player);
            }
        }
        Ok(())
    }
}

pub(crate) fn repeats_note(
    repeats: usize,
    games: usize,
    is_without_chance: bool,
) -> Option<String> {
    let consequence = if is_without_chance {
        " Players who leave nothing to chance tell no more the second time, so the errors leave those out."
    } else {
        ""
    };
    (is_without_chance || repeats * NOTABLE_SHARE > games).then(|| {
        format!("{repeats} of the {games} games repeat an earlier one.{consequence} --random-moves or --openings varies them.")
    })
}

pub(crate) fn write_repeats(
    f: &mut fmt::Formatter<'_>,
    repeats: usize,
    games: usize,
    is_without_chance: bool,
) -> fmt::Result {
    repeats_note(repeats, games, is_without_chance).map_or(Ok(()), |note| writeln!(f, "\n{note}"))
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
