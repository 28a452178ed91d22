use super::{Answer, Answered, BadQuestion, Question, explained_answer, line_for};
use crate::Variant;
use crate::lines::Shelf;

/// Answers as [`answer`](super::answer) does, but what it learns in one question with `think` it
/// uses in the next about the same game. It is stronger for that, and its answers depend on their order.
#[derive(Debug, Default)]
pub struct Thinker {
    game: Option<Variant>,
    shelf: Shelf,
}

impl Thinker {
    /// Like [`answer`](super::answer).
    pub fn answer(
        &mut self,
        question: Question,
        now_ms: &dyn Fn() -> f64,
    ) -> Result<Answer, BadQuestion> {
        self.explained_answer(question, now_ms).map(|explained| explained.answer)
    }

    /// Like [`answer_line`](super::answer_line).
    pub fn answer_line(&mut self, line: &str, now_ms: &dyn Fn() -> f64) -> String {
        line_for(
            Question::from_json(line).and_then(|question| self.explained_answer(question, now_ms)),
        )
    }

    fn explained_answer(&mut self, mut question: Question, now_ms: &dyn Fn() -> f64) -> Answered {
        if question.think.is_some() {
            if self.game != Some(question.game) {
                *self = Self { game: Some(question.game), shelf: Shelf::default() };
            }
            question.shelf = Some(self.shelf.clone());
        }
        explained_answer(&question, now_ms)
    }
}
