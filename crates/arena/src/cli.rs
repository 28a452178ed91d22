//! The command line, and the settings that it gives each command.

use std::path::PathBuf;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser};
use quadrille_engine::battleship::{Lineup, Rules, Turns};
use quadrille_engine::protocol::Level;
use quadrille_engine::{GameId, Variant};

use crate::Failure;
use crate::duel::Duel;
use crate::entrant::Entrant;
use crate::openings::Openings;
use crate::pairing::Terms;
use crate::placer::Placer;
use crate::puzzles::Order;
use crate::run::Run;
use crate::sequential::Bounds;
use crate::solo::Solo;
use crate::tournament::Tournament;

fn players() -> String {
    format!(
        "A player is a built-in level ({}) or,\n\
         in quotes, the command of a bot: a program that answers questions as `quadrille-arena ask` does.\n\
         A Gomocup engine is \"gomocup:COMMAND\".",
        Level::names().join(", ")
    )
}

/// Question and measure Quadrille's computer players, or your own
#[derive(Parser)]
#[command(version, after_help = players())]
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
    #[command(after_help = format!("{}\n\nExamples:
  quadrille-arena solo medium --games 1000
  quadrille-arena solo clever --fleets rim --match-length 10
  quadrille-arena solo \"python3 bots/example.py\" --json", players()))]
    Solo(SoloOptions),
    /// Play two players against each other in any game, seats alternating
    #[command(after_help = format!("{}\n\nExamples:
  quadrille-arena duel ultimate clever medium --ms 50
  quadrille-arena duel battleship clever medium --turns salvo --match-length 10
  quadrille-arena duel tic-tac-toe \"python3 bots/example.py\" easy", players()))]
    Duel(DuelOptions),
    /// Play every player against every other, and rate them
    #[command(after_help = format!("{}\n\nExamples:
  quadrille-arena tournament tic-tac-toe class/ easy clever --html table.html
  quadrille-arena tournament ultimate \"Ann=python3 ann.py\" \"Bo=node bo.js\" --random-moves 4", players()))]
    Tournament(TournamentOptions),
    /// Find proved puzzles in games between the built-in levels, and print them, the easiest first
    #[command(
        after_help = "Each line is a difficulty, a code and an idea. The site opens a code at #/puzzles/CODE."
    )]
    Puzzles(PuzzleOptions),
}

#[derive(Args)]
pub(crate) struct PuzzleOptions {
    #[arg(help = format!("One of {}", puzzle_games()), value_parser = puzzle_game)]
    game: GameId,
    /// How many to find, as a share of a usual set: 600, or 20 in tic-tac-toe
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = up_to(10_000))]
    percent: usize,
    /// The same seed gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games to search at once [default: one on each core]
    #[arg(long, value_name = "N", value_parser = up_to(256))]
    threads: Option<usize>,
}

#[derive(Args)]
pub(crate) struct SoloOptions {
    /// Who shoots
    #[arg(default_value = "clever")]
    player: Entrant,
    /// Who hides the fleets: uniform, apart (no contact), rim (every ship touches it), same (one
    /// fleet a match), or a player
    #[arg(long, value_name = "PLACER", default_value = "uniform")]
    fleets: Placer,
    #[command(flatten)]
    run: RunOptions,
    #[command(flatten)]
    battleship: BattleshipOptions,
}

#[derive(Args)]
pub(crate) struct DuelOptions {
    #[arg(help = format!("One of {}", Variant::names().join(", ")))]
    game: Variant,
    /// The player whose score is given, who opens the first game
    player: Entrant,
    /// The other player
    opponent: Entrant,
    /// Stop as soon as it is known whether the player's lead is LOW or HIGH Elo points
    #[arg(long, value_name = "LOW,HIGH", num_args = 0..=1, require_equals = true, default_missing_value = "0,20")]
    sprt: Option<Bounds>,
    #[command(flatten)]
    pairing: PairingOptions,
}

#[derive(Args)]
pub(crate) struct TournamentOptions {
    #[arg(help = format!("One of {}", Variant::names().join(", ")))]
    game: Variant,
    /// A player, NAME=PLAYER, or a folder of bots
    #[arg(required = true, value_name = "PLAYER")]
    players: Vec<String>,
    /// Also write the crosstable to this file, as CSV
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Also write it as one web page, with a link to each game
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    pairing: PairingOptions,
}

#[derive(Args)]
struct PairingOptions {
    /// Start each pair of games with this many random moves, and play it from both seats
    #[arg(long, value_name = "N", value_parser = up_to(100), conflicts_with = "openings")]
    random_moves: Option<usize>,
    /// Take the openings from a file instead, one list of moves on each line
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    run: RunOptions,
    #[command(flatten)]
    rules: HouseRules,
}

#[derive(Args)]
struct HouseRules {
    #[command(flatten)]
    battleship: BattleshipOptions,
    /// How many shots make a turn: one-shot (the default), hit-again or salvo
    #[arg(long, value_name = "RULE", value_parser = turns, help_heading = "Battleship")]
    turns: Option<Turns>,
}

