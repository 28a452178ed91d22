//! Questions for the engine and its answers: what the page asks its worker, and what the arena
//! reads and writes. `docs/protocol.md` describes the JSON.
//!
//! ```
//! let question = r#"{"ask": "legal", "game": "tic-tac-toe", "moves": ["A1", "A2", "B1", "B2", "C1"]}"#;
//! let answer = quadrille_engine::protocol::answer_line(question, &|| 0.0);
//! assert_eq!(answer, r#"{"legal":[],"outcome":"first"}"#);
//! ```

mod answer;
mod coaching;
mod explained;
mod idea;
mod lenient;
mod puzzle;
mod question;
mod thinker;
mod why;
mod wording;

pub use answer::{Answer, Legal, Odds, Value};
pub(crate) use coaching::moves_in;
pub use coaching::{Advice, Branch, Grade, Insight, Line, Mark, Tree, Verdict};
pub use explained::{Belief, Explained, Habits, Hiding, Par, Turn};
pub use idea::Idea;
pub use puzzle::{BadGoal, Goal, Ruling, Solution, Trial};
pub use question::{Ask, Level, PastGame, Question};
pub use thinker::Thinker;
pub(crate) use why::why;
pub use why::{Argument, Why};
#[doc(hidden)]
pub use wording::ENGLISH;
pub(crate) use wording::IN_ENGLISH;

use crate::deadline::Deadline;
pub use crate::lines::{turning_point, was_lost_from_start};
use crate::{BadArrangement, Cell, Game, Refusal};

/// What is wrong with a question, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct BadQuestion {
    text: String,
    why: Why,
}

impl BadQuestion {
    pub(crate) fn new(why: Why) -> Self {
        Self { text: why.to_string(), why }
    }

    /// A fault that only a programmer can cause, so one code serves for all.
    pub(crate) fn malformed(text: impl Into<String>) -> Self {
        Self { text: text.into(), why: why!("bad-question") }
    }

    pub(crate) fn game_over() -> Self {
        Self::new(why!("no-move-left"))
    }
}

pub(crate) type Answered = Result<Explained<Answer>, BadQuestion>;

/// Answers a question. `now_ms` is a clock in milliseconds, read only if the question has `ms`
/// or `think`.
pub fn answer(question: &Question, now_ms: &dyn Fn() -> f64) -> Result<Answer, BadQuestion> {
    explained_answer(question, now_ms).map(|explained| explained.answer)
}

/// Answers one line of JSON with another. A bad question gets `{"error": "what is wrong"}`.
///
/// An answer that holds a sentence also holds its `"why"`. [`Explained::from_json`] reads both.
pub fn answer_line(line: &str, now_ms: &dyn Fn() -> f64) -> String {
    line_for(Question::from_json(line).and_then(|question| explained_answer(&question, now_ms)))
}

fn line_for(answered: Answered) -> String {
    let answer = answered.unwrap_or_else(|BadQuestion { text, why }| Explained {
        answer: Answer::Error { error: text },
        why: Some(why),
    });
    serde_json::to_string(&answer).expect("an answer holds nothing that JSON cannot")
}

fn explained_answer(question: &Question, now_ms: &dyn Fn() -> f64) -> Answered {
    let deadline = Deadline::after(question.ms, now_ms);
    let game = question.game;
    if game.has_secrets() && !question.moves.is_empty() {
        Err(BadQuestion::malformed(format!("{game} takes \"shots\", not \"moves\"")))
    } else if !game.has_secrets() && !question.shots.is_empty() {
        Err(BadQuestion::malformed(format!("{game} takes \"moves\", not \"shots\"")))
    } else if game.has_secrets() && question.setup.is_some() {
        Err(BadQuestion::new(BadArrangement::NotPossible.why()))
    } else {
        game.answer(question, deadline)
    }
}

/// Plays a question's moves, and names the first that the rules refuse.
pub(crate) fn replay<G>(mut game: G, moves: &[Cell]) -> Result<G, BadQuestion>
where
    G: Game<Move = Cell, Refusal = Refusal>,
{
    for (index, &cell) in moves.iter().enumerate() {
        game.play(cell).map_err(|refusal| {
            BadQuestion::new(why!("refused-move", number = index + 1, fault = refusal.why()))
        })?;
    }
    Ok(game)
}
