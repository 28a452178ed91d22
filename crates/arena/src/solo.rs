//! The `solo` command: how many shots one player takes to sink fleets.

use std::fmt;

use quadrille_engine::battleship::{Fleet, Rules};
use quadrille_engine::protocol::PastGame;
use quadrille_engine::{BySeat, Record, Seat, Setup, Variant};
use quadrille_study::contest::stats::{self, Estimate, Lengths};
use quadrille_study::contest::{Replay, Seed};
use quadrille_table::Controller;
use serde::Serialize;

use crate::Failure;
use crate::entrant::Entrant;
use crate::placer::{Habit, Placer};
use crate::player::{Foul, Player};
use crate::referee::{self, Side};
use crate::replay::Shown;
use crate::report::{self, Report, Settings};
use crate::run::{Run, seat_seed};
use crate::schedule::{self, GameRunner, Plan, Played};

const USUAL_GAMES: usize = 100;
const SHOOTER: Seat = Seat::First;
const HIDER: Seat = Seat::Second;

pub(crate) struct Solo {
    pub(crate) player: Entrant,
    pub(crate) fleets: Placer,
    /// The usual one depends on the fleets.
    pub(crate) match_length: Option<usize>,
    pub(crate) outlines: bool,
    pub(crate) rules: Rules,
    pub(crate) run: Run,
}

#[derive(Serialize)]
pub(crate) struct Figures {
    player: Entrant,
    fleets: String,
    shots: Lengths,
    by_game: Vec<Estimate>,
    /// Each game's shots, or `None` if it was forfeited.
    results: Vec<Option<usize>>,
    played: Vec<Shown>,
}

enum Hider<'a> {
    Habit(Habit),
    Player(Player<'a>),
}

struct SoloRunner<'a> {
    solo: &'a Solo,
    game: Variant,
    shooter: Player<'a>,
    hider: Hider<'a>,
    histories: BySeat<Vec<PastGame>>,
}

pub(crate) fn run(solo: &Solo) -> Result<Report<Figures>, Failure> {
    let Solo { player, fleets, run, .. } = solo;
    let game = Variant::Battleship(solo.rules);
    if matches!(fleets, Placer::Habit(Habit::Apart)) {
        Rules { touching: false, ..solo.rules }.checked()?;
    }
    player.check_plays(game)?;
    if let Placer::Player(hider) = fleets {
        hider.check_plays(game)?;
    }
    let usual_length = if matches!(fleets, Placer::Habit(Habit::Same)) { 10 } else { 1 };
    let match_length = solo.match_length.unwrap_or(usual_length);
    let plan = Plan::new(run, run.games.unwrap_or(USUAL_GAMES), match_length);
    let new_runner = || {
        let hider = match fleets {
            Placer::Habit(habit) => Hider::Habit(*habit),
            Placer::Player(entrant) => Hider::Player(run.start_player(entrant)?),
        };
        Ok(SoloRunner {
            solo,
            game,
            shooter: run.start_player(player)?,
            hider,
            histories: BySeat::default(),
        })
    };
    let Played { games, forfeits } = schedule::run(plan, new_runner, |_| false)?;
    let results: Vec<_> = games.iter().map(|game| game.as_ref().map(|&(shots, _)| shots)).collect();
    Ok(Report {
        settings: Settings::new(game, solo.outlines, plan, run),
        games: results.len(),
        figures: Figures {
            player: player.clone(),
            fleets: fleets.to_string(),
            shots: Lengths::of(&results, match_length),
            by_game: Estimate::by_game(&stats::as_values(&results), match_length),
            results,
            played: run.show(games.iter().map(|game| game.as_ref().map(|(_, replay)| replay))),
        },
        forfeits,
    })
}

impl SoloRunner<'_> {
    fn seed(&self, game: usize, seat: Seat) -> Seed {
        seat_seed(self.solo.run.seed, self.game, game, seat)
    }

    fn hide(&mut self, game: usize, first: usize) -> Result<Fleet, Foul> {
        let [seed, first] = [game, first].map(|game| self.seed(game, HIDER));
        match &mut self.hider {
            Hider::Habit(habit) => Ok(habit.fleet(seed, first, self.solo.rules)),
            Hider::Player(player) => {
                Side { player, seed, history: &self.histories[HIDER] }.place(self.game)
            }
        }
    }

    fn hunt(&mut self, game: usize, first: usize) -> Result<(usize, Replay), Foul> {
        let mut record = Record::new(Setup::Hunt(self.hide(game, first)?));
        let seed = self.seed(game, SHOOTER);
        let mut side = Side { player: &mut self.shooter, seed, history: &self.histories[SHOOTER] };
        while record.turn().is_some() {
            side.take_turn(&mut record, self.solo.outlines)?;
        }
        for seat in Seat::BOTH {
            self.histories[seat].extend(referee::revealed(&record, seat.other()));
        }
        let players = BySeat([self.solo.player.controller(), Controller::Person]);
        Ok((record.moves().len(), Replay::new(record, players, None)))
    }
}

impl GameRunner for SoloRunner<'_> {
    /// Its shots and its replay, unless it was forfeited.
    type Game = Option<(usize, Replay)>;

    fn play(&mut self, game: usize, first: usize) -> (Self::Game, Option<Foul>) {
        if game == first {
            self.histories = BySeat::default();
        }
        match self.hunt(game, first) {
            Ok(game) => (Some(game), None),
            Err(foul) => (None, Some(foul)),
        }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Shooter: {}\nFleets:  {}\nShots:   {}", self.player, self.fleets, self.shots)?;
        report::write_by_game(f, self.by_game.iter())
    }
}
