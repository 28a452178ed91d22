//! A game as a short text (`docs/formats.md`). Version 2 is written, and both are read.

mod bits;
mod sections;
mod version_1;
mod version_2;

use quadrille_engine::{BySeat, Cell, Record, Seat, Setup};

pub use self::sections::Sections;

use self::bits::Reader;
use crate::{Controller, Token, Transcript};

const VERSION_BITS: u32 = 5;

/// What is wrong with a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    CutOff,
    /// Some of its letters have changed.
    Damaged,
    /// It holds something that only a later release knows.
    Newer,
    /// Its game breaks the rules.
    Illegal,
    /// Showing its game would give away a secret.
    Unfinished,
    /// It was opened as a challenge, but holds another game.
    NotAChallenge,
    /// It was opened for analysis, but its game hides something.
    HasSecrets,
    /// It was opened in the lesson on minimax, but is not tic-tac-toe that X began.
    NotALesson,
    /// It was opened as a puzzle, but its game is over or has no puzzles.
    NotAPuzzle,
}

/// What a code says, before the rules have checked it.
struct Unchecked {
    setup: Setup,
    players: BySeat<Controller>,
    first_token: Token,
    moves: Vec<Cell>,
    resigned: Option<Seat>,
    out_of_time: BySeat<bool>,
}

impl Transcript {
    pub fn to_code(&self) -> String {
        version_2::write(self).to_code()
    }

    pub fn from_code(code: &str) -> Result<Self, BadLink> {
        let (game, rest) = Self::from_start_of(code)?;
        if rest.is_empty() { Ok(game) } else { Err(BadLink::Damaged) }
    }

    /// Reads the code that a text starts with, and gives what follows it too.
    pub fn from_start_of(text: &str) -> Result<(Self, &str), BadLink> {
        let mut bits = Reader::new(text);
        let Unchecked { setup, players, first_token, moves, resigned, out_of_time } =
            match bits.take(VERSION_BITS)? {
                version_1::VERSION => version_1::read(&mut bits)?,
                sections::VERSION => version_2::read(Sections::read(&mut bits)?)?,
                _ => return Err(BadLink::Newer),
            };
        let record = Record::replay(setup, &moves).map_err(|_| BadLink::Illegal)?;
        let endings =
            [record.outcome().is_some(), resigned.is_some(), out_of_time.0.contains(&true)];
        if endings.into_iter().filter(|&has_ended| has_ended).count() > 1 {
            return Err(BadLink::Illegal);
        }
        Ok((Self { record, players, first_token, resigned, out_of_time }, bits.rest()))
    }
}
