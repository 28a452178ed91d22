//! The `tournament` command: every player against every other.

mod crosstable;
mod html;
mod roster;
mod text;

use std::fs;
use std::path::{Path, PathBuf};

use quadrille_study::contest::{Game, Hangs, pairings};

pub(crate) use self::crosstable::Crosstable;
pub(crate) use self::roster::BadRoster;
use crate::Failure;
use crate::entrant::Entrant;
use crate::pairing::{Contestant, Terms};
use crate::player::Foul;
use crate::report::Report;
use crate::schedule::{self, GameRunner, Plan, Played};

const USUAL_GAMES: usize = 10;
/// In all pairings together.
const MOST_GAMES: usize = 10_000_000;

pub(crate) struct Tournament {
    /// Each is a player, `NAME=PLAYER`, or a folder of bots.
    pub(crate) players: Vec<String>,
    pub(crate) csv: Option<PathBuf>,
    pub(crate) html: Option<PathBuf>,
    pub(crate) terms: Terms,
}

struct RoundRobin<'a> {
    terms: &'a Terms,
    entrants: Vec<Entrant>,
    /// Places among the entrants, in the order of play.
    pairings: Vec<[usize; 2]>,
    games_each: usize,
    hangs: Vec<Hangs>,
}

struct PairingRunner<'a> {
    round_robin: &'a RoundRobin<'a>,
    /// Only two run at once, however many play.
    contestants: Option<[Contestant<'a>; 2]>,
}

pub(crate) fn run(tournament: &Tournament) -> Result<Report<Crosstable>, Failure> {
    let Tournament { players, csv, html, terms } = tournament;
    let (run, entrants) = (&terms.run, roster::read(players)?);
    entrants.iter().try_for_each(|entrant| entrant.check_plays(terms.game))?;
    let round_robin = &RoundRobin {
        terms,
        pairings: pairings(entrants.len()),
        // Each pairing has as many games from one seat as from the other.
        games_each: run.games.unwrap_or(USUAL_GAMES).next_multiple_of(2),
        hangs: entrants.iter().map(|_| Hangs::default()).collect(),
        entrants,
    };
    let RoundRobin { entrants, pairings, games_each, .. } = round_robin;
    let games = pairings.len().saturating_mul(*games_each);
    if games > MOST_GAMES {
        return Err(Failure::TooManyGames(games, MOST_GAMES));
    }
    // A path that cannot be written must not come to light only after all the games.
    [csv, html].into_iter().flatten().try_for_each(|path| check_writable(path))?;

    let plan = Plan::new(run, games, *games_each).despite_forfeits();
    let new_runner = || Ok(PairingRunner { round_robin, contestants: None });
    let Played { games, forfeits } = schedule::run(plan, new_runner, |_| false)?;
    let figures =
        Crosstable::new(entrants, pairings.iter().copied().zip(games.chunks(*games_each)), run);
    let report = Report { settings: terms.settings(plan), games: games.len(), figures, forfeits };
    if let Some(path) = csv {
        write(path, &text::csv(&report.figures))?;
    }
    if let Some(path) = html {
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
        let RoundRobin { terms, entrants, pairings, games_each, hangs } = self.round_robin;
        let run = &terms.run;
        let (places, round) = (pairings[number / games_each], number - first);
        self.contestants.take_if(|_| round == 0);
        let contestants = self.contestants.get_or_insert_with(|| {
            places.map(|place| Contestant::new(run.player(&entrants[place])))
        });
        for (contestant, place) in contestants.iter_mut().zip(places) {
            // Waiting for it in every game would hold everyone up for hours.
            if hangs[place].count() >= run.max_forfeits {
                contestant.player.withdraw();
            }
        }
        let (game, foul) = terms.play(number, round, contestants);
        for (place, seat) in places.into_iter().zip([game.seat, game.seat.other()]) {
            match &foul {
                None => hangs[place].note_finished(seat),
                Some(foul) if foul.was_late && *foul.player == entrants[place] => {
                    hangs[place].note_late(seat)
                }
                Some(_) => {}
            }
        }
        (game, foul)
    }
}
