//! The positions that games start from. Each serves a pair of games, one from either seat.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use quadrille_engine::notation::MoveList;
use quadrille_engine::{Cell, Record, Seat, Setup, Size, Variant};
use quadrille_study::contest::Seed;

use crate::lines;
use crate::player::quote;

const MOST_IN_A_FILE: usize = 100_000;
/// How often random moves are drawn afresh because they ended the game.
const MOST_TRIES: usize = 1000;
/// On a larger board, random stones keep within so many cells of the centre, or they would not meet.
const WIDEST: u8 = 9;

pub(crate) enum Openings {
    None,
    Random { moves: usize, seed: u64 },
    Listed(Vec<Vec<Cell>>),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum BadOpenings {
    #[error("{0} has no openings: each seat hides its own start")]
    HasSecrets(Variant),
    #[error("{0} is over within {1} random moves: give --random-moves fewer")]
    TooLong(Variant, usize),
    #[error("cannot read {}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}: {}", .0.display(), .1)]
    Faulty(PathBuf, String),
}

impl Openings {
    pub(crate) fn random(game: Variant, moves: usize, seed: u64) -> Result<Self, BadOpenings> {
        if game.has_secrets() {
            return Err(BadOpenings::HasSecrets(game));
        }
        let first = random(game, moves, Seed::for_opening(seed, 0));
        first.map(|_| Self::Random { moves, seed }).ok_or(BadOpenings::TooLong(game, moves))
    }

    pub(crate) fn listed(game: Variant, path: &Path) -> Result<Self, BadOpenings> {
        if game.has_secrets() {
            return Err(BadOpenings::HasSecrets(game));
        }
        read(path, game).map(Self::Listed)
    }

    pub(crate) fn are_paired(&self) -> bool {
        !matches!(self, Self::None)
    }

    /// The opening of a pair of games, counted from zero.
    pub(crate) fn moves(&self, game: Variant, pair: usize) -> Vec<Cell> {
        match *self {
            Self::None => Vec::new(),
            Self::Listed(ref openings) => openings[pair % openings.len()].clone(),
            // The first pair's was found when the run was set up.
            Self::Random { moves, seed } => [pair, 0]
                .into_iter()
                .find_map(|pair| random(game, moves, Seed::for_opening(seed, pair)))
                .unwrap_or_default(),
        }
    }
}

fn start(game: Variant) -> Record {
    Record::new(
        Setup::without_secrets(game, Seat::First).expect("a game with secrets has no openings"),
    )
}

fn random(game: Variant, moves: usize, seed: Seed) -> Option<Vec<Cell>> {
    let size = game.size();
    let is_central = |place: u8, side: u8| (2 * place + 1).abs_diff(side) < WIDEST;
    let is_near =
        |cell: &Cell| is_central(cell.column(), size.width) && is_central(cell.row(), size.height);
    let attempt = |seed: Seed| {
        let mut record = start(game);
        for number in 0..moves {
            let mut legal = record.legal_moves();
            if matches!(game, Variant::Mnk(_)) && legal.iter().any(is_near) {
                legal.retain(is_near);
            }
            let place = seed.branch(number).number().checked_rem(legal.len() as u64)?;
            record.play(legal[place as usize]).ok()?;
        }
        record.turn().map(|_| record.moves().to_vec())
    };
    (0..MOST_TRIES).find_map(|number| attempt(seed.branch(number)))
}

fn read(path: &Path, game: Variant) -> Result<Vec<Vec<Cell>>, BadOpenings> {
    let unreadable = |error| BadOpenings::Unreadable(path.into(), error);
    let faulty = |fault: String| BadOpenings::Faulty(path.into(), fault);
    let mut openings = Vec::new();
    for line in lines::read(BufReader::new(File::open(path).map_err(unreadable)?)) {
        let line = line.map_err(unreadable)?.map_err(|fault| faulty(fault.to_string()))?;
        let text = without_comment(&line);
        if openings.len() == MOST_IN_A_FILE {
            return Err(faulty(format!("it has more than {MOST_IN_A_FILE} openings")));
        } else if !text.is_empty() {
            let place = || format!("opening {}, {}", openings.len() + 1, quote(text));
            let opening =
                opening(text, game).map_err(|fault| faulty(format!("{}: {fault}", place())))?;
            openings.push(opening);
        }
    }
    if openings.is_empty() { Err(faulty("it has no openings".into())) } else { Ok(openings) }
}

/// The `#/` of an address begins no comment.
fn without_comment(line: &str) -> &str {
    let is_comment = |&at: &usize| at == 0 || !line[at..].starts_with("#/");
    line[..line.match_indices('#').map(|(at, _)| at).find(is_comment).unwrap_or(line.len())].trim()
}

fn opening(text: &str, game: Variant) -> Result<Vec<Cell>, String> {
    let moves = if matches!(game, Variant::Mnk(_)) && !text.contains(char::is_alphabetic) {
        from_the_centre(text, game.size()).ok_or(
            "offsets from the centre come in pairs that lie on the board, such as 0,0, 1,0",
        )?
    } else {
        MoveList::new(text).cells(game).map_err(|fault| fault.to_string())?
    };
    if moves.is_empty() {
        return Err("it has no moves".into());
    }
    let record =
        Record::replay(start(game).setup().clone(), &moves).map_err(|fault| fault.to_string())?;
    record.turn().map(|_| moves).ok_or_else(|| "it ends the game".into())
}

/// Piskvork's openings: for each stone, its steps to the right and down.
fn from_the_centre(text: &str, size: Size) -> Option<Vec<Cell>> {
    let words = text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty());
    let steps: Vec<i8> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let centre = Cell::new(size.width / 2, size.height / 2);
    steps.chunks(2).map(|pair| size.step(centre, (pair[0], *pair.get(1)?))).collect()
}
