//! What the table needs from a computer, and the questions that a seat may ask.

use quadrille_engine::Seat;
use quadrille_engine::hosting::HIDE;
use quadrille_engine::protocol::{Ask, Question};

use super::Table;

/// A question whose answer the table is waiting for. It names the game, the position and the seat,
/// so an answer is stale exactly when its task is no longer the table's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub seat: Seat,
    pub question: Question,
    /// Whether it is the first move of the game, which waits for a countdown.
    pub opens: bool,
}

impl Task {
    /// Whether it asks for a secret and not a move.
    pub fn is_hiding(&self) -> bool {
        self.question.ask == HIDE
    }
}

impl Table {
    pub fn task(&self) -> Option<Task> {
        let (seat, ask) = match self.computer_to_hide() {
            Some(seat) => (seat, HIDE),
            None if self.has_started() || self.setup().is_ok() => (self.turn()?, Ask::Move),
            None => return None,
        };
        let level = self.players[seat].level()?;
        let mut question = self.question(ask, seat);
        question.level = Some(level);
        let step = if ask == HIDE { seat as u64 } else { 2 + self.moves().len() as u64 };
        question.seed = self.id.wrapping_mul(256).wrapping_add(step);
        Some(Task { seat, question, opens: ask == Ask::Move && !self.has_started() })
    }

    /// A question about the game that holds only what a seat may know.
    pub fn question(&self, ask: Ask, seat: Seat) -> Question {
        let mut question = match &self.record {
            Some(record) => record.question(ask, seat),
            None => Question::new(ask, self.variant),
        };
        let asks_for_turn = matches!(ask, Ask::Move | Ask::Advise) && self.turn() == Some(seat);
        if asks_for_turn && self.variant.first_turn_length() > 1 {
            question.count = Some(self.turn_length() as u32);
        }
        question
    }
}
