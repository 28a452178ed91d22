//! What a `Thinker` carries from one question to the next, and what it must not.

use std::cell::Cell;

use quadrille_engine::protocol::{Thinker, answer_line};
use serde_json::{Value, json};

/// Gives each question a clock that moves a millisecond each time that it is read.
fn ask(answer: impl FnOnce(&str, &dyn Fn() -> f64) -> String, question: &Value) -> Value {
    let now = Cell::new(0.0);
    serde_json::from_str(&answer(&question.to_string(), &|| now.replace(now.get() + 1.0))).unwrap()
}

fn think(thinker: &mut Thinker, question: &Value) -> Value {
    ask(|line, clock| thinker.answer_line(line, clock), question)
}

fn advise(game: &str, limit: &str) -> Value {
    json!({"ask": "advise", "game": game, "moves": ["E5", "D4", "C3", "G7"], limit: 300})
}

#[test]
fn thought_goes_on_from_where_it_stopped() {
    for game in ["gomoku", "ultimate"] {
        let (thinker, question) = (&mut Thinker::default(), advise(game, "think"));
        let depths: Vec<_> =
            (0..6).map(|_| think(thinker, &question)["depth"].as_u64().unwrap()).collect();
        assert!(depths[5] > depths[0], "{game}: {depths:?}");
    }
}

#[test]
fn short_spells_of_thought_add_up_to_a_proof() {
    for (game, moves) in
        [("four-in-a-row", "A6 G6 B6 B5 F6 F5"), ("dots-3-3", ""), ("mnk-5-5-4", "")]
    {
        let moves: Vec<_> = moves.split_whitespace().collect();
        let question = json!({"ask": "advise", "game": game, "moves": moves, "think": 40});
        let thinker = &mut Thinker::default();
        let mut is_proved = || think(thinker, &question)["lines"][0]["value"] != "unknown";
        assert!(!is_proved(), "{game} needs only one spell");
        assert!((0..400).any(|_| is_proved()), "{game} is never proved");
    }
}

#[test]
fn a_question_without_think_is_answered_as_if_it_were_the_first() {
    let (thinker, question) = (&mut Thinker::default(), advise("gomoku", "ms"));
    think(thinker, &advise("gomoku", "think"));
    assert_eq!(think(thinker, &question), ask(answer_line, &question));
}

#[test]
fn nothing_is_carried_from_other_rules() {
    let (thinker, question) = (&mut Thinker::default(), advise("ultimate", "think"));
    think(thinker, &advise("ultimate-majority", "think"));
    assert_eq!(think(thinker, &question), think(&mut Thinker::default(), &question));
}
