//! Asking the engine, with `ms` counted in CPU time.

use quadrille_engine::protocol::{self, Advice, Answer, Ask, Level, Question};
use quadrille_engine::{Cell, Record, Seat, Setup, Variant};

use crate::measure::cpu_ms;

/// Answers as `quadrille-arena ask` does, but for the clock.
pub fn serve() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        println!("{}", protocol::answer_line(&line, &cpu_ms));
    }
}

pub fn new_game(game: Variant) -> Record {
    Record::new(Setup::without_secrets(game, Seat::First).expect("a game without secrets"))
}

pub fn question(ask: Ask, record: &Record, ms: Option<u32>) -> Question {
    let mut question = Question::new(ask, record.setup().variant());
    (question.moves, question.ms) = (record.moves().to_vec(), ms);
    question
}

pub fn answer(question: &Question) -> Answer {
    protocol::answer(question, &cpu_ms).expect("a sound question")
}

pub fn choose(record: &Record, level: Level, seed: u64, ms: Option<u32>) -> Cell {
    let mut question = question(Ask::Move, record, ms);
    (question.level, question.seed) = (Some(level), seed * 1000 + record.moves().len() as u64);
    let Answer::Move { cell } = answer(&question) else { unreachable!() };
    cell
}

pub fn advise(record: &Record, ms: Option<u32>) -> Advice {
    let Answer::Advice(advice) = answer(&question(Ask::Advise, record, ms)) else { unreachable!() };
    advice
}

pub fn play(record: &mut Record, cell: Cell) {
    record.play(cell).expect("a legal move");
}

/// A whole game, which Medium opens for both sides so that games differ.
pub fn self_play(game: Variant, seed: u64, ms: u32) -> Record {
    let mut record = new_game(game);
    while record.turn().is_some() {
        let level = if record.moves().len() < 4 { Level::Medium } else { Level::Clever };
        let cell = choose(&record, level, seed, Some(ms));
        play(&mut record, cell);
    }
    record
}
