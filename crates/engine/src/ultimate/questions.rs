use super::board::{Board, parts, step_of};
use super::{Ninth, Rules, Ultimate, casual, clever};
use crate::Cell;
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::lines::{self, Analysis, Budget, Player, Purpose};
use crate::protocol::{Answer, BadQuestion, Question, Value};

pub(crate) fn answer(
    rules: Rules,
    question: &Question,
    deadline: Deadline,
) -> Result<Answer, BadQuestion> {
    lines::answer(Ultimate::new(rules), question, deadline)
}

impl Player for Ultimate {
    fn easy_move(&self, chance: &mut Chance) -> Cell {
        casual::easy_move(self, chance)
    }

    fn medium_move(&self, chance: &mut Chance) -> Cell {
        casual::medium_move(self, chance)
    }

    fn analyse(&self, purpose: Purpose, budget: &mut Budget) -> Analysis {
        clever::analyse(self, purpose, budget)
    }

    fn prove(&self, budget: &mut Budget) -> Value {
        clever::prove(self, budget)
    }

    fn motive(&self, cell: Cell) -> Option<String> {
        let (board, step) = (Board::of(self), step_of(cell));
        let (small, place) = parts(step);
        let [captures, blocks] =
            board.sides().map(|side| board.captures(side, small) >> place & 1 != 0);
        let next = board.after(step);
        let sends = next.result().is_none() && next.playable == 1 << place;
        let (does, ninth) = match () {
            () if captures => ("wins", small),
            () if blocks => ("blocks a line in", small),
            () if sends => ("sends the opponent to", place),
            () => return None,
        };
        Some(format!("{does} the {} board", Ninth::ALL[ninth]))
    }
}
