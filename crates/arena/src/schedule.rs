//! Shares a run's matches among threads, so that the results are as one thread's would be.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{panic, thread};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::cli::RunOptions;
use crate::clock;
use crate::player::{CannotStart, Foul};

/// One thread's players.
pub(crate) trait GameRunner: Send {
    /// What is kept of a game.
    type Game: Send;

    /// Plays a game of the run, counted from zero, in the match that began with game `first`.
    fn play(&mut self, game: usize, first: usize) -> (Self::Game, Option<Foul>);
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

type Entry<G> = (usize, G, Option<Foul>);

struct Schedule {
    games: usize,
    match_length: usize,
    max_forfeits: usize,
    next_game: AtomicUsize,
    forfeits: AtomicUsize,
    progress: ProgressBar,
}

pub(crate) fn run<R: GameRunner>(
    options: &RunOptions,
    match_length: usize,
    new_runner: impl Fn() -> Result<R, CannotStart>,
) -> Result<Played<R::Game>, CannotStart> {
    let games = options.games;
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads = options.threads.unwrap_or_else(cores).min(games.div_ceil(match_length));
    let runners = (0..threads).map(|_| new_runner()).collect::<Result<Vec<_>, _>>()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let schedule = &Schedule {
        games,
        match_length,
        max_forfeits: options.max_forfeits,
        next_game: AtomicUsize::new(0),
        forfeits: AtomicUsize::new(0),
        progress: ProgressBar::new(games as u64).with_style(style.expect("the template is sound")),
    };
    schedule.progress.tick();
    let entries = thread::scope(|scope| {
        let workers: Vec<_> =
            runners.into_iter().map(|runner| scope.spawn(move || schedule.work(runner))).collect();
        let finish = |worker: thread::ScopedJoinHandle<_>| {
            worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
        };
        workers.into_iter().flat_map(finish).collect()
    });
    schedule.progress.finish_and_clear();
    Ok(schedule.collate(entries))
}

impl Schedule {
    fn next_match(&self) -> Option<Range<usize>> {
        if self.forfeits.load(Relaxed) >= self.max_forfeits {
            return None;
        }
        let first = self.next_game.fetch_add(self.match_length, Relaxed);
        (first < self.games).then(|| first..self.games.min(first + self.match_length))
    }

    fn work<R: GameRunner>(&self, mut runner: R) -> Vec<Entry<R::Game>> {
        let mut entries = Vec::new();
        // Only its own forfeits stop a thread in mid-match: the others' may be in later games.
        let mut own_forfeits = 0;
        while let Some(games) = self.next_match() {
            for index in games.clone() {
                let (game, foul) = runner.play(index, games.start);
                if clock::is_interrupted() {
                    return entries;
                }
                own_forfeits += usize::from(foul.is_some());
                self.forfeits.fetch_add(usize::from(foul.is_some()), Relaxed);
                entries.push((index, game, foul));
                self.progress.inc(1);
                if own_forfeits == self.max_forfeits {
                    return entries;
                }
            }
        }
        entries
    }

    /// Drops whatever a fast thread played beyond a gap, or beyond the last forfeit allowed.
    fn collate<G>(&self, mut entries: Vec<Entry<G>>) -> Played<G> {
        entries.sort_unstable_by_key(|&(index, ..)| index);
        let mut played = Played { games: Vec::new(), forfeits: Vec::new() };
        for (index, game, foul) in entries {
            if index != played.games.len() || played.forfeits.len() == self.max_forfeits {
                break;
            }
            played.games.push(game);
            played.forfeits.extend(foul.map(|foul| Forfeit { game: index + 1, foul }));
        }
        played
    }
}
