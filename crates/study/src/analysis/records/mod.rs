//! Other programs' records of a game: a list of moves, Piskvork's `.psq`, PlayOK's, and SGF.

mod move_list;
mod playok;
mod psq;
mod sgf;

use std::mem::discriminant;

use quadrille_engine::mnk::Rules;
use quadrille_engine::{BadArrangement, Cell, Record, Refusal, Seat, Setup, Variant, notation};

pub use self::sgf::encoding_label;
use crate::analysis::Analysis;

/// In bytes.
pub const LARGEST: usize = 500_000;
/// The most nodes that an SGF may have along one line, and the most variations within variations.
/// A full 20×20 board takes 400, besides the root and any set-up.
pub const DEEPEST: usize = 450;
/// In the words of Gomocup or of the protocol.
const RULES: [(&str, Rules); 4] = [
    ("renju", Rules::RENJU),
    ("standard", Rules::GOMOKU_EXACT),
    ("exact", Rules::GOMOKU_EXACT),
    ("freestyle", Rules::GOMOKU),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    MoveList,
    Psq,
    Sgf,
}

/// A record's game, and whatever of the record is not in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub analysis: Analysis,
    /// The first of each kind.
    pub left_out: Vec<LeftOut>,
    /// The same with rows counted from the bottom, if the record may mean that.
    pub other_way_up: Option<Analysis>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeftOut {
    /// A line is cut short before the move with this number, which no game here has.
    Pass(usize),
    /// Likewise before a move that Renju forbids. Where that loses the game, records hold it.
    Foul(usize, Refusal),
    /// The same has happened in one or more variations.
    EndsOfVariations,
    /// Nothing is left of the main line from some move on, so a variation goes on from there.
    MainLine,
    FurtherGames,
    /// An SGF's rule that is none of ours, as it is written.
    Rule(String),
    /// The names of an SGF's properties that are unknown or damaged, and so may hold stones.
    Properties(String),
    /// Who chose which side in Swap2.
    Sides,
    Comments,
    /// The players' names, the date and the like.
    Details,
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
    /// The same, in a record of Renju.
    RenjuSize(String),
    NotAMove {
        number: usize,
        text: String,
    },
    /// A line of a `.psq`, counted from 1.
    BadLine {
        line: usize,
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
    /// An SGF is not in the encoding that it names, and a comment has run on over a move.
    WrongEncoding,
    NotSgf,
}

/// Reads a record in any of the formats. `current` gives the rules, where the record does not.
pub fn read(text: &str, current: Variant) -> Result<Reading, BadRecord> {
    if text.len() > LARGEST {
        return Err(BadRecord::TooLarge);
    }
    // Byte order marks start each of some files that were joined, and DOS ends one with Ctrl-Z.
    let text = text.replace(['\u{feff}', '\u{1a}'], "");
    let lower_case = text.to_ascii_lowercase();
    if lower_case.trim_start().starts_with(psq::HEADING) {
        psq::read(&lower_case, gomoku_rules(current))
    } else if let Some(tree) = sgf::find(&text) {
        sgf::read(tree, gomoku_rules(current))
    } else if playok::is_one(&lower_case) {
        playok::read(&lower_case)
    } else {
        move_list::read(&text, current)
    }
}

impl Reading {
    fn of(record: &Record) -> Self {
        Self { analysis: Analysis::of(record), left_out: Vec::new(), other_way_up: None }
    }

    fn leave_out(&mut self, part: LeftOut) {
        if !self.left_out.iter().any(|known| discriminant(known) == discriminant(&part)) {
            self.left_out.push(part);
        }
    }

    /// Plays the next move of the line on show, which `record` holds. Gives any foul, which ends it.
    fn play(&mut self, record: &mut Record, cell: Cell) -> Result<Option<LeftOut>, BadRecord> {
        // Swap2's choices have no numbers.
        let number = record.moves().iter().filter(|played| played.choice().is_none()).count() + 1;
        match record.play(cell) {
            Ok(()) => {
                self.analysis.follow(cell).map(|()| None).map_err(|_| BadRecord::TooManyMoves)
            }
            Err(foul @ Refusal::Forbidden(..)) => Ok(Some(LeftOut::Foul(number, foul))),
            Err(refusal) => Err(BadRecord::Illegal { number, refusal }),
        }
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

    /// Only a list of moves is for any game but Gomoku.
    pub fn is_for(self, game: Variant) -> bool {
        self == Self::MoveList || matches!(game, Variant::Mnk(rules) if rules.is_gomoku())
    }

    /// Only SGF holds variations and set-up stones; the others get the line on show. Only a list
    /// of moves holds Swap2's choices.
    pub fn can_hold(self, analysis: &Analysis) -> bool {
        let is_played = analysis.start().arrangement().is_none();
        !analysis.is_blank() && self.is_for(analysis.variant()) && (is_played || self == Self::Sgf)
    }

    /// The format must be able to [hold](Self::can_hold) the analysis.
    pub fn write(self, analysis: &Analysis) -> String {
        let line = analysis.record_at(analysis.end_of_line(analysis.current()));
        let rules = gomoku_rules(analysis.variant());
        match self {
            Self::MoveList => notation::write(analysis.variant(), line.moves()),
            Self::Psq => psq::write(line.moves(), rules),
            Self::Sgf => sgf::write(analysis, rules),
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

/// The rules on a record's board. Those that it names must have that board. Those on show need not.
fn rules_on(size: &str, named: Option<Rules>, usual: Rules) -> Result<Rules, BadRecord> {
    let side = Rules::GOMOKU_SIDES.into_iter().find(|side| size == format!("{side}×{side}"));
    let side = side.ok_or_else(|| BadRecord::OtherSize(size.to_owned()))?;
    let otherwise = || Rules::GOMOKU.on_side(side).filter(|_| named.is_none());
    let rules = named.unwrap_or(usual).on_side(side).or_else(otherwise);
    rules.ok_or_else(|| BadRecord::RenjuSize(size.to_owned()))
}

/// A game with secrets has no moves that could be shown.
fn setup(game: Variant) -> Result<Setup, BadRecord> {
    Setup::without_secrets(game, Seat::First).ok_or(BadRecord::NoMoves)
}

fn named_rules(name: &str) -> Option<Rules> {
    RULES.into_iter().find(|(word, _)| name.contains(word)).map(|(_, rules)| rules)
}

fn rules_name(rules: Rules) -> &'static str {
    let known = RULES.into_iter().find(|(_, known)| *known == rules.on_usual_board());
    known.map_or("freestyle", |(name, _)| name)
}

fn replay(game: Variant, moves: &[Cell]) -> Result<Reading, BadRecord> {
    let mut record = Record::new(setup(game)?);
    let mut reading = Reading::of(&record);
    for &cell in moves {
        if let Some(foul) = reading.play(&mut record, cell)? {
            reading.leave_out(foul);
            break;
        }
    }
    if moves.is_empty() { Err(BadRecord::NoMoves) } else { Ok(reading) }
}

/// The start of a stranger's text, short enough to quote.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).collect()
}
