//! Shares a run's matches among threads, so that the results are as one thread's would be.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::clock;
use crate::player::{CannotStart, Foul};
use crate::run::Run;

/// One thread's players.
pub(crate) trait GameRunner: Send {
    /// What is kept of a game.
    type Game: Send;

    /// Plays a game of the run, counted from zero, in the match that began with game `first`.
    fn play(&mut self, game: usize, first: usize) -> (Self::Game, Option<Foul>);
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Plan {
    #[serde(skip)]
    pub(crate) games: usize,
    pub(crate) match_length: usize,
    /// The run stops at this many.
    #[serde(skip)]
    pub(crate) max_forfeits: usize,
    #[serde(skip)]
    threads: usize,
}

/// A game lost by a foul.
#[derive(Serialize)]
pub(crate) struct Forfeit {
    /// Counted from one.
    pub(crate) game: usize,
    #[serde(flatten)]
    pub(crate) foul: Foul,
}

/// A run's games in order, up to where it was stopped.
pub(crate) struct Played<G> {
    pub(crate) games: Vec<G>,
    pub(crate) forfeits: Vec<Forfeit>,
}

type Entry<G> = (usize, (G, Option<Foul>));

impl Plan {
    pub(crate) fn new(run: &Run, games: usize, match_length: usize) -> Self {
        let threads = threads(run.threads).min(games.div_ceil(match_length));
        Self { games, match_length, max_forfeits: run.max_forfeits, threads }
    }

    /// For games that stand alone, and that nobody can forfeit.
    pub(crate) fn of_games(games: usize, wanted_threads: Option<usize>) -> Self {
        Self { games, match_length: 1, max_forfeits: usize::MAX, threads: threads(wanted_threads) }
    }

    #[must_use]
    pub(crate) fn despite_forfeits(self) -> Self {
        Self { max_forfeits: usize::MAX, ..self }
    }
}

fn threads(wanted: Option<usize>) -> usize {
    wanted.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
}

/// `is_enough` is given each game in order, and may end the run there.
pub(crate) fn run<R: GameRunner>(
    plan: Plan,
    new_runner: impl Fn() -> Result<R, CannotStart>,
    mut is_enough: impl FnMut(&R::Game) -> bool,
) -> Result<Played<R::Game>, CannotStart> {
    let runners = (0..plan.threads).map(|_| new_runner()).collect::<Result<Vec<_>, _>>()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let progress =
        ProgressBar::new(plan.games as u64).with_style(style.expect("the template is sound"));
    progress.tick();
    let (next_game, mut played) =
        (&AtomicUsize::new(0), Played { games: Vec::new(), forfeits: Vec::new() });
    thread::scope(|scope| {
        // A thread waits for its game to be taken, so that it starts no other once the run is over.
        let (sender, entries) = mpsc::sync_channel(0);
        for (runner, sender) in runners.into_iter().zip(std::iter::repeat(sender)) {
            scope.spawn(move || work(plan, next_game, runner, &sender));
        }
        let mut early = BTreeMap::new();
        for (number, entry) in entries {
            progress.inc(1);
            early.insert(number, entry);
            while let Some((game, foul)) = early.remove(&played.games.len()) {
                let is_enough = is_enough(&game);
                played.games.push(game);
                played.forfeits.extend(foul.map(|foul| Forfeit { game: played.games.len(), foul }));
                if is_enough || played.forfeits.len() == plan.max_forfeits {
                    return;
                }
            }
        }
    });
    progress.finish_and_clear();
    Ok(played)
}

/// Plays one match after another, until there are none or nobody wants the results.
fn work<R: GameRunner>(
    plan: Plan,
    next_game: &AtomicUsize,
    mut runner: R,
    entries: &SyncSender<Entry<R::Game>>,
) {
    let mut own_forfeits = 0;
    loop {
        let first = next_game.fetch_add(plan.match_length, Relaxed);
        for number in first..first + plan.match_length {
            if number >= plan.games || own_forfeits == plan.max_forfeits {
                return;
            }
            let (game, foul) = runner.play(number, first);
            own_forfeits += usize::from(foul.is_some());
            if clock::is_interrupted() || entries.send((number, (game, foul))).is_err() {
                return;
            }
        }
    }
}
