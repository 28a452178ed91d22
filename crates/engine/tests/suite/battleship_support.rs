//! Asks the engine about Battleship, as the page and the arena do.

use quadrille_engine::battleship::{Fleet, Hunt, Report, Rules};
use quadrille_engine::protocol::{
    Answer, Ask, Level, Mark, Odds, PastGame, Question, answer, answer_line,
};
use quadrille_engine::{Cell, Game, Seat, Variant};

pub(crate) fn question(ask: Ask, shots: &[Report], touching: bool) -> Question {
    let mut question = Question::new(ask, Variant::Battleship(Rules::STANDARD));
    question.shots = shots.to_vec();
    question.touching = touching;
    question
}

pub(crate) fn mover(level: Level, seed: u64, touching: bool) -> Question {
    let mut question = question(Ask::Move, &[], touching);
    question.level = Some(level);
    question.seed = seed;
    question
}

pub(crate) fn ask(question: &Question) -> Answer {
    answer(question, &|| 0.0).unwrap_or_else(|error| panic!("{error}: {question:?}"))
}

/// Asks a question given as JSON fields, without the braces or the game.
pub(crate) fn ask_json(fields: &str) -> serde_json::Value {
    let line = format!(r#"{{"game": "battleship", {fields}}}"#);
    serde_json::from_str(&answer_line(&line, &|| 0.0)).unwrap()
}

pub(crate) fn odds(shots: &[Report], touching: bool) -> Odds {
    let Answer::Odds(odds) = ask(&question(Ask::Odds, shots, touching)) else { panic!("not odds") };
    odds
}

pub(crate) fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// What the rules report of shots at a fleet, up to the one that ends the game.
pub(crate) fn fire(fleet: &Fleet, cells: &[Cell]) -> Vec<Report> {
    let mut hunt = Hunt::start(fleet);
    for &cell in cells {
        if hunt.outcome().is_none() {
            hunt.play(cell).unwrap();
        }
    }
    hunt.view(Seat::First).reports
}

/// Asks a `move` question over and over until the fleet is sunk.
pub(crate) fn hunt(mover: &Question, fleet: &Fleet, outlines: bool) -> Vec<Report> {
    let (mut question, mut hunt) = (mover.clone(), Hunt::start(fleet));
    while hunt.outcome().is_none() {
        question.count = mover.count.map(|count| count.min(100 - question.shots.len() as u32));
        let aimed = match (ask(&question), question.count) {
            (Answer::Move { cell }, None) => vec![cell],
            (Answer::Salvo { moves }, Some(count)) if moves.len() as u32 == count => moves,
            (other, _) => panic!("{other:?} does not answer {question:?}"),
        };
        for (index, &cell) in aimed.iter().enumerate() {
            assert!(!aimed[..index].contains(&cell), "{aimed:?} repeats a cell");
            if hunt.outcome().is_none() {
                hunt.play(cell).unwrap();
            }
        }
        let reports = hunt.view(Seat::First).reports.into_iter();
        question.shots =
            reports.map(|it| if outlines { it } else { it.without_outline() }).collect();
    }
    question.shots
}

/// The mean and its standard error.
pub(crate) fn mean(samples: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let samples: Vec<f64> = samples.into_iter().collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}

pub(crate) fn hide(level: Level, seed: u64, touching: bool, history: &[PastGame]) -> Fleet {
    let mut question = mover(level, seed, touching);
    (question.ask, question.history) = (Ask::Fleet, history.to_vec());
    let Answer::Fleet { fleet } = ask(&question) else { panic!("not a fleet") };
    fleet.finish(touching).unwrap()
}

pub(crate) fn belief(shots: &[Report], touching: bool, history: &[PastGame]) -> Vec<Mark> {
    let mut question = question(Ask::Belief, shots, touching);
    question.history = history.to_vec();
    let Answer::Belief { marks } = ask(&question) else { panic!("not a belief") };
    marks
}

pub(crate) fn history(fleets: impl IntoIterator<Item = Fleet>) -> Vec<PastGame> {
    fleets
        .into_iter()
        .map(|fleet| PastGame { fleet: Some(fleet.into()), fired: Vec::new() })
        .collect()
}
