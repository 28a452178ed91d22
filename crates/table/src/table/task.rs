//! What the table needs from a computer, and the questions that a seat may ask.

use quadrille_engine::battleship::Turns;
use quadrille_engine::protocol::{Ask, Question};
use quadrille_engine::{Game, Position, Record, Seat};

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

impl Table {
    pub fn task(&self) -> Option<Task> {
        let (seat, ask) = match self.fleet_to_hide() {
            Some(seat) => (seat, Ask::Fleet),
            None if self.has_started() || self.current().is_ok() => (self.turn()?, Ask::Move),
            None => return None,
        };
        let level = self.players[seat].level()?;
        let mut question = self.question(ask, seat);
        question.level = Some(level);
        let step = if ask == Ask::Fleet { seat as u64 } else { 2 + self.moves().len() as u64 };
        question.seed = self.id.wrapping_mul(256).wrapping_add(step);
        Some(Task { seat, question, opens: ask == Ask::Move && !self.has_started() })
    }

    /// A question about the game that holds only what a seat may know.
    pub fn question(&self, ask: Ask, seat: Seat) -> Question {
        let mut question = Question::new(ask, self.variant);
        match self.record.as_ref().map(Record::position) {
            Some(Position::Battleship(game)) => {
                question.shots = game.view(seat)[seat.other()].reports.clone()
            }
            _ => question.moves = self.moves().to_vec(),
        }
        let is_salvo = self.house_rules().is_some_and(|rules| rules.turns == Turns::Salvo);
        if is_salvo && matches!(ask, Ask::Move | Ask::Advise) && self.turn() == Some(seat) {
            question.count = Some(self.cells_per_turn() as u32);
        }
        question
    }
}
