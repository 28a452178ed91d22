//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser};
use quadrille_engine::battleship::{Rules, Turns};
use quadrille_engine::{GameId, Variant};

use crate::Failure;
use crate::entrant::Entrant;
use crate::placer::Placer;
use crate::player::{CannotStart, Player};
use crate::replay::{Replay, Shown};
use crate::sequential::Bounds;

const PLAYERS: &str = "A player is a built-in level (hopeless, beginner, easy, medium, hard, \
expert, clever) or,\nin quotes, the command of a bot: a program that answers questions as `quadrille-arena ask` does.\n\
A Gomocup engine is \"gomocup:COMMAND\".";

/// Question and measure Quadrille's computer players, or your own
#[derive(Parser)]
#[command(version, after_help = PLAYERS)]
pub(crate) enum Command {
    /// Answer questions: one JSON object a line in, one a line out
    #[command(after_help = r#"Examples of questions:
  {"ask": "move", "game": "tic-tac-toe", "level": "clever", "seed": 1, "moves": ["A1"]}
  {"ask": "legal", "game": "ultimate", "moves": ["E5"]}
  {"ask": "odds", "game": "battleship", "shots": [{"cell": "E5", "result": "miss"}]}"#)]
    Ask,
    /// Play Gomoku by the Gomocup protocol, for Piskvork or c-gomoku-cli
    Gomocup,
    /// Count the shots that a player takes to sink Battleship fleets
    #[command(after_help = format!("{PLAYERS}\n\nExamples:
  quadrille-arena solo medium --games 1000
  quadrille-arena solo clever --fleets rim --match-length 10
  quadrille-arena solo \"python3 bots/example.py\" --json"))]
    Solo(SoloOptions),
    /// Play two players against each other in any game, seats alternating
    #[command(after_help = format!("{PLAYERS}\n\nExamples:
  quadrille-arena duel ultimate clever medium --ms 50
  quadrille-arena duel battleship clever medium --turns salvo --match-length 10
  quadrille-arena duel tic-tac-toe \"python3 bots/example.py\" easy"))]
    Duel(DuelOptions),
    /// Play every player against every other, and rate them
    #[command(after_help = format!("{PLAYERS}\n\nExamples:
  quadrille-arena tournament tic-tac-toe class/ easy clever --html table.html
  quadrille-arena tournament ultimate \"Ann=python3 ann.py\" \"Bo=node bo.js\" --random-moves 4"))]
    Tournament(TournamentOptions),
    /// Find proved puzzles in games between the built-in levels, and print them, the easiest first
    #[command(
        after_help = "Each line is a difficulty and a code. The site opens a code at #/puzzles/CODE."
    )]
    Puzzles(PuzzleOptions),
}

#[derive(Args)]
pub(crate) struct PuzzleOptions {
    #[arg(help = format!("One of {}", puzzle_games()), value_parser = puzzle_game)]
    pub(crate) game: GameId,
    /// How many to find, as a share of a usual set: 600, or 20 in tic-tac-toe
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = up_to(10_000))]
    pub(crate) percent: usize,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// How many games to search at once [default: one on each core]
    #[arg(long, value_name = "N", value_parser = up_to(256))]
    pub(crate) threads: Option<usize>,
}

#[derive(Args)]
pub(crate) struct SoloOptions {
    /// Who shoots
    #[arg(default_value = "clever")]
    pub(crate) player: Entrant,
    /// Who hides the fleets: uniform, apart (no contact), rim (every ship touches it), same (one
    /// fleet a match), or a player
    #[arg(long, value_name = "PLACER", default_value = "uniform")]
    pub(crate) fleets: Placer,
    #[command(flatten)]
    pub(crate) run: RunOptions,
    #[command(flatten)]
    pub(crate) battleship: BattleshipOptions,
}

#[derive(Args)]
pub(crate) struct DuelOptions {
    #[arg(help = format!("One of {}", Variant::names().join(", ")))]
    pub(crate) game: Variant,
    /// The player whose score is given, who opens the first game
    pub(crate) player: Entrant,
    /// The other player
    pub(crate) opponent: Entrant,
    /// Stop as soon as it is known whether the player's lead is LOW or HIGH Elo points
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, require_equals = true, default_missing_value = "0,20")]
    pub(crate) sprt: Option<Bounds>,
    #[command(flatten)]
    pub(crate) pairing: PairingOptions,
}

#[derive(Args)]
pub(crate) struct TournamentOptions {
    #[arg(help = format!("One of {}", Variant::names().join(", ")))]
    pub(crate) game: Variant,
    /// A player, NAME=PLAYER, or a folder of bots
    #[arg(required = true, value_name = "PLAYER")]
    pub(crate) players: Vec<String>,
    /// Also write the crosstable to this file, as CSV
    #[arg(long, value_name = "FILE")]
    pub(crate) csv: Option<PathBuf>,
    /// Also write it as one web page, with a link to each game
    #[arg(long, value_name = "FILE")]
    pub(crate) html: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) pairing: PairingOptions,
}

