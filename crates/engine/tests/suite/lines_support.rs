//! Asking the engine about the games of lines, and plain searches to check it against.

use std::collections::HashMap;
use std::hash::Hash;

use quadrille_engine::protocol::{self, Advice, Answer, Ask, Grade, Level, Question, Value};
use quadrille_engine::{Cell, Game, Outcome, Refusal, Variant};

pub(crate) trait Lines: Game<Move = Cell, Refusal = Refusal> + Eq + Hash {}
impl<G: Game<Move = Cell, Refusal = Refusal> + Eq + Hash> Lines for G {}

pub(crate) fn cells(text: &str) -> Vec<Cell> {
    text.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

pub(crate) fn after<G: Lines>(game: &G, moves: &[Cell]) -> G {
    let mut game = game.clone();
    moves.iter().for_each(|&cell| game.play(cell).unwrap());
    game
}

pub(crate) fn with(moves: &[Cell], cell: Cell) -> Vec<Cell> {
    [moves, &[cell]].concat()
}

/// Asks about one game, by its name in the protocol.
#[derive(Clone, Copy)]
pub(crate) struct Engine {
    game: Variant,
    ms: Option<u32>,
}

impl Engine {
    pub(crate) fn of(game: &str) -> Self {
        Self { game: game.parse().unwrap(), ms: None }
    }

    /// Cuts thinking short by a clock that gains a millisecond whenever it is read.
    pub(crate) fn hurried(self, ms: u32) -> Self {
        Self { ms: Some(ms), ..self }
    }

    pub(crate) fn ask(self, ask: Ask, moves: &[Cell], edit: impl Fn(&mut Question)) -> Answer {
        let mut question = Question::new(ask, self.game);
        (question.moves, question.ms) = (moves.to_vec(), self.ms);
        edit(&mut question);
        let now = std::cell::Cell::new(0.0);
        protocol::answer(&question, &|| now.replace(now.get() + 1.0))
            .unwrap_or_else(|error| Answer::Error { error: error.to_string() })
    }

    pub(crate) fn choose(self, level: Level, seed: u64, moves: &[Cell]) -> Cell {
        let answer =
            self.ask(Ask::Move, moves, |asked| (asked.level, asked.seed) = (Some(level), seed));
        let Answer::Move { cell } = answer else { panic!("{answer:?}") };
        cell
    }

    pub(crate) fn value(self, moves: &[Cell]) -> Value {
        let answer = self.ask(Ask::Value, moves, |_| ());
        let Answer::Value { value } = answer else { panic!("{answer:?}") };
        value
    }

    pub(crate) fn advise(self, moves: &[Cell]) -> Advice {
        let answer = self.ask(Ask::Advise, moves, |_| ());
        let Answer::Advice(advice) = answer else { panic!("{answer:?}") };
        advice
    }

    pub(crate) fn grade(self, moves: &[Cell]) -> Grade {
        let answer = self.ask(Ask::Grade, moves, |_| ());
        let Answer::Grade(grade) = answer else { panic!("{answer:?}") };
        grade
    }

    /// A whole game between two levels, the first of which opens.
    pub(crate) fn game<G: Lines>(self, start: &G, levels: [Level; 2], seed: u64) -> Vec<Cell> {
        let (mut game, mut moves) = (start.clone(), Vec::new());
        while game.outcome().is_none() {
            let cell =
                self.choose(levels[moves.len() % 2], seed * 1000 + moves.len() as u64, &moves);
            game.play(cell).unwrap();
            moves.push(cell);
        }
        moves
    }
}

/// Every position that play can reach, each with one way to reach it.
pub(crate) fn positions<G: Lines>(start: &G) -> Vec<(G, Vec<Cell>)> {
    let mut found = vec![(start.clone(), Vec::new())];
    let mut seen = std::collections::HashSet::new();
    let mut next = 0;
    while let Some((game, moves)) = found.get(next).cloned() {
        for cell in game.legal_moves() {
            let child = after(&game, &[cell]);
            if seen.insert(child.clone()) {
                found.push((child, with(&moves, cell)));
            }
        }
        next += 1;
    }
    found
}

/// Plain minimax on the public rules, sharing nothing with the engine's players.
pub(crate) struct Minimax<G>(HashMap<G, (Value, u32)>);

impl<G: Lines> Minimax<G> {
    pub(crate) fn new() -> Self {
        Self(HashMap::new())
    }

    /// A move's value for its maker, and the plies that the game then lasts, this one included.
    pub(crate) fn of_move(&mut self, game: &G, cell: Cell) -> (Value, u32) {
        let next = after(game, &[cell]);
        match next.outcome() {
            Some(Outcome::Draw) => (Value::Draw, 1),
            Some(Outcome::Won(seat)) if Some(seat) == game.turn() => (Value::Win, 1),
            Some(Outcome::Won(_)) => (Value::Loss, 1),
            None => match self.of(&next) {
                (Value::Win, plies) => (Value::Loss, plies + 1),
                (Value::Loss, plies) => (Value::Win, plies + 1),
                (value, plies) => (value, plies + 1),
            },
        }
    }

    /// The same for the best move of an unfinished game.
    pub(crate) fn of(&mut self, game: &G) -> (Value, u32) {
        if let Some(&known) = self.0.get(game) {
            return known;
        }
        let results = game.legal_moves().into_iter().map(|cell| self.of_move(game, cell));
        let best = results.max_by_key(|&(value, plies)| match value {
            Value::Win => 1000 - plies as i32,
            Value::Loss => plies as i32 - 1000,
            Value::Draw | Value::Unknown => 0,
        });
        *self.0.entry(game.clone()).or_insert(best.unwrap())
    }
}

/// The verdict that a move deserves, given the true values of it and of the best move.
pub(crate) fn true_verdict(best: Value, played: Value) -> protocol::Verdict {
    match best {
        _ if best == played => protocol::Verdict::Good,
        Value::Win => protocol::Verdict::GaveAwayWin,
        Value::Draw | Value::Loss | Value::Unknown => protocol::Verdict::GaveAwayDraw,
    }
}

/// The first level's share of the points, seats alternating and a draw counting half.
pub(crate) fn score<G: Lines>(engine: Engine, start: &G, levels: [Level; 2], games: u64) -> f64 {
    let points = |seed| {
        let seat = seed as usize % 2;
        let moves = engine.game(start, [levels[seat], levels[1 - seat]], seed);
        let winner = after(start, &moves).outcome().unwrap().winner();
        winner.map_or(0.5, |winner| f64::from(u8::from(winner as usize == seat)))
    };
    (0..games).map(points).sum::<f64>() / games as f64
}

/// Checks that a hint and the grades of its move and of another tell one story.
pub(crate) fn assert_coach_is_consistent(engine: Engine, moves: &[Cell], played: Cell) {
    let advice = engine.advise(moves);
    let best = advice.marks[0];
    assert_eq!(advice.best, [best.cell]);
    assert!(advice.reason.starts_with(&format!("{} ", best.cell)));
    assert_eq!(advice.reason.contains("estimated"), best.value == Value::Unknown, "{advice:?}");
    for mark in &advice.marks {
        let is_estimate = mark.plies.is_none() && (1..1000).contains(&mark.per_mille);
        assert!(mark.value != Value::Unknown || is_estimate, "{mark:?}");
    }
    for cell in [best.cell, played] {
        let grade = engine.grade(&with(moves, cell));
        assert_eq!((grade.played.cell, &grade.marks), (cell, &advice.marks));
        let is_good = grade.verdict == protocol::Verdict::Good;
        assert!(is_good || cell != best.cell && grade.comment.contains(&best.cell.to_string()));
    }
}
