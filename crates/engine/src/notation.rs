//! A list of moves as people write it, for the analysis board, the protocol and the arena alike.
//!
//! This serves the site's own crates, and is not a supported interface.

use crate::mnk::GOMOKU;
use crate::{Cell, Choice, GameId, Size, Variant, excerpt};

/// Sites whose addresses hold a game of Gomoku, and what stands just before its moves.
const SITES: [(&str, &str); 2] = [("gomocalc.com", "#/"), ("playok.com", "g=gm+")];
const RESULTS: [&str; 5] = ["1-0", "0-1", "0-0", "1/2-1/2", "½-½"];

/// `h8i9j10`, `1. h8 i9 2. j10`, `renju: h8 i9`, a game's own shorthand, or an address.
#[derive(Clone, Debug)]
pub struct MoveList {
    pub source: Source,
    /// The moves alone, in lower case.
    text: String,
}

/// What a list says of its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Unknown,
    Named(Variant),
    /// One of the Gomoku sites, which count rows from the bottom.
    Site,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadList {
    #[error("move {number}, \"{text}\", is not a move")]
    NotAMove { number: usize, text: String },
    #[error("these are moves of {0}")]
    OtherGame(Variant),
}

/// What should be one move, and the word that it is a part of.
struct Piece<'a> {
    text: String,
    word: &'a str,
}

impl MoveList {
    pub fn new(text: &str) -> Self {
        let text: String = text.chars().map(|mark| narrowed(mark).to_ascii_lowercase()).collect();
        let in_address = SITES.into_iter().find_map(|(site, start)| {
            let (_, moves) = text.split_once(site)?.1.split_once(start)?;
            Some((Source::Site, moves.split(['#', '?', '&']).next()?))
        });
        let named = || {
            let (name, moves) = text.split_once(':')?;
            Some((Source::Named(name.parse().ok()?), moves))
        };
        let (source, moves) = in_address.or_else(named).unwrap_or((Source::Unknown, &text));
        let moves = moves.trim_end();
        let is_result = |word: &&str| RESULTS.contains(word);
        let result = moves.split_whitespace().next_back().filter(is_result).unwrap_or_default();
        Self { source, text: moves[..moves.len() - result.len()].to_owned() }
    }

    /// The moves as cells of a game, whose rules have yet to accept them.
    pub fn cells(&self, game: Variant) -> Result<Vec<Cell>, BadList> {
        let own = match self.source {
            Source::Unknown => game,
            Source::Named(named) => named,
            Source::Site => GOMOKU.default_variant(),
        };
        if (GameId::of(own), own.size()) != (GameId::of(game), game.size()) {
            return Err(BadList::OtherGame(own));
        }
        let mut pieces = pieces(&self.text);
        game.rules().spell_out(&mut pieces.iter_mut().map(|piece| &mut piece.text));
        let cell = |(piece, number): (&Piece, usize)| match piece.text.parse() {
            Ok(cell) if self.source == Source::Site => Ok(from_the_bottom(cell, game.size())),
            Ok(cell) => Ok(cell),
            Err(_) => Err(BadList::NotAMove { number, text: excerpt(piece.word) }),
        };
        pieces.iter().zip(1..).map(cell).collect()
    }
}

/// A list that names its game.
pub fn write(game: Variant, moves: &[Cell]) -> String {
    let moves: String = moves.iter().map(|cell| format!(" {cell}")).collect();
    format!("{game}:{}", moves.to_ascii_lowercase())
}

/// Our name for the point of a Gomoku board that has this name when row 1 is at the bottom.
pub fn from_the_bottom(cell: Cell, size: Size) -> Cell {
    let row = (size.height - 1).checked_sub(cell.row());
    row.map_or(cell, |row| Cell::new(cell.column(), row))
}

/// East Asian keyboards type full-width letters and digits.
pub fn narrowed(mark: char) -> char {
    match mark {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(mark) - 0xfee0) as u8),
        _ => mark,
    }
}

/// Only punctuation and the moves' numbers are passed over. A word that is no cell gives a piece
/// for each of its marks, since a shorthand such as `4453` runs its moves together.
fn pieces(mut rest: &str) -> Vec<Piece<'_>> {
    let (mut pieces, has_letters) = (Vec::new(), rest.contains(char::is_alphabetic));
    let is_numbered = has_letters || starts_with_first_label(rest);
    while let Some(start) = rest.find(char::is_alphanumeric) {
        rest = &rest[start..];
        let choice = Choice::ALL.map(Choice::name).into_iter().find(|name| rest.starts_with(name));
        let is_word = rest.starts_with(char::is_alphabetic);
        let length = choice.map_or_else(|| run(rest, is_word).len(), str::len);
        let (word, after) = rest.split_at(length);
        let row = after.trim_start_matches([' ', '-']);
        let (digits, is_spaced) = (run(row, false), row.len() < after.len());
        let has_row = !(digits.is_empty() || is_spaced && is_label(row));
        // Lists number each move, or each pair of moves.
        let counts = [pieces.len() + 1, pieces.len() / 2 + 1];
        let is_count = has_letters && word.parse().is_ok_and(|number| counts.contains(&number));
        if choice.is_some() {
            pieces.push(Piece { text: word.to_owned(), word });
        } else if is_word && word.len() == 1 && has_row {
            let (cell, after) = rest.split_at(rest.len() - row.len() + digits.len());
            pieces.push(Piece { text: [word, digits].concat(), word: cell });
            rest = after;
            continue;
        } else if is_word || !(is_count || is_numbered && is_label(rest)) {
            let word_in_full = rest.split(char::is_whitespace).next().unwrap_or(word);
            pieces.extend(word.chars().map(|mark| Piece { text: mark.into(), word: word_in_full }));
        }
        rest = after;
    }
    pieces
}

/// Among bare digits, tells `1. 4 4 2. 5` from moves with full stops between them, as in `1.4.4`.
fn starts_with_first_label(text: &str) -> bool {
    let is_punctuation = |mark: char| !mark.is_alphanumeric();
    let text = text.trim_start_matches(is_punctuation);
    run(text, false) == "1"
        && is_label(text)
        && !is_label(text[1..].trim_start_matches(is_punctuation))
}

/// The letters, or else the digits, that a text starts with.
fn run(text: &str, of_letters: bool) -> &str {
    let ends = |mark: char| !mark.is_alphanumeric() || mark.is_alphabetic() != of_letters;
    &text[..text.find(ends).unwrap_or(text.len())]
}

/// Whether a text starts with a move's number, as in `2. j10` or `2) j10`.
fn is_label(text: &str) -> bool {
    let number = run(text, false);
    let after = text[number.len()..].strip_prefix(['.', ')', ':']);
    number.len() <= 3 && after.is_some_and(|after| after.contains(char::is_alphanumeric))
}
