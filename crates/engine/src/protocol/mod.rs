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
mod lenient;
mod question;

pub use answer::{Answer, Legal, Odds, Value};
pub use coaching::{Advice, Branch, Grade, Mark, Tree, Verdict};
pub use question::{Ask, Level, PastGame, Question};

use crate::deadline::Deadline;
use crate::{Cell, Game, Refusal, Variant, battleship, mnk, ultimate};

/// What is wrong with a question, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadQuestion(pub(crate) String);

/// Answers a question. `now_ms` is a clock in milliseconds, read only if the question has `ms`.
pub fn answer(question: &Question, now_ms: &dyn Fn() -> f64) -> Result<Answer, BadQuestion> {
    let deadline = Deadline::after(question.ms, now_ms);
    match question.game {
        Variant::Battleship(_) if !question.moves.is_empty() => {
            Err(BadQuestion("battleship takes \"shots\", not \"moves\"".into()))
        }
        Variant::Battleship(_) => battleship::answer(question, deadline),
        game if !question.shots.is_empty() => {
            Err(BadQuestion(format!("{game} takes \"moves\", not \"shots\"")))
        }
        Variant::Mnk(rules) => mnk::answer(rules, question, deadline),
        Variant::Ultimate(rules) => ultimate::answer(rules, question, deadline),
    }
}

/// Answers one line of JSON with another. A bad question gets `{"error": "what is wrong"}`.
pub fn answer_line(line: &str, now_ms: &dyn Fn() -> f64) -> String {
    let answer = Question::from_json(line)
        .and_then(|question| answer(&question, now_ms))
        .unwrap_or_else(|BadQuestion(error)| Answer::Error { error });
    serde_json::to_string(&answer).expect("an answer holds nothing that JSON cannot")
}

/// Plays a question's moves, and names the first that the rules refuse.
pub(crate) fn replay<G>(mut game: G, moves: &[Cell]) -> Result<G, BadQuestion>
where
    G: Game<Move = Cell, Refusal = Refusal>,
{
    for (index, &cell) in moves.iter().enumerate() {
        game.play(cell).map_err(|refusal| BadQuestion(format!("move {}: {refusal}", index + 1)))?;
    }
    Ok(game)
}
