//! Plain searches that know only the rules. They share no code with the engine's.

mod boxes;
mod five;
mod minimax;

use quadrille_engine::protocol::Goal;
use quadrille_engine::{Cell, Position, Record};
use quadrille_study::puzzles::Puzzle;

use self::boxes::Boxes;
use self::five::Five;
use self::minimax::Minimax;

/// The truth about one puzzle's solver.
pub(crate) trait Oracle {
    /// Whether the solver, whose turn it is unless the game is over, can meet a goal.
    fn can_meet(&mut self, record: &Record, goal: Goal) -> bool;

    fn is_right(&mut self, record: &Record, goal: Goal, cell: Cell) -> bool;

    fn is_won(&self, record: &Record) -> bool;

    /// Whether a reply to a right move resists as well as any could. A goal has no move to spare.
    fn is_toughest(&mut self, _before: &Record, after: &Record, left: Goal) -> bool {
        self.can_meet(after, left) && !self.can_meet(after, left.after(1))
    }
}

pub(crate) fn oracle(puzzle: &Puzzle) -> Box<dyn Oracle> {
    let (solver, start) = (puzzle.solver(), puzzle.game.record.after(0).position().clone());
    if let Position::Ultimate(start) = start {
        Box::new(Minimax::new(start, solver))
    } else if let Position::FourInARow(start) = start {
        Box::new(Minimax::new(start, solver))
    } else if let Position::Mnk(start) = start {
        if start.rules().is_gomoku() {
            Box::new(Five::new(solver))
        } else {
            Box::new(Minimax::new(start, solver))
        }
    } else if let Position::Dots(_) = start {
        Box::new(Boxes::new(&puzzle.game.record))
    } else {
        panic!("{} needs a slow check", puzzle.game.variant())
    }
}
