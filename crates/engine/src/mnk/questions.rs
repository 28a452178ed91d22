use super::board::Board;
use super::shape::Threat;
use super::spots::{NARROW, Spot, WIDE, is_narrow, spot_of};
use super::{Mnk, Rules, casual, classic, clever, insight, opening, tree};
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::lines::puzzle::Judge;
use crate::lines::{self, Analysis, Budget, Player, Purpose, Rung, race};
use crate::protocol::{
    Answer, Answered, Ask, Explained, Goal, Grade, Insight, Question, Value, Why, replay, why,
};
use crate::{Cell, Seat};

pub(crate) fn answer(rules: Rules, question: &Question, deadline: Deadline) -> Answered {
    if question.ask == Ask::Tree && rules.size() == classic::SIZE && question.setup.is_none() {
        replay(Mnk::new(rules), &question.moves)?;
        return tree::unfold(rules, question).map(Answer::Tree).map(Explained::plain);
    }
    lines::answer(Mnk::new(rules), question, deadline)
}

impl Player for Mnk {
    fn casual_move(&self, rung: Rung, last: Option<Cell>, chance: &mut Chance) -> Cell {
        let choose =
            if is_narrow(self) { casual::choose::<NARROW> } else { casual::choose::<WIDE> };
        match self.swap2() {
            Some(stage) => opening::casual_move(self, stage, rung, chance),
            None => choose(self, rung, last.filter(|cell| cell.choice().is_none()), chance),
        }
    }

    fn analyse(&self, purpose: Purpose, budget: &mut Budget) -> Analysis {
        match (self.swap2(), self.rules().size()) {
            (Some(stage), _) => opening::analyse(self, stage, purpose, budget),
            (None, classic::SIZE) => classic::analyse(self, purpose),
            (None, _) => clever::analyse(self, purpose, budget),
        }
    }

    fn prove(&self, budget: &mut Budget) -> Value {
        match (self.swap2(), self.rules().size()) {
            (Some(_), _) => Value::Unknown,
            (None, classic::SIZE) => classic::prove(self),
            (None, _) => clever::prove(self, budget),
        }
    }

    fn next_mover(&self, _plies: usize) -> Seat {
        self.next_token()
    }

    fn judge(&self, goal: Goal, _: &Budget) -> Option<Box<dyn Judge<Self>>> {
        let is_of_game = match goal {
            Goal::Win(_) | Goal::Hold(_) => [Rules::CLASSIC, Rules::GOMOKU].contains(&self.rules()),
            Goal::Fours(_) => self.rules() == Rules::GOMOKU,
            Goal::MostBoxes => false,
        };
        is_of_game.then(race::judge::<Board<NARROW>>)
    }

    fn insight(&self, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
        insight::of(self, grade, budget)
    }

    fn motive(&self, cell: Cell) -> Option<Why> {
        if self.rules().is_misere() {
            return None;
        }
        if self.swap2().is_some() {
            let is_stone = cell.choice().is_none();
            return is_stone.then(|| why!("motive-evens-opening"));
        }
        let (board, spot) = (Board::<WIDE>::of(self), spot_of::<WIDE>(cell));
        let [makes, stops] =
            [board.mover(), board.waiter()].map(|side| board.cell_shapes(side, spot).threat());
        let stops_fork = !board.making(board.waiter(), Threat::Fork).is_empty()
            && board.fork_defences().has(spot);
        let motive = match (makes, stops) {
            (Threat::Fork, Threat::Line) => why!("motive-blocks-and-forks"),
            (_, Threat::Line) => why!("motive-blocks"),
            (Threat::Fork, _) => why!("motive-forks"),
            (Threat::Four | Threat::FourAndThree, _) if leaves_no_block(&board, spot) => {
                why!("motive-forces-ban")
            }
            (Threat::Four | Threat::FourAndThree, _) => {
                why!("motive-threatens")
            }
            _ if stops_fork => {
                why!("motive-stops-fork")
            }
            (Threat::OpenThree | Threat::TwoThrees, _) => {
                why!("motive-prepares-fork")
            }
            (Threat::None | Threat::Line, _) => return None,
        };
        Some(motive)
    }

    fn ignored_threat(&self, cell: Cell) -> Option<Why> {
        if self.rules().is_misere() || self.swap2().is_some() {
            return None;
        }
        let board = Board::<WIDE>::of(self);
        if board.forced_moves()?.has(spot_of::<WIDE>(cell)) {
            None
        } else if board.making(board.waiter(), Threat::Line).is_empty() {
            Some(why!("threat-fork"))
        } else {
            Some(why!("threat-line"))
        }
    }
}

/// Whether a four can be blocked only on a forbidden point.
fn leaves_no_block(board: &Board<WIDE>, four: Spot) -> bool {
    let mut after = board.clone();
    after.place(four);
    (after.making(after.waiter(), Threat::Line) & after.allowed()).is_empty()
}
