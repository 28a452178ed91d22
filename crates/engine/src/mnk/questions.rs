use super::{Mnk, Rules};
use crate::Game;
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::protocol::{Answer, Ask, BadQuestion, Legal, Level, Question, replay};

pub(crate) fn answer(
    rules: Rules,
    question: &Question,
    _: Deadline,
) -> Result<Answer, BadQuestion> {
    let game = replay(Mnk::new(rules), &question.moves)?;
    match question.ask {
        Ask::Legal => {
            Ok(Answer::Legal(Legal { legal: game.legal_moves(), outcome: game.outcome() }))
        }
        Ask::Move if question.required_level()? == Level::Hopeless => Chance::new(question.seed)
            .pick(&game.legal_moves())
            .map(|cell| Answer::Move { cell })
            .ok_or_else(|| BadQuestion("the game is over".into())),
        _ => Err(question.does_not_apply()),
    }
}
