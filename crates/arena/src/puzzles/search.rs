//! Plays a game, and looks in it for a puzzle of one kind.

use quadrille_engine::hosting::Recipe;
use quadrille_engine::protocol::{self, Answer, Ask, Goal, Idea, Level, Solution};
use quadrille_engine::{Cell, Record, Seat, Setup};
use quadrille_study::contest::Seed;
use quadrille_study::puzzles::Puzzle;

use super::difficulty;
use crate::player::Foul;
use crate::schedule::GameRunner;

/// In microseconds. It keeps the page's answers quick, and the slow check possible.
const MOST_WORK: u64 = 60_000;
/// A fuller board is hard on the eye.
const MOST_MOVES: usize = 64;
/// The slow check of Dots and Boxes visits every subset of the lines that are left.
const MOST_LINES: usize = 21;
/// How far from a game's end a quick win is looked for.
const LAST_MOVES: usize = 24;

#[derive(Clone)]
pub(super) struct Find {
    pub(super) puzzle: Puzzle,
    pub(super) difficulty: u16,
    pub(super) idea: Idea,
}

pub(super) struct Prospector<'a> {
    pub(super) recipe: &'a Recipe,
    pub(super) seed: Seed,
}

impl GameRunner for Prospector<'_> {
    /// A game gives one puzzle at most, so that no two are much alike.
    type Game = Option<Find>;

    fn play(&mut self, game: usize, _: usize) -> (Self::Game, Option<Foul>) {
        let record = self.self_play(self.seed.branch(game));
        let end = record.moves().len();
        let mut positions = (end.saturating_sub(LAST_MOVES)..end.min(MOST_MOVES))
            .rev()
            .map(|moves| record.after(moves));
        (positions.find_map(|position| self.examine(position)), None)
    }
}

impl Prospector<'_> {
    fn self_play(&self, seed: Seed) -> Record {
        let setup =
            Setup::without_secrets(self.recipe.game, Seat::First).expect("the game hides nothing");
        let mut record = Record::new(setup);
        while let Some(seat) = record.turn() {
            let players = self.recipe.players;
            let level = players[seed.branch(seat as usize).number() as usize % players.len()];
            record.play(choice(&record, level, seed.number())).expect("the levels keep the rules");
        }
        record
    }

    fn examine(&self, position: Record) -> Option<Find> {
        let Recipe { goal, turns, .. } = self.recipe;
        let choices = position.legal_moves().len();
        if *goal == Goal::MostBoxes && choices > MOST_LINES {
            return None;
        }
        let is_beyond =
            |goal| solve(&position, goal).is_some_and(|solution| solution.right.is_empty());
        // A goal must have no move to spare.
        if goal.moves() > Some(1) && !is_beyond(goal.after(1)) {
            return None;
        }
        let solution = solve(&position, *goal).filter(|solution| solution.work <= MOST_WORK)?;
        let most_right = match goal {
            // Every line of a chain opens it.
            Goal::MostBoxes => choices / 3,
            // Both ends of an open three win, and fours can often be played in either order.
            Goal::Win(2) | Goal::Fours(_) => 2,
            Goal::Win(_) | _ => 1,
        };
        if !(1..=most_right.min(choices / 2)).contains(&solution.right.len()) {
            return None;
        }
        // Nobody would look for a long chain of fours beside a quick win.
        if matches!(goal, Goal::Fours(_)) && !is_beyond(Goal::Win(3)) {
            return None;
        }
        let mut end = position.clone();
        solution.line.iter().try_for_each(|&cell| end.play(cell)).ok()?;
        let movers = &end.movers()[position.moves().len()..];
        let own_turns = movers.chunk_by(Seat::eq).count().div_ceil(2);
        // Boxes that plainly must be taken are no start to a longer puzzle.
        let starts_with_decision = own_turns == 1 || movers[0] != movers[1];
        if !turns.contains(&own_turns) || !starts_with_decision {
            return None;
        }
        Some(Find {
            difficulty: difficulty::estimate(&position, *goal, &solution.line, own_turns)?,
            idea: solution.idea?,
            puzzle: Puzzle::new(position, *goal)?,
        })
    }
}

pub(super) fn choice(record: &Record, level: Level, seed: u64) -> Cell {
    let mut question = record.question(Ask::Move, record.turn().unwrap_or_default());
    (question.level, question.seed) = (Some(level), seed);
    let Ok(Answer::Move { cell }) = protocol::answer(&question, &|| 0.0) else {
        unreachable!("the game goes on")
    };
    cell
}

/// `None` if it takes too long.
pub(super) fn solve(record: &Record, goal: Goal) -> Option<Solution> {
    let mut question = record.question(Ask::Solve, record.turn()?);
    question.goal = Some(goal);
    if let Ok(Answer::Solution(solution)) = protocol::answer(&question, &|| 0.0) {
        Some(solution)
    } else {
        None
    }
}
