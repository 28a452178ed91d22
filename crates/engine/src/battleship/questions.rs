use super::Fleet;
use crate::deadline::Deadline;
use crate::protocol::{Answer, Ask, BadQuestion, Level, Question};

pub(crate) fn answer(question: &Question, _: Deadline) -> Result<Answer, BadQuestion> {
    match question.ask {
        Ask::Fleet if question.required_level()? == Level::Hopeless => {
            Ok(Answer::Fleet { fleet: Fleet::random(question.seed, question.touching).into() })
        }
        _ => Err(question.does_not_apply()),
    }
}
