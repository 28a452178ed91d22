//! Asking the engine about Dots and Boxes, and a brute force to check it against.
#![allow(dead_code, reason = "the tests and the benchmark each use their own part")]

use quadrille_engine::dots::{Dots, Part, Rules};
use quadrille_engine::protocol::{self, Answer, Ask, Level, Question, Value};
use quadrille_engine::{Cell, Game, Variant};

/// A position, with the moves that led to it.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub(crate) game: Dots,
    pub(crate) moves: Vec<Cell>,
}

impl Played {
    pub(crate) fn new(width: u8, height: u8) -> Self {
        Self { game: Dots::new(Rules::new(width, height).unwrap()), moves: Vec::new() }
    }

    pub(crate) fn play(&mut self, line: Cell) {
        self.game.play(line).unwrap();
        self.moves.push(line);
    }

    pub(crate) fn with(&self, lines: &[Cell]) -> Self {
        let mut next = self.clone();
        lines.iter().for_each(|&line| next.play(line));
        next
    }

    pub(crate) fn question(&self, ask: Ask) -> Question {
        let mut question = Question::new(ask, Variant::Dots(self.game.rules()));
        question.moves = self.moves.clone();
        question
    }

    pub(crate) fn choose(&self, level: Level, seed: u64) -> Cell {
        let mut question = self.question(Ask::Move);
        (question.level, question.seed) = (Some(level), seed * 1000 + self.moves.len() as u64);
        let Answer::Move { cell } = answer(&question) else { unreachable!() };
        cell
    }

    pub(crate) fn value(&self) -> Value {
        let Answer::Value { value } = answer(&self.question(Ask::Value)) else { unreachable!() };
        value
    }

    /// Lets a level play both sides until so many lines are left.
    pub(crate) fn until(mut self, lines_left: usize, level: Level, seed: u64) -> Self {
        while self.game.legal_moves().len() > lines_left {
            self.play(self.choose(level, seed));
        }
        self
    }
}

fn answer(question: &Question) -> Answer {
    protocol::answer(question, &|| unreachable!("no time limit was set")).unwrap()
}

pub(crate) fn value_of(margin: i8) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(margin.signum() + 1) as usize]
}

/// Plain minimax over every set of a position's undrawn lines. It knows nothing of chains.
pub(crate) struct BruteForce {
    lines: Vec<Cell>,
    /// For each line, the undrawn sides of each box beside it, as bits in the order of `lines`.
    boxes: Vec<Vec<usize>>,
    /// For each set of undrawn lines, how many more of the boxes left go to the side to move.
    gains: Vec<i8>,
}

impl BruteForce {
    pub(crate) fn of(game: &Dots) -> Self {
        let lines = game.legal_moves();
        let touch = |a: Cell, b: Cell| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
        let sides = |square| bits(&lines, |line| touch(line, square) == 1);
        let squares = || game.rules().size().cells().filter(|&cell| Part::of(cell) == Part::Box);
        let beside = |&line| squares().filter(|&it| touch(it, line) == 1).map(sides).collect();
        let boxes = lines.iter().map(beside).collect();
        let mut table = Self { lines, boxes, gains: vec![0] };
        for undrawn in 1..1 << table.lines.len() {
            let moves = (0..table.lines.len()).filter(|line| undrawn >> line & 1 == 1);
            table.gains.push(moves.map(|line| table.gain(undrawn, line)).max().unwrap());
        }
        table
    }

    fn gain(&self, undrawn: usize, line: usize) -> i8 {
        let rest = undrawn & !(1 << line);
        match self.boxes[line].iter().filter(|&sides| sides & rest == 0).count() {
            0 => -self.gains[rest],
            won => won as i8 + self.gains[rest],
        }
    }

    /// How far ahead the side to move ends with best play.
    pub(crate) fn margin(&self, game: &Dots) -> i8 {
        lead(game) + self.gains[self.undrawn(game)]
    }

    /// The same if it draws this line first.
    pub(crate) fn margin_by(&self, game: &Dots, line: Cell) -> i8 {
        let line = self.lines.iter().position(|&other| other == line).unwrap();
        lead(game) + self.gain(self.undrawn(game), line)
    }

    fn undrawn(&self, game: &Dots) -> usize {
        bits(&self.lines, |line| game.owner(line).is_none())
    }

    /// Whether `value` is true, and Clever's move keeps every box that best play wins.
    pub(crate) fn agrees(&self, played: &Played, seed: u64) -> bool {
        let best = self.margin(&played.game);
        played.value() == value_of(best)
            && self.margin_by(&played.game, played.choose(Level::Clever, seed)) == best
    }
}

fn bits(lines: &[Cell], is_set: impl Fn(Cell) -> bool) -> usize {
    lines.iter().enumerate().map(|(bit, &line)| usize::from(is_set(line)) << bit).sum()
}

fn lead(game: &Dots) -> i8 {
    let mover = game.turn().unwrap();
    game.boxes_won(mover) as i8 - game.boxes_won(mover.other()) as i8
}
