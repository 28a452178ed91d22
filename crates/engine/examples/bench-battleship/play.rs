//! Plays games through the protocol, as the page does.

use std::cell::Cell as Shared;

use cpu_time::ThreadTime;
use quadrille_engine::battleship::bench::Shooter;
use quadrille_engine::battleship::{Fleet, Hunt, Report, Rules};
use quadrille_engine::protocol::{Answer, Ask, Level, PastGame, Question, answer};
use quadrille_engine::{Cell, Game, Seat, Variant};

/// Asks questions, and keeps count of the processor time that they take, in milliseconds.
#[derive(Default)]
pub(crate) struct Meter {
    pub total: Shared<f64>,
    pub slowest: Shared<f64>,
}

impl Meter {
    pub(crate) fn ask(&self, question: &Question) -> Answer {
        let start = ThreadTime::now();
        let answer = answer(question, &|| 0.0).expect("the benchmark's questions are good");
        let ms = 1000.0 * start.elapsed().as_secs_f64();
        self.total.set(self.total.get() + ms);
        self.slowest.set(self.slowest.get().max(ms));
        answer
    }

    /// Repeats a `move` question until the fleet is sunk. Sunk ships are not outlined.
    pub(crate) fn hunt(&self, mover: &Question, fleet: &Fleet) -> Vec<Report> {
        let (mut question, mut hunt) = (mover.clone(), Hunt::start(fleet));
        while hunt.outcome().is_none() {
            question.count = mover.count.map(|count| count.min(100 - question.shots.len() as u32));
            let cells = match (self.ask(&question), question.count) {
                (Answer::Move { cell }, None) => vec![cell],
                (Answer::Salvo { moves }, Some(_)) => moves,
                (other, _) => panic!("{other:?} is not a move"),
            };
            question.shots.extend(cells.into_iter().map_while(|cell| fire(&mut hunt, cell)));
        }
        question.shots
    }
}

pub(crate) fn question(ask: Ask, touching: bool) -> Question {
    let mut question = Question::new(ask, Variant::Battleship(Rules::STANDARD));
    question.touching = touching;
    question
}

pub(crate) fn mover(level: Level, seed: u64, history: &[PastGame]) -> Question {
    let mut question = question(Ask::Move, true);
    (question.level, question.seed, question.history) = (Some(level), seed, history.to_vec());
    question
}

pub(crate) fn clever_fleet(seed: u64, history: &[PastGame]) -> Fleet {
    hidden_fleet(mover(Level::Clever, seed, history), Rules::STANDARD)
}

/// The fleet of whoever a `move` question asks.
pub(crate) fn hidden_fleet(mut question: Question, rules: Rules) -> Fleet {
    question.ask = Ask::Fleet;
    let answer = Meter::default().ask(&question);
    let Answer::Fleet { fleet } = answer else { panic!("{answer:?} is not a fleet") };
    fleet.finish_under(rules).expect("the computer's fleets are legal")
}

/// The cells that the density shooter fires at to sink a fleet.
pub(crate) fn density_hunt(fleet: &Fleet, told: bool, seed: u64) -> Vec<Cell> {
    let (mut hunt, mut shooter, mut fired) =
        (Hunt::start(fleet), Shooter::new(fleet.rules()), Vec::new());
    while hunt.outcome().is_none() {
        let cell = shooter.aim_by_density(told, seed);
        shooter.hear(fire(&mut hunt, cell).expect("the game goes on"));
        fired.push(cell);
    }
    fired
}

/// The report of a shot, unless the game is already over.
fn fire(hunt: &mut Hunt, cell: Cell) -> Option<Report> {
    hunt.turn()?;
    hunt.play(cell).expect("shots are legal");
    hunt.view(Seat::First).reports.pop().map(Report::without_outline)
}
