//! Each type that an asker reads takes in what the engine writes.

use quadrille_engine::battleship::{Fleet, Rules};
use quadrille_engine::protocol::{
    Advice, Answer, Ask, Belief, Explained, Habits, Hiding, Level, Par, Question, Turn, Why,
    answer, answer_line,
};
use quadrille_engine::{Refusal, Variant};
use serde::de::DeserializeOwned;

fn question(ask: Ask) -> Question {
    let mut question = Question::new(ask, Variant::Battleship(Rules::STANDARD));
    question.level = Some(Level::Easy);
    question.fleet = Some(Fleet::random(1, true).into());
    question
}

fn read<T: DeserializeOwned>(question: &Question) -> Result<Explained<T>, Why> {
    Explained::from_json(&answer_line(&serde_json::to_string(question).unwrap(), &|| 0.0))
}

#[track_caller]
fn assert_reads<T: DeserializeOwned>(
    question: &Question,
    as_answer: fn(T) -> Answer,
) -> Option<Why> {
    let explained = read(question).unwrap();
    assert_eq!(Ok(as_answer(explained.answer)), answer(question, &|| 0.0));
    explained.why
}

#[test]
fn an_answer_without_a_sentence_reads_back_without_a_why() {
    let mut salvo = question(Ask::Move);
    salvo.count = Some(3);
    let whys = [
        assert_reads(&question(Ask::Move), |Turn { cells }| Answer::Move { cell: cells[0] }),
        assert_reads(&salvo, |Turn { cells }| Answer::Salvo { moves: cells }),
        assert_reads(&question(Ask::Fleet), |Hiding { fleet }| Answer::Fleet { fleet }),
        assert_reads(&question(Ask::Belief), |Belief { marks }| Answer::Belief { marks }),
        assert_reads(&question(Ask::Par), |Par { shots }| Answer::Par { shots }),
    ];
    assert_eq!(whys, [const { None }; 5]);
}

#[test]
fn an_answer_with_a_sentence_reads_back_with_its_why() {
    let why = assert_reads(&question(Ask::Habits), |Habits { noticed }| Answer::Habits { noticed });
    assert_eq!(why.unwrap().code(), "habits-no-games");

    let mut salvo = question(Ask::Advise);
    salvo.count = Some(2);
    let why = assert_reads::<Advice>(&salvo, Answer::Advice).unwrap();
    let written = serde_json::to_string(&why).unwrap();
    assert!(written.starts_with(r#"{"code":"aim-salvo","shots":[{"code":"aim-salvo-shot","#));
    assert_eq!(serde_json::from_str::<Why>(&written).unwrap(), why);
}

#[test]
fn an_error_or_another_kind_of_answer_reads_as_a_why() {
    let mut refused = Question::new(Ask::Move, "misere".parse().unwrap());
    let cell = "B2".parse().unwrap();
    refused.moves = vec![cell, cell];
    assert_eq!(
        serde_json::json!(read::<Turn>(&refused).unwrap_err()),
        serde_json::json!({"code": "refused-move", "number": 2, "fault": Refusal::Taken(cell).why()})
    );
    assert_eq!(read::<Turn>(&question(Ask::Tree)).unwrap_err().code(), "bad-question");
    for line in ["", "ready", r#"{"shots":40}"#, r#"{"error":"no"}"#, r#"{"move":"A1","why":{}}"#] {
        assert_eq!(Explained::<Turn>::from_json(line).unwrap_err().code(), "unreadable-answer");
    }
}

#[test]
fn a_games_own_refusal_is_worded_by_its_code() {
    let refusal = Refusal::Rule { code: "dots-already-drawn", cell: "B1".parse().unwrap() };
    assert_eq!(refusal.to_string(), "B1 is already drawn.");
}
