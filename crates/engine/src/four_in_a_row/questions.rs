use super::board::Board;
use super::{FourInARow, bits, casual, clever, insight, motive};
use crate::Cell;
use crate::chance::Chance;
use crate::lines::puzzle::Judge;
use crate::lines::{Analysis, Budget, Player, Purpose, Rung, race};
use crate::protocol::{Goal, Grade, Insight, Value, Why};

impl Player for FourInARow {
    const STRESSES_THREATS: bool = true;

    fn casual_move(&self, rung: Rung, last: Option<Cell>, chance: &mut Chance) -> Cell {
        casual::choose(self, rung, last, chance)
    }

    fn analyse(&self, purpose: Purpose, budget: &mut Budget) -> Analysis {
        clever::analyse(self.board(), purpose, budget)
    }

    fn prove(&self, budget: &mut Budget) -> Value {
        clever::prove(self.board(), budget)
    }

    fn judge(&self, goal: Goal, _: &Budget) -> Option<Box<dyn Judge<Self>>> {
        matches!(goal, Goal::Win(_) | Goal::Hold(_)).then(race::judge::<Board>)
    }

    fn insight(&self, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
        insight::of(self, grade, budget)
    }

    fn motive(&self, cell: Cell) -> Option<Why> {
        motive::of(&self.board(), bits::bit_of(cell))
    }

    fn ignored_threat(&self, cell: Cell) -> Option<Why> {
        motive::ignored_threat(&self.board(), bits::bit_of(cell))
    }
}
