//! The judge of "take more than half of the boxes".

use super::Dots;
use super::offer::Offer;
use super::solver::Solver;
use super::stage::Stage;
use crate::lines::puzzle::{Judge, after, along};
use crate::lines::{Budget, Spent, sort_best_first};
use crate::protocol::{Goal, Idea, Ruling};
use crate::{Cell, Game, Seat};

pub(super) fn judge(game: &Dots, budget: &Budget) -> Box<dyn Judge<Dots>> {
    Box::new(Majority(Solver::for_web(&Stage::of(game.sheet, 0).web, budget)))
}

struct Majority(Solver);

impl Majority {
    /// Whether a seat ends the game at least `margin` boxes ahead, with best play.
    fn reaches(
        &mut self,
        game: &Dots,
        seat: Seat,
        margin: i8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let stage = Stage::of(game.sheet, game.lead());
        if game.mover == seat {
            self.0.reaches(&stage, margin, budget)
        } else {
            Ok(!self.0.reaches(&stage, 1 - margin, budget)?)
        }
    }
}

fn boxes_given(game: &Dots, line: Cell) -> u8 {
    Offer::on(game.sheet.with(line)).boxes
}

impl Judge<Dots> for Majority {
    fn is_possible(&mut self, game: &Dots, _: Goal, budget: &mut Budget) -> Result<bool, Spent> {
        self.reaches(game, game.mover, 1, budget)
    }

    fn rule(
        &mut self,
        game: &Dots,
        _: Goal,
        lines: &[Cell],
        budget: &mut Budget,
    ) -> Result<Vec<Ruling>, Spent> {
        let rule = |&line| {
            let next = after(game, line);
            Ok(if 2 * next.boxes_won(game.mover) as usize > game.rules().boxes().area() {
                Ruling::Solved
            } else if self.reaches(&next, game.mover, 1, budget)? {
                Ruling::Right
            } else {
                Ruling::Missed
            })
        };
        lines.iter().map(rule).collect()
    }

    fn natural_moves(&self, game: &Dots) -> Vec<Cell> {
        let rate = |line| {
            (
                line,
                if game.sheet.is_capture(line) { u8::MAX } else { 100 - boxes_given(game, line) },
            )
        };
        let mut lines: Vec<_> = game.legal_moves().into_iter().map(rate).collect();
        sort_best_first(&mut lines, |&(_, rating)| rating);
        lines.into_iter().map(|(line, _)| line).collect()
    }

    /// The line that ends with the most boxes.
    fn strongest(&mut self, game: &Dots, _: Goal, budget: &mut Budget) -> Result<Cell, Spent> {
        let lines = self.natural_moves(game);
        let (mut best, mut margin) = (lines[0], -(game.rules().boxes().area() as i8));
        for line in lines {
            let next = after(game, line);
            while self.reaches(&next, game.mover, margin + 2, budget)? {
                (best, margin) = (line, margin + 2);
            }
        }
        Ok(best)
    }

    fn idea(&self, game: &Dots, line: &[Cell]) -> Idea {
        idea(game, line)
    }
}

/// What the first line that passes the turn does.
pub(super) fn idea(game: &Dots, line: &[Cell]) -> Idea {
    let first_handover =
        along(game, line).into_iter().find(|(game, line)| !game.sheet.is_capture(*line));
    let Some((game, line)) = first_handover else { return Idea::TakeAll };
    let given = boxes_given(&game, line);
    if Offer::on(game.sheet).handback == given && given > 0 {
        Idea::DoubleDeal
    } else if given == 0 {
        Idea::SafeLine
    } else if game.sheet.lines().any(|other| boxes_given(&game, other) < given) {
        Idea::Sacrifice
    } else {
        Idea::SmallGift
    }
}
