//! Games of a network against itself, and the lessons that come of them.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use quadrille_engine::training::Opinion;
use quadrille_engine::{Cell, Record, Seat, Variant};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Rng;
use crate::pupil::Pupil;

/// How much of a position's target comes from the next position's, not from its own search.
const CARRY: f32 = 0.6;
/// How often a worse move is also tried, since most of what a search must judge follows one.
const ASIDES: f64 = 0.3;
const LONGEST_GAME: usize = 110;

/// A position, the move to like there, and the mover's expected score.
pub(crate) struct Lesson {
    pub game: Variant,
    pub moves: Vec<Cell>,
    pub best: Cell,
    pub target: f32,
}

pub(crate) fn new_game(game: Variant) -> Record {
    Record::new(game.setup(Seat::First, &Default::default()).expect("the game has no secrets"))
}

impl Lesson {
    fn new(record: &Record, opinion: &Opinion) -> Self {
        Self {
            game: record.setup().variant(),
            moves: record.moves().to_vec(),
            best: opinion.best,
            target: opinion.score,
        }
    }

    pub(crate) fn record(&self) -> Record {
        let mut record = new_game(self.game);
        for &cell in &self.moves {
            record.play(cell).expect("a lesson's moves are legal");
        }
        record
    }
}

pub(crate) fn game<P: Pupil>(teacher: P::Teacher, micros: u32, rng: &mut Rng) -> Vec<Lesson> {
    let opinion = |record: &Record| record.turn().and_then(|_| P::opinion(record, teacher, micros));
    let (mut record, mut main_line, mut asides) = (P::opening(rng), Vec::new(), Vec::new());
    while let Some(found) = opinion(&record).filter(|_| record.moves().len() < LONGEST_GAME) {
        main_line.push(Lesson::new(&record, &found));
        let other = *found.likely.choose(rng).expect("the game goes on");
        if other != found.best && rng.random_bool(ASIDES) {
            let mut aside = record.clone();
            aside.play(other).expect("the search keeps the rules");
            asides.extend(opinion(&aside).map(|found| Lesson::new(&aside, &found)));
        }
        record.play(found.best).expect("the search keeps the rules");
    }
    for later in (1..main_line.len()).rev() {
        let carried = 1.0 - main_line[later].target;
        let target = &mut main_line[later - 1].target;
        *target += CARRY * (carried - *target);
    }
    main_line.into_iter().chain(asides).collect()
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:.3} {}", self.game, self.target, self.best)?;
        self.moves.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

impl FromStr for Lesson {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let mut words = line.split(' ');
        let mut word = || words.next().ok_or("a lesson is cut short");
        let (game, target, best) = (word()?.parse()?, word()?.parse()?, word()?.parse()?);
        Ok(Self { game, target, best, moves: words.map(str::parse).collect::<Result<_, _>>()? })
    }
}
