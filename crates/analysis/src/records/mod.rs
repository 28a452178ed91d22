//! Other programs' records of a game: a list of moves, Piskvork's `.psq`, and SGF.

mod move_list;
mod psq;
mod sgf;

use quadrille_engine::mnk::{self, Rules};
use quadrille_engine::{BadArrangement, Cell, Record, Refusal, Seat, Setup, Variant};

use crate::Analysis;

/// In bytes.
pub const LARGEST: usize = 500_000;
/// The most nodes that an SGF may have along one line, and the most variations within variations.
pub const DEEPEST: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    MoveList,
    Psq,
    Sgf,
}

/// Why a text holds no game. A `number` is that of a move in its line, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRecord {
    NoMoves,
    TooLarge,
    TooDeep,
    TooManyMoves,
    /// The board's size, as the record gives it.
    OtherSize(String),
    NotAMove {
        number: usize,
        text: String,
    },
    Illegal {
        number: usize,
        refusal: Refusal,
    },
    /// An SGF gives the move to the side that has just moved.
    OutOfTurn {
        number: usize,
        cell: Cell,
    },
    BadSetUp(BadArrangement),
    /// An SGF adds or removes stones after the first move.
    LateSetUp,
    /// An SGF's brackets are still open at its end.
    CutOff,
    NotSgf,
}

/// Reads a record in any of the formats. `current` gives the rules, where the record does not.
pub fn read(text: &str, current: Variant) -> Result<Analysis, BadRecord> {
    if text.len() > LARGEST {
        return Err(BadRecord::TooLarge);
    }
    let text = text.trim_start_matches(|mark: char| mark.is_whitespace() || mark == '\u{feff}');
    let text = text.to_ascii_lowercase();
    if text.starts_with(psq::HEADING) {
        psq::read(&text, gomoku_rules(current))
    } else if let Some(tree) = sgf::find(&text) {
        sgf::read(tree, gomoku_rules(current))
    } else {
        move_list::read(&text, current)
    }
}

impl Format {
    pub const ALL: [Self; 3] = [Self::MoveList, Self::Psq, Self::Sgf];

    pub fn extension(self) -> &'static str {
        match self {
            Self::MoveList => "txt",
            Self::Psq => "psq",
            Self::Sgf => "sgf",
        }
    }

    /// Only SGF holds variations and set-up stones; the others get the line on show. Only a list
    /// of moves holds Swap2's choices, or any game but Gomoku.
    pub fn can_hold(self, analysis: &Analysis) -> bool {
        let is_gomoku = matches!(analysis.variant(), Variant::Mnk(rules) if rules.is_gomoku());
        let is_played = analysis.start().arrangement().is_none();
        !analysis.is_blank()
            && (is_gomoku || self == Self::MoveList)
            && (is_played || self == Self::Sgf)
    }

    /// The format must be able to [hold](Self::can_hold) the analysis.
    pub fn write(self, analysis: &Analysis) -> String {
        let line = analysis.record_at(analysis.end_of_line(analysis.current()));
        match self {
            Self::MoveList => move_list::write(line.moves()),
            Self::Psq => psq::write(line.moves()),
            Self::Sgf => sgf::write(analysis, gomoku_rules(analysis.variant())),
        }
    }
}

/// A file holds the stones of a Swap2 opening as ordinary moves.
fn gomoku_rules(variant: Variant) -> Rules {
    if let Variant::Mnk(rules) = variant
        && rules.is_gomoku()
    {
        rules.with_swap2(false)
    } else {
        Rules::GOMOKU
    }
}

fn gomoku(rules: Rules) -> Setup {
    Setup::Mnk(mnk::Setup { rules, opener: Seat::First })
}

/// The rules that a record names, in the words of Gomocup or of the protocol.
fn named_rules(name: &str) -> Option<Rules> {
    let known = [
        ("renju", Rules::RENJU),
        ("standard", Rules::GOMOKU_EXACT),
        ("exact", Rules::GOMOKU_EXACT),
        ("freestyle", Rules::GOMOKU),
    ];
    known.into_iter().find(|(word, _)| name.contains(word)).map(|(_, rules)| rules)
}

fn replay(setup: Setup, moves: &[Cell]) -> Result<Analysis, BadRecord> {
    let mut record = Record::new(setup);
    for (&cell, number) in moves.iter().zip(1..) {
        record.play(cell).map_err(|refusal| BadRecord::Illegal { number, refusal })?;
    }
    if moves.is_empty() { Err(BadRecord::NoMoves) } else { Ok(Analysis::of(&record)) }
}

/// The start of a stranger's text, short enough to quote.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).collect()
}
