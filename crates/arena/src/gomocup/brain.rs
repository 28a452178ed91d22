//! The `gomocup` command: Clever as an engine for Piskvork, c-gomoku-cli and their kin.

use std::io::{self, BufRead, Write};
use std::time::Instant;

use quadrille_engine::mnk::Rules;
use quadrille_engine::protocol::{Answer, Ask, Level, Question, Thinker};
use quadrille_engine::{Arrangement, Cell, Choice, Seat, Size, Variant};

use super::allowance::Allowance;
use super::{OPPONENTS, OWN, RULES, point, read_point};
use crate::player::brief;
use crate::{clock, lines};

/// Continuous games and Caro, in `INFO rule`.
const OTHER_RULE_BITS: u32 = 2 | 8;
const OK: &str = "OK";

/// A line for the manager, or the words of an error.
type Reply = Result<String, String>;

#[derive(Default)]
struct Brain {
    /// The board's side, once `START` has given one.
    side: Option<u8>,
    /// Each with whether it is this engine's.
    stones: Vec<(Cell, bool)>,
    rule_bits: u32,
    allowance: Allowance,
    thinker: Thinker,
}

/// Answers each command as it arrives, until `END` or the end of the input.
pub fn run(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain::default();
    let lines = lines::read(input).map_while(Result::ok);
    let mut lines = lines.map(|line| line.unwrap_or_else(|fault| fault.to_string()));
    while let Some(line) = lines.next() {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let until_done = lines.by_ref().take_while(|line| !line.eq_ignore_ascii_case("DONE"));
        let reply = match command.to_ascii_uppercase().as_str() {
            "END" => break,
            "INFO" => {
                brain.take_info(argument);
                continue;
            }
            // It comes only once a move is late, and has no answer of its own.
            "YXSTOP" => continue,
            "ABOUT" => Ok(format!(r#"name="Quadrille", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "START" | "RECTSTART" => brain.start(argument),
            "RESTART" => Ok(brain.restart()),
            "BEGIN" => brain.play(),
            "TURN" => brain.put(argument, false).and_then(|_| brain.play()),
            "PLAY" => brain.put(argument, true).map(point),
            "TAKEBACK" => brain.take_back(argument),
            "BOARD" => brain.set_board(until_done).and_then(|()| brain.play()),
            "SWAP2BOARD" => brain.open_swap2(until_done),
            _ => Ok(format!("UNKNOWN {} is not a command", brief(command))),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|fault| format!("ERROR {fault}")))?;
        output.flush()?;
    }
    Ok(())
}

impl Brain {
    fn size(&self) -> Size {
        self.side.map_or(Rules::GOMOKU.size(), Size::square)
    }

    fn cell_in<'a>(&self, text: &'a str) -> Result<(Cell, &'a str), String> {
        let point = read_point(text, self.size());
        point.ok_or_else(|| format!("{} is not a point of the board", brief(text)))
    }

    /// The protocol allows no answer to this, so what is not understood is passed over.
    fn take_info(&mut self, text: &str) -> Option<()> {
        let (key, value) = text.trim().split_once(char::is_whitespace)?;
        // Time that is left may be negative.
        let number = value.trim().parse::<i64>().ok()?.max(0).unsigned_abs();
        let (small, allowance) = (u32::try_from(number).unwrap_or(u32::MAX), &mut self.allowance);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => allowance.turn_ms = small,
            "timeout_match" => allowance.match_ms = small,
            "time_left" => allowance.left_ms = Some(small),
            "max_memory" => allowance.bytes = number,
            "rule" => self.rule_bits = small,
            _ => return None,
        }
        Some(())
    }

    fn rules(&self) -> Result<Rules, String> {
        let known = RULES.into_iter().find(|(bits, _)| self.rule_bits & bits == *bits);
        let known = known.filter(|_| self.rule_bits & OTHER_RULE_BITS == 0).map(|(_, rules)| rules);
        let unknown = || format!("rule {} is not played here: use 0, 1 or 4", self.rule_bits);
        let rules = known.ok_or_else(unknown)?.on_side(self.size().width);
        rules.ok_or_else(|| "Renju is played only on a board of 15".into())
    }

    fn start(&mut self, size: &str) -> Reply {
        let is_meant = |side: &u8| size.split(',').all(|given| given.trim().parse() == Ok(*side));
        let side = Rules::GOMOKU_SIDES.into_iter().find(is_meant).ok_or_else(|| {
            format!("a board of {} is not played here: use 15, 19 or 20", brief(size.trim()))
        })?;
        self.side = Some(side);
        Ok(self.restart())
    }

    fn restart(&mut self) -> String {
        self.stones.clear();
        self.allowance.left_ms = None;
        OK.into()
    }

    fn put(&mut self, text: &str, is_own: bool) -> Result<Cell, String> {
        let (cell, _) = self.cell_in(text)?;
        if self.stones.iter().any(|&(held, _)| held == cell) {
            return Err(format!("{} is already taken", point(cell)));
        }
        self.stones.push((cell, is_own));
        Ok(cell)
    }

    fn take_back(&mut self, text: &str) -> Reply {
        let (cell, _) = self.cell_in(text)?;
        let place = self.stones.iter().position(|&(held, _)| held == cell);
        self.stones.remove(place.ok_or_else(|| format!("{} has no stone", point(cell)))?);
        Ok(OK.into())
    }

    fn set_board(&mut self, lines: impl Iterator<Item = String>) -> Result<(), String> {
        self.stones.clear();
        // Every line is read, even after a fault, or the rest would be taken for commands.
        let put = |line: String| match self.cell_in(&line)?.1 {
            owner @ (OWN | OPPONENTS) => self.put(&line, owner == OWN).map(drop),
            _ => Err(format!("{} does not end in {OWN} or {OPPONENTS}", brief(&line))),
        };
        lines.map(put).fold(Ok(()), Result::and)
    }

    fn play(&mut self) -> Reply {
        let cells =
            |own| self.stones.iter().filter(|stone| stone.1 == own).map(|stone| stone.0).collect();
        let (own, other): (Vec<Cell>, Vec<Cell>) = (cells(true), cells(false));
        // Black, the first seat, is to move when neither side has more stones.
        let setup = if own.len() < other.len() {
            Arrangement { first: other, second: own, turn: Seat::Second }
        } else {
            Arrangement { first: own, second: other, turn: Seat::First }
        };
        let mut question = Question::new(Ask::Move, Variant::Mnk(self.rules()?));
        question.setup = Some(setup);
        let cell = self.ask(question, 1)?;
        self.stones.push((cell, true));
        Ok(point(cell))
    }

    /// Answers with `SWAP` to take Black, and otherwise with the stones that it places.
    fn open_swap2(&mut self, lines: impl Iterator<Item = String>) -> Reply {
        self.set_board(lines.map(|line| format!("{line},{OWN}")))?;
        let mut question = Question::new(Ask::Move, Variant::Mnk(self.rules()?.with_swap2(true)));
        let given = self.stones.len();
        if !matches!(given, 0 | 3 | 5) || self.rules()? == Rules::RENJU {
            return Err("Swap2 takes 0, 3 or 5 stones, and is not played in Renju".into());
        }
        question.moves = self.stones.iter().map(|&(cell, _)| cell).collect();
        if given == 5 {
            question.moves.insert(3, Choice::PlaceTwo.into());
        }
        let choice = if given == 0 { None } else { self.ask(question.clone(), 3)?.choice() };
        question.moves.extend(choice.map(Cell::from));
        let to_place = match choice {
            None => 3,
            Some(Choice::PlaceTwo) => 2,
            Some(Choice::TakeWhite) => 1,
            Some(Choice::TakeBlack) => 0,
        };
        for _ in 0..to_place {
            let cell = self.ask(question.clone(), 3)?;
            question.moves.push(cell);
            self.stones.push((cell, true));
        }
        let is_black = choice != Some(Choice::TakeWhite);
        for (index, (_, is_own)) in self.stones.iter_mut().enumerate() {
            *is_own = (index % 2 == 0) == is_black;
        }
        let placed: Vec<String> =
            self.stones[given..].iter().map(|&(cell, _)| point(cell)).collect();
        Ok(if placed.is_empty() { "SWAP".into() } else { placed.join(" ") })
    }

    /// Asks Clever, with one of so many `shares` of the turn's time.
    fn ask(&mut self, mut question: Question, shares: u32) -> Result<Cell, String> {
        let start = Instant::now();
        question.level = Some(Level::Clever);
        question.seed = std::process::id().into();
        question.think = Some(self.allowance.think_ms() / shares);
        question.megabytes = Some(self.allowance.megabytes());
        let answer =
            self.thinker.answer(question, &clock::now_ms).map_err(|fault| fault.to_string())?;
        self.allowance.spend(start.elapsed().as_millis() as u32);
        if let Answer::Move { cell } = answer { Ok(cell) } else { Err("no move was found".into()) }
    }
}
