use super::board::Board;
use super::shape::Threat;
use super::spots::spot_of;
use super::{Mnk, Rules, casual, classic, clever, tree};
use crate::Cell;
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::lines::{self, Analysis, Budget, Player, Purpose, Rung};
use crate::protocol::{
    Answer, Answered, Ask, Explained, Question, Sentence, Value, replay, sentence,
};

pub(crate) fn answer(rules: Rules, question: &Question, deadline: Deadline) -> Answered {
    if question.ask == Ask::Tree && rules.size() == classic::SIZE {
        replay(Mnk::new(rules), &question.moves)?;
        return tree::unfold(rules, question).map(Answer::Tree).map(Explained::plain);
    }
    lines::answer(Mnk::new(rules), question, deadline)
}

impl Player for Mnk {
    fn casual_move(&self, rung: Rung, last: Option<Cell>, chance: &mut Chance) -> Cell {
        casual::choose(self, rung, last, chance)
    }

    fn analyse(&self, purpose: Purpose, budget: &mut Budget) -> Analysis {
        match self.rules().size() {
            classic::SIZE => classic::analyse(self, purpose),
            _ => clever::analyse(self, purpose, budget),
        }
    }

    fn prove(&self, budget: &mut Budget) -> Value {
        match self.rules().size() {
            classic::SIZE => classic::prove(self),
            _ => clever::prove(self, budget),
        }
    }

    fn motive(&self, cell: Cell) -> Option<Sentence> {
        if self.rules().is_misere() {
            return None;
        }
        let (board, spot) = (Board::of(self), spot_of(cell));
        let [makes, stops] =
            [board.mover(), board.waiter()].map(|side| board.cell_shapes(side, spot).threat());
        let stops_fork = !board.making(board.waiter(), Threat::Fork).is_empty()
            && board.fork_defences().has(spot);
        let motive = match (makes, stops) {
            (Threat::Fork, Threat::Line) => sentence!(
                "motive-blocks-and-forks",
                "blocks the opponent's line, makes two threats at once"
            ),
            (_, Threat::Line) => sentence!("motive-blocks", "blocks the opponent's line"),
            (Threat::Fork, _) => sentence!("motive-forks", "makes two threats at once"),
            (Threat::Four | Threat::FourAndThree, _) => {
                sentence!("motive-threatens", "threatens to complete a line")
            }
            _ if stops_fork => {
                sentence!("motive-stops-fork", "stops the opponent from making two threats at once")
            }
            (Threat::OpenThree | Threat::TwoThrees, _) => {
                sentence!("motive-prepares-fork", "prepares a double threat")
            }
            (Threat::None | Threat::Line, _) => return None,
        };
        Some(motive)
    }

    fn ignored_threat(&self, cell: Cell) -> Option<Sentence> {
        if self.rules().is_misere() {
            return None;
        }
        let board = Board::of(self);
        if board.forced_moves()?.has(spot_of(cell)) {
            None
        } else if board.making(board.waiter(), Threat::Line).is_empty() {
            Some(sentence!("threat-fork", "the opponent's chance to make two threats at once"))
        } else {
            Some(sentence!("threat-line", "the threat to complete a line"))
        }
    }
}
