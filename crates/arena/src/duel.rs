//! The `duel` command: two players against each other, seats alternating.

use std::fmt;

use quadrille_engine::battleship::Rules;
use quadrille_engine::protocol::PastGame;
use quadrille_engine::{BySeat, Record, Seat, Variant};
use serde::Serialize;

use crate::Failure;
use crate::cli::{BattleshipOptions, DuelOptions};
use crate::entrant::Entrant;
use crate::player::{Foul, Player};
use crate::referee::{self, Side};
use crate::report::{self, Report, Settings};
use crate::schedule::{self, GameRunner, Played};
use crate::seed::Seed;
use crate::stats::{Estimate, Lengths};

/// All from the side of the player who was named first.
#[derive(Serialize)]
pub(crate) struct Figures {
    player: Entrant,
    opponent: Entrant,
    #[serde(flatten)]
    overall: Tally,
    moving_first: Tally,
    moving_second: Tally,
    moves: Lengths,
    by_game: Vec<Estimate>,
    results: Vec<Ending>,
}

#[derive(Serialize)]
struct Tally {
    wins: usize,
    draws: usize,
    losses: usize,
    score: Estimate,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Win,
    Draw,
    Loss,
}

/// A player, and what it has seen of the other in this match.
struct Contestant<'a> {
    player: Player<'a>,
    history: Vec<PastGame>,
}

struct DuelRunner<'a> {
    options: &'a DuelOptions,
    game: Variant,
    contestants: [Contestant<'a>; 2],
}

pub(crate) fn run(options: &DuelOptions) -> Result<Report<Figures>, Failure> {
    let DuelOptions { player, opponent, run, battleship, .. } = options;
    let game = variant(options)?;
    [player, opponent].into_iter().try_for_each(|entrant| entrant.check_plays(game))?;
    let match_length = battleship.match_length.unwrap_or(1);
    let Played { games, forfeits } = schedule::run(run, match_length, || {
        let contestant =
            |entrant| Ok(Contestant { player: run.start_player(entrant)?, history: Vec::new() });
        Ok(DuelRunner { options, game, contestants: [contestant(player)?, contestant(opponent)?] })
    })?;
    let (results, moves): (Vec<Ending>, Vec<Option<usize>>) = games.into_iter().unzip();
    let in_seats = |seats: &[Seat]| -> Vec<Option<Ending>> {
        let keep = |(game, &ending)| seats.contains(&players_seat(game)).then_some(ending);
        results.iter().enumerate().map(keep).collect()
    };
    Ok(Report {
        settings: Settings::new(game, battleship.outlines, match_length, run),
        games: results.len(),
        figures: Figures {
            player: player.clone(),
            opponent: opponent.clone(),
            overall: Tally::of(&in_seats(&Seat::BOTH), match_length),
            moving_first: Tally::of(&in_seats(&[Seat::First]), match_length),
            moving_second: Tally::of(&in_seats(&[Seat::Second]), match_length),
            moves: Lengths::of(&moves, match_length),
            by_game: Estimate::by_game(&scores(&in_seats(&Seat::BOTH)), match_length),
            results,
        },
        forfeits,
    })
}

/// The game, under the house rules that the options give.
fn variant(options: &DuelOptions) -> Result<Variant, Failure> {
    if let Variant::Battleship(usual) = options.game {
        Ok(Variant::Battleship(Rules {
            touching: !options.battleship.no_touching,
            turns: options.turns.unwrap_or(usual.turns),
        }))
    } else if options.turns.is_none() && options.battleship == BattleshipOptions::default() {
        Ok(options.game)
    } else {
        Err(Failure::NotBattleship(options.game))
    }
}

fn players_seat(game: usize) -> Seat {
    Seat::BOTH[game % 2]
}

/// Plays a game to its end, or to a foul by some seat.
fn play_game(
    game: Variant,
    outlines: bool,
    mut sides: BySeat<Side>,
) -> Result<Record, (Seat, Foul)> {
    let mut secrets = BySeat::default();
    if game.has_secrets() {
        for seat in Seat::BOTH {
            secrets[seat] = sides[seat].place(game).map_err(|foul| (seat, foul))?.into();
        }
    }
    let setup = game.setup(Seat::First, &secrets);
    let mut record = Record::new(setup.expect("any fleets were checked as they were placed"));
    while let Some(seat) = record.turn() {
        sides[seat].take_turn(&mut record, outlines).map_err(|foul| (seat, foul))?;
    }
    Ok(record)
}

impl<'a> Contestant<'a> {
    fn side(&mut self, seed: Seed) -> Side<'_, 'a> {
        Side { player: &mut self.player, seed, history: &self.history }
    }
}

impl GameRunner for DuelRunner<'_> {
    /// How it ended for the player, and after how many moves unless it was forfeited.
    type Game = (Ending, Option<usize>);

    fn play(&mut self, game: usize, first: usize) -> (Self::Game, Option<Foul>) {
        if game == first {
            self.contestants.iter_mut().for_each(|contestant| contestant.history.clear());
        }
        let own_seat = players_seat(game);
        let [player, opponent] = &mut self.contestants;
        let [opener, follower] =
            if own_seat == Seat::First { [player, opponent] } else { [opponent, player] };
        let seed = |seat| Seed::for_seat(self.options.run.seed, game, seat);
        let sides = BySeat([opener.side(seed(Seat::First)), follower.side(seed(Seat::Second))]);
        let won_by = |seat| if seat == own_seat { Ending::Win } else { Ending::Loss };
        match play_game(self.game, self.options.battleship.outlines, sides) {
            Ok(record) => {
                opener.history.extend(referee::revealed(&record, Seat::Second));
                follower.history.extend(referee::revealed(&record, Seat::First));
                let winner = record.outcome().and_then(|outcome| outcome.winner());
                ((winner.map_or(Ending::Draw, won_by), Some(record.moves().len())), None)
            }
            Err((seat, foul)) => ((won_by(seat.other()), None), Some(foul)),
        }
    }
}

fn scores(endings: &[Option<Ending>]) -> Vec<Option<f64>> {
    let score = |ending| match ending {
        Ending::Win => 1.0,
        Ending::Draw => 0.5,
        Ending::Loss => 0.0,
    };
    endings.iter().map(|ending| ending.map(score)).collect()
}

impl Tally {
    fn of(endings: &[Option<Ending>], match_length: usize) -> Self {
        let count = |wanted| endings.iter().filter(|&&ending| ending == Some(wanted)).count();
        Self {
            wins: count(Ending::Win),
            draws: count(Ending::Draw),
            losses: count(Ending::Loss),
            score: Estimate::over(&scores(endings), match_length),
        }
    }
}

impl fmt::Display for Figures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} against {}\n", self.player, self.opponent)?;
        writeln!(f, "{:13} {:>7} {:>7} {:>7}   Score", "", "Won", "Drawn", "Lost")?;
        for (label, Tally { wins, draws, losses, score }) in [
            ("All games", &self.overall),
            ("Moving first", &self.moving_first),
            ("Moving second", &self.moving_second),
        ] {
            writeln!(f, "{label:13} {wins:>7} {draws:>7} {losses:>7}   {}", score.percent())?;
        }
        write!(f, "\nMoves: {}", self.moves)?;
        report::write_by_game(f, self.by_game.iter().map(|score| score.percent()))
    }
}
