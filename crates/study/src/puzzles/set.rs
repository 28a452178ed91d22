use std::collections::HashMap;

use quadrille_engine::protocol::Idea;

use crate::puzzles::{DailyPuzzles, Puzzle, PuzzleOfDay, Standing};

/// The end of a code is its checksum, which tells apart the puzzles of a set.
const NAME_LENGTH: usize = 6;
/// A set of no more than this is a course, and is taken in order.
const SHORT: usize = 50;
/// A prime, so that every such puzzle has its day before any has a second.
const DAILY_STRIDE: usize = 7919;

/// One game's puzzles, as a file of `puzzles/` lists them: a difficulty, a code and an idea on each
/// line, the easiest first. A puzzle that was released under another code has that code's
/// name last.
#[derive(Clone, Copy)]
pub struct PuzzleSet<'a>(pub &'a str);

/// A line of a set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed<'a> {
    pub difficulty: u16,
    pub code: &'a str,
    pub idea: Idea,
    /// What saved progress calls the puzzle, so it may never change.
    pub name: &'a str,
}

impl Listed<'_> {
    pub fn puzzle(self) -> Puzzle {
        Puzzle::from_code(self.code).expect("the tests read every set")
    }
}

impl<'a> PuzzleSet<'a> {
    pub fn line(difficulty: u16, puzzle: &Puzzle, idea: Idea) -> String {
        format!("{difficulty} {} {}", puzzle.to_code(), idea.name())
    }

    pub fn entries(self) -> impl Iterator<Item = Listed<'a>> + Clone {
        self.0.lines().filter_map(|line| {
            let mut words = line.split(' ');
            let (difficulty, code) = (words.next()?.parse().ok()?, words.next()?);
            let idea = Idea::from_name(words.next()?)?;
            let name = words.next().or(code.get(code.len().checked_sub(NAME_LENGTH)?..))?;
            Some(Listed { difficulty, code, idea, name })
        })
    }

    /// `None` for a puzzle from elsewhere.
    pub fn find(self, puzzle: &Puzzle) -> Option<Listed<'a>> {
        let code = puzzle.to_code();
        self.entries().find(|listed| listed.code == code)
    }

    /// The untried puzzle that best fits a player, or else the one that was tried longest ago. It is
    /// of the idea, if the set has any such.
    pub fn next(self, standing: &Standing, idea: Option<Idea>) -> Puzzle {
        let turns: HashMap<_, _> = standing.tried.iter().map(String::as_str).zip(0..).collect();
        let wanted = if self.0.lines().count() <= SHORT { 0 } else { standing.rating };
        let fit = |listed: &Listed| {
            let is_beside = idea.is_some_and(|idea| idea != listed.idea);
            (is_beside, turns.get(listed.name).copied(), listed.difficulty.abs_diff(wanted))
        };
        self.entries().min_by_key(fit).expect("no set is empty").puzzle()
    }

    /// A puzzle of a date on which it is this set's turn.
    pub fn daily(self, day: PuzzleOfDay) -> Puzzle {
        let difficulties = day.level.difficulties();
        let fitting: Vec<_> =
            self.entries().filter(|listed| difficulties.contains(&listed.difficulty)).collect();
        fitting[DailyPuzzles::round(day.date) % fitting.len() * DAILY_STRIDE % fitting.len()]
            .puzzle()
    }
}
