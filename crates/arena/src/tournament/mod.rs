//! The `tournament` command: every player against every other.

mod crosstable;
mod html;
mod ratings;
mod roster;
mod text;

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub(crate) use self::crosstable::Crosstable;
pub(crate) use self::roster::BadRoster;
use crate::Failure;
use crate::cli::{RunOptions, TournamentOptions};
use crate::entrant::Entrant;
use crate::pairing::{Contestant, Game, Terms};
use crate::player::Foul;
use crate::report::Report;
use crate::schedule::{self, GameRunner, Plan, Played};

const USUAL_GAMES: usize = 10;
/// In all pairings together.
const MOST_GAMES: usize = 10_000_000;

struct Tournament<'a> {
    run: &'a RunOptions,
    terms: Terms,
    entrants: Vec<Entrant>,
    /// Places among the entrants, in the order of play.
    pairings: Vec<[usize; 2]>,
    games_each: usize,
    /// For each entrant, how many games in a row it has lost by giving no answer in time.
    hangs: Vec<AtomicUsize>,
}

struct PairingRunner<'a> {
    tournament: &'a Tournament<'a>,
    /// Only two run at once, however many play.
    contestants: Option<[Contestant<'a>; 2]>,
}

pub(crate) fn run(options: &TournamentOptions) -> Result<Report<Crosstable>, Failure> {
    let run = &options.pairing.run;
    let entrants = roster::read(&options.players)?;
    let count = entrants.len();
    let tournament = &Tournament {
        run,
        terms: Terms::new(options.game, &options.pairing, &entrants)?,
        pairings: (0..count)
            .flat_map(|one| (one + 1..count).map(move |other| [one, other]))
            .collect(),
        // Each pairing has as many games from one seat as from the other.
        games_each: run.games.unwrap_or(USUAL_GAMES).next_multiple_of(2),
        hangs: entrants.iter().map(|_| AtomicUsize::new(0)).collect(),
        entrants,
    };
    let Tournament { terms, entrants, pairings, games_each, .. } = tournament;
    let games = pairings.len().saturating_mul(*games_each);
    if games > MOST_GAMES {
        return Err(Failure::TooManyGames(games, MOST_GAMES));
    }
    // A path that cannot be written must not come to light only after all the games.
    let outputs = [&options.csv, &options.html];
    outputs.into_iter().flatten().try_for_each(|path| check_writable(path))?;

    let plan = Plan::new(run, games, *games_each).despite_forfeits();
    let new_runner = || Ok(PairingRunner { tournament, contestants: None });
    let Played { games, forfeits } = schedule::run(plan, new_runner, |_| false)?;
    let figures = Crosstable::new(
        entrants,
        pairings.iter().copied().zip(games.chunks(*games_each)),
        &forfeits,
        run,
    );
    let report =
        Report { settings: terms.settings(plan, run), games: games.len(), figures, forfeits };
    if let Some(path) = &options.csv {
        write(path, &text::csv(&report.figures))?;
    }
    if let Some(path) = &options.html {
        write(path, html::page(&report).as_bytes())?;
    }
    Ok(report)
}

fn check_writable(path: &Path) -> Result<(), Failure> {
    let file = fs::OpenOptions::new().create(true).append(true).open(path);
    file.map(drop).map_err(|error| Failure::Unwritable(path.into(), error))
}

fn write(path: &Path, contents: &[u8]) -> Result<(), Failure> {
    fs::write(path, contents).map_err(|error| Failure::Unwritable(path.into(), error))
}

impl GameRunner for PairingRunner<'_> {
    type Game = Game;

    fn play(&mut self, number: usize, first: usize) -> (Game, Option<Foul>) {
        let Tournament { run, terms, entrants, pairings, games_each, hangs } = self.tournament;
        let (places, round) = (pairings[number / games_each], number - first);
        self.contestants.take_if(|_| round == 0);
        let contestants = self.contestants.get_or_insert_with(|| {
            places.map(|place| Contestant::new(run.player(&entrants[place])))
        });
        for (contestant, place) in contestants.iter_mut().zip(places) {
            // Waiting for it in every game would hold everyone up for hours.
            if hangs[place].load(Relaxed) >= run.max_forfeits {
                contestant.player.withdraw();
            }
        }
        let (game, foul) = terms.play(number, round, contestants);
        for place in places {
            match &foul {
                None => hangs[place].store(0, Relaxed),
                Some(foul) if foul.was_late && *foul.player == entrants[place] => {
                    _ = hangs[place].fetch_add(1, Relaxed)
                }
                Some(_) => {}
            }
        }
        (game, foul)
    }
}
