use super::board::{Board, parts, step_of};
use super::estimate::LearnedBoard;
use super::{Ninth, Rules, Ultimate, casual, clever, insight};
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::lines::puzzle::Judge;
use crate::lines::{self, Analysis, Budget, Player, Purpose, Rung, race};
use crate::protocol::{Answered, Goal, Grade, Insight, Question, Value, Why, why};
use crate::{Cell, Seat};

pub(crate) fn answer(rules: Rules, question: &Question, deadline: Deadline) -> Answered {
    lines::answer(Ultimate::new(rules), question, deadline)
}

impl Player for Ultimate {
    fn casual_move(&self, rung: Rung, _last: Option<Cell>, chance: &mut Chance) -> Cell {
        casual::choose(self, rung, chance)
    }

    fn analyse(&self, purpose: Purpose, budget: &mut Budget) -> Analysis {
        clever::analyse(self, purpose, budget)
    }

    fn prove(&self, budget: &mut Budget) -> Value {
        clever::prove(self, budget)
    }

    fn next_mover(&self, _plies: usize) -> Seat {
        self.mover()
    }

    fn judge(&self, goal: Goal, _: &Budget) -> Option<Box<dyn Judge<Self>>> {
        (matches!(goal, Goal::Win(_) | Goal::Hold(_)) && self.rules() == Rules::Standard)
            .then(race::judge::<LearnedBoard>)
    }

    fn insight(&self, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
        insight::of(self, grade, budget)
    }

    fn motive(&self, cell: Cell) -> Option<Why> {
        let (board, step) = (Board::of(self), step_of(cell));
        let (small, place) = parts(step);
        let [captures, blocks] =
            board.sides().map(|side| board.captures(side, small) >> place & 1 != 0);
        let next = board.after(step);
        let sends = next.result().is_none() && next.playable == 1 << place;
        if captures {
            Some(why!("motive-wins-board", board = Ninth::ALL[small]))
        } else if blocks {
            let board = Ninth::ALL[small];
            Some(why!("motive-blocks-in-board", board))
        } else if sends {
            let board = Ninth::ALL[place];
            Some(why!("motive-sends-to-board", board))
        } else {
            None
        }
    }
}
