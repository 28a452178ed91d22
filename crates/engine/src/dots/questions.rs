use super::{Dots, casual, clever, insight, motive, puzzle};
use crate::chance::Chance;
use crate::lines::puzzle::Judge;
use crate::lines::{Analysis, Budget, Player, Purpose, Rung};
use crate::protocol::{Goal, Grade, Insight, Value, Why};
use crate::{Cell, Seat};

impl Player for Dots {
    fn casual_move(&self, rung: Rung, _last: Option<Cell>, chance: &mut Chance) -> Cell {
        casual::choose(self, rung, chance)
    }

    fn analyse(&self, purpose: Purpose, budget: &mut Budget) -> Analysis {
        clever::analyse(self, purpose, budget)
    }

    fn prove(&self, budget: &mut Budget) -> Value {
        clever::prove(self, budget)
    }

    fn judge(&self, goal: Goal, budget: &Budget) -> Option<Box<dyn Judge<Self>>> {
        (goal == Goal::MostBoxes).then(|| puzzle::judge(self, budget))
    }

    fn insight(&self, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
        insight::of(self, grade, budget)
    }

    fn motive(&self, cell: Cell) -> Option<Why> {
        motive::of(self.sheet, cell)
    }

    fn next_mover(&self, _plies: usize) -> Seat {
        self.mover
    }
}
