//! Playing games, and asking the engine about them.

use quadrille_engine::four_in_a_row::{FOUR_IN_A_ROW, FourInARow, Rules};
use quadrille_engine::protocol::{self, Answer, Ask, Level, Question};
use quadrille_engine::{Cell, Game};

use crate::measure::cpu_ms;

/// A position, and the moves that led to it.
#[derive(Clone)]
pub struct Line {
    pub game: FourInARow,
    pub moves: Vec<Cell>,
}

impl Line {
    pub fn new() -> Self {
        Self { game: FourInARow::new(Rules::Standard), moves: Vec::new() }
    }

    /// `None` if the rules refuse a disc in that column.
    pub fn after(&self, column: u8) -> Option<Self> {
        let (mut next, cell) = (self.clone(), self.game.landing(column)?);
        next.game.play(cell).ok()?;
        next.moves.push(cell);
        Some(next)
    }

    /// The columns played, counted from 1.
    pub fn digits(&self) -> String {
        self.moves.iter().map(|cell| char::from(b'1' + cell.column())).collect()
    }

    pub fn ask(&self, ask: Ask, edit: impl FnOnce(&mut Question)) -> Answer {
        let mut question = Question::new(ask, FOUR_IN_A_ROW.default_variant());
        question.moves = self.moves.clone();
        edit(&mut question);
        protocol::answer(&question, &cpu_ms).expect("the game goes on")
    }

    pub fn after_move_of(&self, level: Level, seed: u64) -> Self {
        match self.ask(Ask::Move, |asked| (asked.level, asked.seed) = (Some(level), seed)) {
            Answer::Move { cell } => self.after(cell.column()).expect("the move is legal"),
            other => panic!("a move was answered with {other:?}"),
        }
    }
}
