//! A path of bots to write. Each is judged by the games that it plays.

use crate::contest::{Ending, Game};
use quadrille_engine::battleship::{BATTLESHIP, Fleet};
use quadrille_engine::four_in_a_row::FOUR_IN_A_ROW;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::protocol::Level;
use quadrille_engine::{BySeat, Cell, GameId, Outcome, Record, Seat, Setup};

use crate::bots::{Bot, Bout, Reply};

/// In each of these games of Four in a row, the side to move wins with its fourth move and no sooner.
const WINS_IN_FOUR: [&str; 6] = [
    "D6 B6 B5 G6 C6 E6 D5 D4",
    "C6 D6 B6 D5 C5 C4 C3 E6 E5",
    "B6 D6 F6 E6 E5 D5 D4 D3 E4 B5",
    "D6 B6 D5 D4 C6 C5 B5 C4 D3",
    "D6 E6 A6 B6 B5 B4 D5 D4 D3 E5",
    "E6 C6 E5 D6 B6 E4 C5 D5 E3 D4 D3",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Exercise {
    Win,
    Block,
    Minimax,
    AlphaBeta,
    Hunt,
}

/// Why a bot has not passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shortfall {
    MissedWin {
        played: Cell,
        winning: Cell,
    },
    AllowedWin {
        played: Cell,
        reply: Cell,
    },
    TooManyTries(u64),
    Lost,
    NotWon,
    /// Its mean number of shots.
    TooSlow(f64),
}

impl Exercise {
    pub const ALL: [Self; 5] = [Self::Win, Self::Block, Self::Minimax, Self::AlphaBeta, Self::Hunt];
    /// For one move of [`Self::AlphaBeta`]. Pruning needs well under half of it, and minimax five times as many.
    pub const MOST_TRIES: u64 = 150_000;
    /// On average, in [`Self::Hunt`]. Chance needs 95.
    pub const MOST_SHOTS: u32 = 75;

    /// Its name in storage and in the catalogue.
    pub const fn slug(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Minimax => "minimax",
            Self::AlphaBeta => "alpha-beta",
            Self::Hunt => "hunt",
        }
    }

    pub(crate) fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|exercise| exercise.slug() == slug)
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub const fn game(self) -> GameId {
        match self {
            Self::Win | Self::Block | Self::Minimax => TIC_TAC_TOE,
            Self::AlphaBeta => FOUR_IN_A_ROW,
            Self::Hunt => BATTLESHIP,
        }
    }

    /// It runs, and has `// …` where the work is to be done.
    pub fn starter(self) -> Bot {
        let code = match self {
            Self::Win => include_str!("../../bots/starters/exercises/win.js"),
            Self::Block => include_str!("../../bots/starters/exercises/block.js"),
            Self::Minimax => include_str!("../../bots/starters/exercises/minimax.js"),
            Self::AlphaBeta => include_str!("../../bots/starters/exercises/alpha-beta.js"),
            Self::Hunt => include_str!("../../bots/starters/exercises/hunt.js"),
        };
        Bot::new("", self.game(), code)
    }

    pub const fn games(self) -> usize {
        match self {
            Self::Win | Self::Block | Self::Minimax => 100,
            Self::AlphaBeta => WINS_IN_FOUR.len(),
            Self::Hunt => 40,
        }
    }

    /// The game with this number, the bot's seat in it, and its opponent, if the game has one.
    /// Every attempt gets the same games, but for a hidden fleet, which is drawn from `secret`.
    pub fn bout(self, number: usize, secret: u64) -> (Bout, Seat, Option<Level>) {
        let game = self.game().default_variant();
        let (bout, seat) = (Bout::new(game, BySeat([number as u64; 2])), Seat::BOTH[number % 2]);
        match self {
            Self::Win | Self::Block => (bout, seat, Some(Level::Hopeless)),
            // One sets traps, and the other leads where good play never does.
            Self::Minimax => (bout, seat, Some([Level::Clever, Level::Hopeless][number / 2 % 2])),
            Self::AlphaBeta => {
                let moves = WINS_IN_FOUR[number].split(' ').flat_map(str::parse);
                let moves: Vec<Cell> = moves.collect();
                let setup = Setup::without_secrets(game, Seat::First).expect("nothing is hidden");
                let record = Record::replay(setup, &moves).expect("the openings are legal");
                (bout.starting_at(record), Seat::BOTH[moves.len() % 2], Some(Level::Clever))
            }
            Self::Hunt => {
                let fleet = Fleet::random(secret, true);
                (bout.starting_at(Record::new(Setup::Hunt(fleet))), Seat::First, None)
            }
        }
    }

    /// Judges the bot's legal answer in a position.
    pub fn check_move(self, before: &Record, reply: &Reply) -> Result<(), Shortfall> {
        let Ok(played) = reply.cell.parse() else { return Ok(()) };
        match self {
            Self::Win => check_win(before, played),
            Self::Block => check_win(before, played).and_then(|()| check_block(before, played)),
            Self::AlphaBeta if reply.tries > Self::MOST_TRIES => {
                Err(Shortfall::TooManyTries(reply.tries))
            }
            Self::Minimax | Self::AlphaBeta | Self::Hunt => Ok(()),
        }
    }

    /// Judges its games so far, after each of them.
    pub fn check_games(self, games: &[Game]) -> Result<(), Shortfall> {
        match (self, games.last().map(|game| game.ending)) {
            (Self::Minimax, Some(Ending::Loss)) => Err(Shortfall::Lost),
            (Self::AlphaBeta, Some(Ending::Draw | Ending::Loss)) => Err(Shortfall::NotWon),
            (Self::Hunt, _) if games.len() == self.games() => {
                let shots: usize = games.iter().filter_map(|game| game.length).sum();
                let mean = shots as f64 / games.len() as f64;
                if mean > Self::MOST_SHOTS.into() { Err(Shortfall::TooSlow(mean)) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }
}

fn check_win(before: &Record, played: Cell) -> Result<(), Shortfall> {
    let missed = winning_move(before).filter(|_| !wins(before, played));
    missed.map_or(Ok(()), |winning| Err(Shortfall::MissedWin { played, winning }))
}

/// Against two threats at once, any move will do.
fn check_block(before: &Record, played: Cell) -> Result<(), Shortfall> {
    let punishment = |cell| winning_move(&after(before, cell)?);
    let could_block = before.legal_moves().into_iter().any(|cell| punishment(cell).is_none());
    let reply = punishment(played).filter(|_| could_block);
    reply.map_or(Ok(()), |reply| Err(Shortfall::AllowedWin { played, reply }))
}

fn after(record: &Record, cell: Cell) -> Option<Record> {
    let mut record = record.clone();
    record.play(cell).ok().map(|()| record)
}

fn wins(record: &Record, cell: Cell) -> bool {
    after(record, cell).is_some_and(|after| matches!(after.outcome(), Some(Outcome::Won(_))))
}

fn winning_move(record: &Record) -> Option<Cell> {
    record.legal_moves().into_iter().find(|&cell| wins(record, cell))
}