#[derive(Args)]
struct RunOptions {
    /// How many games to play [default: 100; at most 20000 with --sprt; 10 for each pairing of a
    /// tournament]
    #[arg(long, short = 'n', value_name = "N", value_parser = up_to(10_000_000))]
    games: Option<usize>,
    /// The seed of all chance; without --ms, the same seed gives the same results. A bot that can
    /// guess it can work out the hidden fleets
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The longest that a player may think about a move, in milliseconds [default: no limit]
    #[arg(long, value_name = "N")]
    ms: Option<u32>,
    /// How many games to play at once [default: one on each core]
    #[arg(long, value_name = "N", value_parser = up_to(256))]
    threads: Option<usize>,
    /// Seconds that a bot may take to answer, beyond --ms, before it forfeits the game
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// Stop the run at this many forfeits; in a tournament, withdraw a bot that is late so often in a row
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = up_to(10_000_000))]
    max_forfeits: usize,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    /// The site on which the games' links open; by default, that of scripts/play
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8417/", value_parser = site)]
    site: String,
}

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Battleship")]
struct BattleshipOptions {
    /// Play matches of this many games, in which players are told of the earlier ones
    /// [default: 1, or 10 with --fleets same]
    #[arg(long, value_name = "N", value_parser = up_to(1000))]
    match_length: Option<usize>,
    /// Show the shooter where a sunk ship lay, as well as naming it
    #[arg(long)]
    outlines: bool,
    /// Forbid ships to touch, even at a corner
    #[arg(long)]
    no_touching: bool,
    /// The ships' sizes, such as 4,3,3,2,2,2,1,1,1,1; sunk ones are then always outlined
    /// [default: 5,4,3,3,2]
    #[arg(long, value_name = "SIZES")]
    ships: Option<Lineup>,
}

impl BattleshipOptions {
    fn rules(&self) -> Result<Rules, Failure> {
        let (touching, ships) = (!self.no_touching, self.ships.unwrap_or_default());
        Ok(Rules { touching, ships, ..Rules::STANDARD }.checked()?)
    }

    fn shows_outlines(&self) -> bool {
        self.outlines || self.ships.is_some_and(|ships| !ships.is_standard())
    }
}

impl PuzzleOptions {
    pub(crate) fn settings(self) -> Order {
        let Self { game, percent, seed, threads } = self;
        Order { game, percent, seed, threads }
    }
}

impl SoloOptions {
    pub(crate) fn settings(self) -> Result<Solo, Failure> {
        let Self { player, fleets, run, battleship } = self;
        let (rules, outlines) = (battleship.rules()?, battleship.shows_outlines());
        let match_length = battleship.match_length;
        Ok(Solo { player, fleets, match_length, outlines, rules, run: run.settings() })
    }
}

impl DuelOptions {
    pub(crate) fn settings(self) -> Result<Duel, Failure> {
        let Self { game, player, opponent, sprt, pairing } = self;
        Ok(Duel { player, opponent, sprt, terms: pairing.terms(game)? })
    }
}

impl TournamentOptions {
    pub(crate) fn settings(self) -> Result<Tournament, Failure> {
        let Self { game, players, csv, html, pairing } = self;
        Ok(Tournament { players, csv, html, terms: pairing.terms(game)? })
    }
}

impl PairingOptions {
    fn terms(self, game: Variant) -> Result<Terms, Failure> {
        let Self { random_moves, openings, run, rules } = self;
        let game = rules.variant(game)?;
        let openings = match (openings, random_moves) {
            (Some(path), _) => Openings::listed(game, &path)?,
            (None, Some(moves)) => Openings::random(game, moves, run.seed)?,
            (None, None) => Openings::None,
        };
        let outlines = rules.battleship.shows_outlines();
        let match_length = rules.battleship.match_length.unwrap_or(1);
        Ok(Terms { game, outlines, match_length, openings, run: run.settings() })
    }
}

impl HouseRules {
    /// A game under these rules.
    fn variant(&self, game: Variant) -> Result<Variant, Failure> {
        if let Variant::Battleship(usual) = game {
            let turns = self.turns.unwrap_or(usual.turns);
            Ok(Variant::Battleship(Rules { turns, ..self.battleship.rules()? }))
        } else if self.turns.is_none() && self.battleship == BattleshipOptions::default() {
            Ok(game)
        } else {
            Err(Failure::NotBattleship(game))
        }
    }
}

impl RunOptions {
    fn settings(self) -> Run {
        let Self { games, seed, ms, threads, timeout, max_forfeits, json, site } = self;
        Run { games, seed, ms, threads, timeout, max_forfeits, json, site }
    }
}

fn puzzle_games() -> String {
    quadrille_study::puzzles::GAMES.map(GameId::slug).join(", ")
}

fn puzzle_game(text: &str) -> Result<GameId, String> {
    let game = GameId::from_slug(&text.trim().to_ascii_lowercase());
    game.filter(|game| quadrille_study::puzzles::GAMES.contains(game))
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
