use quadrille_engine::Cell;
use quadrille_engine::protocol::{Ask, Goal, Question};
use quadrille_table::format::Fields;
use quadrille_table::{Date, Transcript};
use serde::{Deserialize, Serialize};

use crate::puzzles::{Puzzle, PuzzleOfDay};

/// One go at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Attempt {
    pub puzzle: Puzzle,
    #[serde(flatten)]
    pub daily: Option<PuzzleOfDay>,
    /// For a daily puzzle, the date of the latest event.
    pub played_on: Option<Date>,
    /// The right moves so far, with the replies.
    pub moves: Vec<Cell>,
    pub wrong_moves: u8,
    pub hints: u8,
    pub ending: Option<Ending>,
    /// What it did to the rating, if it was a first try and has been decided.
    pub rating_change: Option<i16>,
    /// The puzzle was missed some days ago, and has come again.
    pub is_repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Solved,
    /// The player asked for the solution.
    Shown,
}

/// Something that happens in an attempt. The moves are the player's and the replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Right(Vec<Cell>),
    Wrong,
    Hint,
    End(Ending, Vec<Cell>),
}

impl Attempt {
    pub fn new(puzzle: Puzzle, daily: Option<PuzzleOfDay>) -> Self {
        Self {
            puzzle,
            daily,
            played_on: daily.map(|day| day.date),
            moves: Vec::new(),
            wrong_moves: 0,
            hints: 0,
            ending: None,
            rating_change: None,
            is_repeat: false,
        }
    }

    /// The puzzle's game after some more moves, as far as they are legal.
    pub fn game_after(&self, moves: &[Cell]) -> Transcript {
        let mut game = self.puzzle.game.clone();
        _ = moves.iter().try_for_each(|&cell| game.record.play(cell));
        game
    }

    /// What is left of the goal after some moves.
    pub fn goal_after(&self, moves: &[Cell]) -> Goal {
        let made = |game: &Transcript| game.record.moves_by(self.puzzle.solver());
        self.puzzle.goal.after((made(&self.game_after(moves)) - made(&self.puzzle.game)) as u8)
    }

    /// Asks for the solution from here, or what a move would do.
    pub fn question(&self, tried: Option<Cell>) -> Question {
        let ask = if tried.is_some() { Ask::Try } else { Ask::Solve };
        let mut question = self.game_after(&self.moves).record.question(ask, self.puzzle.solver());
        question.moves.extend(tried);
        question.goal = Some(self.goal_after(&self.moves));
        question
    }

    /// Asks what a move that missed the goal is worth, if the goal is one that a slower win misses.
    pub fn question_after_miss(&self, tried: Cell) -> Option<Question> {
        let mut question = self.question(Some(tried));
        (question.ask, question.goal) = (Ask::Grade, None);
        matches!(self.puzzle.goal, Goal::Win(_) | Goal::Fours(_)).then_some(question)
    }

    pub(crate) fn is_at_same(&self, other: &Self) -> bool {
        (&self.puzzle, self.daily) == (&other.puzzle, other.daily)
    }

    pub fn take(&mut self, event: Event) {
        match event {
            Event::Right(moves) => self.moves.extend(moves),
            Event::Wrong => self.wrong_moves = self.wrong_moves.saturating_add(1),
            Event::Hint => self.hints = self.hints.saturating_add(1),
            Event::End(ending, moves) => {
                self.moves.extend(moves);
                self.ending = Some(ending);
            }
        }
    }

    /// Goes as far as another go at the same puzzle has, with the slips of both. One that has ended
    /// stays as it is, and a repeat has nothing to do with a first try.
    pub(crate) fn merge(&mut self, other: Self) {
        if self.ending.is_some() || self.is_repeat != other.is_repeat {
            return;
        }
        if other.ending.is_some() || other.moves.len() > self.moves.len() {
            (self.moves, self.ending) = (other.moves, other.ending);
        }
        self.wrong_moves = self.wrong_moves.max(other.wrong_moves);
        self.hints = self.hints.max(other.hints);
        self.played_on = self.played_on.max(other.played_on);
        self.rating_change = self.rating_change.or(other.rating_change);
    }

    /// Whether it was solved with no slip and no help, once that is known.
    pub(crate) fn is_clean(&self) -> Option<bool> {
        let has_slipped = self.wrong_moves > 0 || self.hints > 0;
        if has_slipped { Some(false) } else { Some(self.ending? == Ending::Solved) }
    }

    pub(crate) fn read(fields: Fields) -> Option<Self> {
        let date = |name| fields.optional(name).and_then(|date| date.parsed(Date::parse));
        let daily = date("daily");
        let attempt = Self {
            puzzle: fields.field("puzzle").parsed(|code| Puzzle::from_code(code).ok())?,
            daily: daily
                .map(|date| PuzzleOfDay { date, level: fields.added("level").unwrap_or_default() }),
            played_on: daily.and(date("played_on")).or(daily),
            moves: fields.get("moves")?,
            wrong_moves: fields.or_default("wrong_moves"),
            hints: fields.or_default("hints"),
            ending: fields.added("ending"),
            rating_change: fields.added("rating_change"),
            is_repeat: fields.added("is_repeat").unwrap_or_default(),
        };
        let record = attempt.game_after(&attempt.moves).record;
        let is_legal =
            record.moves().len() == attempt.puzzle.game.record.moves().len() + attempt.moves.len();
        let can_go_on = record.turn() == Some(attempt.puzzle.solver());
        (is_legal && (attempt.ending.is_some() || can_go_on)).then_some(attempt)
    }
}
