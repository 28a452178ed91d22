use std::collections::HashMap;
use std::ops::RangeInclusive;

use quadrille_table::Date;

use crate::puzzle::name_in;
use crate::{DailyPuzzles, Puzzle, Standing};

/// A set of no more than this is a course, and is taken in order.
const SHORT: usize = 50;
/// A daily puzzle should neither bore nor baffle.
const DAILY_DIFFICULTIES: RangeInclusive<u16> = 1100..=1700;
/// A prime, so that every such puzzle has its day before any has a second.
const DAILY_STRIDE: usize = 7919;

/// One game's puzzles, as a file of `puzzles/` lists them: a difficulty and a code on each line,
/// the easiest first.
#[derive(Clone, Copy)]
pub struct PuzzleSet<'a>(pub &'a str);

fn puzzle(code: &str) -> Puzzle {
    Puzzle::from_code(code).expect("the tests read every set")
}

impl<'a> PuzzleSet<'a> {
    pub fn line(difficulty: u16, puzzle: &Puzzle) -> String {
        format!("{difficulty} {}", puzzle.to_code())
    }

    /// Each puzzle's difficulty and code.
    pub fn entries(self) -> impl Iterator<Item = (u16, &'a str)> + Clone {
        self.0.lines().filter_map(|line| {
            let (difficulty, code) = line.split_once(' ')?;
            Some((difficulty.parse().ok()?, code))
        })
    }

    /// `None` for a puzzle from elsewhere.
    pub fn difficulty(self, puzzle: &Puzzle) -> Option<u16> {
        let code = puzzle.to_code();
        self.entries().find(|&(_, listed)| listed == code).map(|(difficulty, _)| difficulty)
    }

    /// The untried puzzle that best fits a player, or else the one that was tried longest ago.
    pub fn next(self, standing: &Standing) -> Puzzle {
        let turns: HashMap<_, _> = standing.tried.iter().map(String::as_str).zip(0..).collect();
        let wanted = if self.entries().count() <= SHORT { 0 } else { standing.rating };
        let fit = |&(difficulty, code): &(u16, &str)| {
            (turns.get(name_in(code)).copied(), difficulty.abs_diff(wanted))
        };
        puzzle(self.entries().min_by_key(fit).expect("no set is empty").1)
    }

    /// The puzzle of a date on which it is this set's turn.
    pub fn daily(self, date: Date) -> Puzzle {
        let fitting: Vec<_> = self
            .entries()
            .filter(|(difficulty, _)| DAILY_DIFFICULTIES.contains(difficulty))
            .collect();
        puzzle(fitting[DailyPuzzles::round(date) % fitting.len() * DAILY_STRIDE % fitting.len()].1)
    }
}