#[derive(Args)]
pub(crate) struct PairingOptions {
    #[command(flatten)]
    pub(crate) openings: OpeningOptions,
    #[command(flatten)]
    pub(crate) run: RunOptions,
    #[command(flatten)]
    pub(crate) rules: HouseRules,
}

#[derive(Args)]
pub(crate) struct OpeningOptions {
    /// Start each pair of games with this many random moves, and play it from both seats
    #[arg(long, value_name = "N", value_parser = up_to(100), conflicts_with = "openings")]
    pub(crate) random_moves: Option<usize>,
    /// Take the openings from a file instead, one list of moves on each line
    #[arg(long, value_name = "FILE")]
    pub(crate) openings: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct HouseRules {
    #[command(flatten)]
    pub(crate) battleship: BattleshipOptions,
    /// How many shots make a turn: one-shot (the default), hit-again or salvo
    #[arg(long, value_name = "RULE", value_parser = turns, help_heading = "Battleship")]
    turns: Option<Turns>,
}

#[derive(Args)]
pub(crate) struct RunOptions {
    /// How many games to play [default: 100; at most 20000 with --sprt; 10 for each pairing of a
    /// tournament]
    #[arg(long, short = 'n', value_name = "N", value_parser = up_to(10_000_000))]
    pub(crate) games: Option<usize>,
    /// The seed of all chance; without --ms, the same seed gives the same results
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) seed: u64,
    /// The longest that a player may think about a move, in milliseconds [default: no limit]
    #[arg(long, value_name = "N")]
    pub(crate) ms: Option<u32>,
    /// How many games to play at once [default: one on each core]
    #[arg(long, value_name = "N", value_parser = up_to(256))]
    pub(crate) threads: Option<usize>,
    /// Seconds that a bot may take to answer, beyond --ms, before it forfeits the game
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Stop the run at this many forfeits; in a tournament, withdraw a bot that is late so often in a row
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = up_to(10_000_000))]
    pub(crate) max_forfeits: usize,
    /// Print the results as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// The site on which the games' links open; by default, that of scripts/play
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8417/", value_parser = site)]
    pub(crate) site: String,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Battleship")]
pub(crate) struct BattleshipOptions {
    /// Play matches of this many games, in which players are told of the earlier ones
    /// [default: 1, or 10 with --fleets same]
    #[arg(long, value_name = "N", value_parser = up_to(1000))]
    pub(crate) match_length: Option<usize>,
    /// Show the shooter where a sunk ship lay, as well as naming it
    #[arg(long)]
    pub(crate) outlines: bool,
    /// Forbid ships to touch, even at a corner
    #[arg(long)]
    pub(crate) no_touching: bool,
}

impl HouseRules {
    /// A game under these rules.
    pub(crate) fn variant(&self, game: Variant) -> Result<Variant, Failure> {
        if let Variant::Battleship(usual) = game {
            let (touching, turns) =
                (!self.battleship.no_touching, self.turns.unwrap_or(usual.turns));
            Ok(Variant::Battleship(Rules { touching, turns }))
        } else if self.turns.is_none() && self.battleship == BattleshipOptions::default() {
            Ok(game)
        } else {
            Err(Failure::NotBattleship(game))
        }
    }
}

impl RunOptions {
    /// An entrant under these options' clocks. A program is started when it is first asked.
    pub(crate) fn player<'a>(&self, entrant: &'a Entrant) -> Player<'a> {
        Player::new(entrant, self.ms, self.timeout)
    }

    /// The same, started at once, so that a mistyped command ends the run before it begins.
    pub(crate) fn start_player<'a>(&self, entrant: &'a Entrant) -> Result<Player<'a>, CannotStart> {
        self.player(entrant).started()
    }

    /// Games as `--json` lists them. Without it, the work is spared.
    pub(crate) fn show<'a>(&self, replays: impl Iterator<Item = Option<&'a Replay>>) -> Vec<Shown> {
        replays.filter(|_| self.json).map(|replay| Shown::new(replay, &self.site)).collect()
    }
}

fn puzzle_games() -> String {
    quadrille_puzzles::GAMES.map(GameId::slug).join(", ")
}

fn puzzle_game(text: &str) -> Result<GameId, String> {
    let game = GameId::from_slug(&text.trim().to_ascii_lowercase());
    game.filter(|game| quadrille_puzzles::GAMES.contains(game))
        .ok_or_else(|| format!("choose one of {}", puzzle_games()))
}

fn site(text: &str) -> Result<String, &'static str> {
    let address = text.trim().split('#').next().unwrap_or_default();
    let is_web = ["http://", "https://"]
        .iter()
        .any(|scheme| address.to_ascii_lowercase().starts_with(scheme));
    is_web.then(|| address.into()).ok_or("give an address that starts with https:// or http://")
}

fn up_to(most: u64) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("give a number of seconds above zero, such as 2.5")
}

fn turns(text: &str) -> Result<Turns, &'static str> {
    serde_json::from_value(text.trim().to_ascii_lowercase().into())
        .map_err(|_| "choose one-shot, hit-again or salvo")
}
