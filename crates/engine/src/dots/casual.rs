//! The levels up to Expert: three that go by what they notice, and two that work out endings.

use super::Dots;
use super::choices::{Choice, best_by_margin, sensible_lines};
use super::offer::Offer;
use super::sheet::Sheet;
use super::solver::Solver;
use crate::Cell;
use crate::chance::Chance;
use crate::deadline::Deadline;
use crate::lines::{Budget, Lapses, Rung};

/// The most work in an ending. It is short enough to need no deadline.
const ENDING_MS: u32 = 30;

/// A player who never declines a box on purpose.
#[derive(Clone, Copy)]
struct Eye {
    /// Overlooking a box that is there to take.
    boxes: Lapses,
    /// Drawing a line without asking whether it is safe.
    safety: Lapses,
    /// Opening a chain without counting it.
    counting: Lapses,
}

/// A player who is as careful as Medium, and plays well once few safe lines are left.
#[derive(Clone, Copy)]
struct Foresight {
    safe_lines: usize,
    /// Playing a move of the ending as Medium would.
    lapses: Lapses,
}

const CAREFUL: Eye = Eye { boxes: Lapses(0), safety: Lapses(0), counting: Lapses(0) };

pub(super) fn choose(game: &Dots, rung: Rung, chance: &mut Chance) -> Cell {
    let eye = |boxes, safety, counting| Eye {
        boxes: Lapses(boxes),
        safety: Lapses(safety),
        counting: Lapses(counting),
    };
    let foresight = |safe_lines, lapses| Foresight { safe_lines, lapses: Lapses(lapses) };
    match rung {
        Rung::Beginner => eye(18, 70, 100).choose(game.sheet, chance),
        Rung::Easy => eye(0, 40, 60).choose(game.sheet, chance),
        Rung::Medium => CAREFUL.choose(game.sheet, chance),
        Rung::Hard => foresight(0, 15).choose(game, chance),
        Rung::Expert => foresight(6, 5).choose(game, chance),
    }
}

fn is_alert(lapses: Lapses, chance: &mut Chance) -> bool {
    chance.below(100) < lapses.percent_seen(&[])
}

impl Eye {
    fn choose(self, sheet: Sheet, chance: &mut Chance) -> Cell {
        let [sees_boxes, is_wary, counts] =
            [self.boxes, self.safety, self.counting].map(|lapses| is_alert(lapses, chance));
        let those = |suits: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            sheet.lines().filter(|&line| suits(line)).collect()
        };
        let mut lines = those(&|line| sees_boxes && sheet.is_capture(line));
        if lines.is_empty() && is_wary {
            lines = those(&|line| sheet.is_safe(line));
            if lines.is_empty() && counts {
                let gift = |line| Offer::on(sheet.with(line)).boxes;
                let least = sheet.lines().map(gift).min();
                lines = those(&|line| Some(gift(line)) == least);
            }
        }
        if lines.is_empty() {
            lines = those(&|_| true);
        }
        chance.pick(&lines).expect("a game that goes on has a move")
    }
}

impl Foresight {
    fn choose(self, game: &Dots, chance: &mut Chance) -> Cell {
        let rest = Offer::on(game.sheet).rest;
        let is_ending = rest.lines().filter(|&line| rest.is_safe(line)).count() <= self.safe_lines;
        let solved = (is_ending && is_alert(self.lapses, chance)).then(|| solve(game, chance));
        solved.flatten().unwrap_or_else(|| CAREFUL.choose(game.sheet, chance))
    }
}

fn solve(game: &Dots, chance: &mut Chance) -> Option<Cell> {
    let choices = Choice::among(game, &sensible_lines(game.sheet, chance));
    if let [only] = choices.as_slice() {
        return Some(only.lines[0]);
    }
    let budget = &mut Budget::new(ENDING_MS, Deadline::after(None, &|| 0.0));
    let solver = &mut Solver::for_web(&choices[0].stage.web, budget);
    best_by_margin(&choices, solver, budget).map(|best| choices[best].lines[0])
}
