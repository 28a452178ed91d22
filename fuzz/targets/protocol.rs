//! Any line gets one line of JSON back, an error is brief, and a move that is offered is legal.
#![no_main]

use std::cell::Cell;

use quadrille_engine::protocol::{Ask, Question, answer_line};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // With a time limit and a racing clock, the run is spent on reading and not on searching.
    let line = text.replacen('{', r#"{"ms":2,"#, 1);
    let answer = ask(&line);
    if let Ok(question) = serde_json::from_str::<Question>(&line) {
        let written = write(&question);
        assert_eq!(serde_json::from_str::<Question>(&written).unwrap(), question);
        if offered(&answer).next().is_some() {
            assert_offers_legal_moves(question);
        }
    }
});

fn write(question: &Question) -> String {
    serde_json::to_string(question).unwrap()
}

fn ask(line: &str) -> Value {
    let now = Cell::new(0.0);
    let answer = answer_line(line, &|| now.replace(now.get() + 1.0));
    assert!(!answer.contains(['\n', '\r']));
    let answer: Value = serde_json::from_str(&answer).unwrap();
    assert!(answer["error"].as_str().is_none_or(|error| (1..300).contains(&error.chars().count())));
    answer
}

fn offered(answer: &Value) -> impl Iterator<Item = &Value> {
    let lists = ["moves", "best"].into_iter().filter_map(|field| answer[field].as_array());
    lists.flatten().chain(answer.get("move"))
}

/// Asks afresh, since the engine may have read fields of the line that a strict reader skips.
fn assert_offers_legal_moves(mut question: Question) {
    let answer = ask(&write(&question));
    question.ask = Ask::Legal;
    let legal = ask(&write(&question));
    for cell in offered(&answer) {
        assert!(legal["legal"].as_array().unwrap().contains(cell), "{cell} is not in {legal}");
    }
}
