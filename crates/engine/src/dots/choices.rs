//! The moves of a position, with those that come to the same thing put together.

use super::Dots;
use super::chains::LONG;
use super::offer::Offer;
use super::sheet::Sheet;
use super::solver::Solver;
use super::stage::Stage;
use crate::Cell;
use crate::chance::Chance;
use crate::lines::{Budget, Spent, sort_best_first};

/// Lines that all lead to one stage.
pub(super) struct Choice {
    /// At least one.
    pub(super) lines: Vec<Cell>,
    pub(super) keeps_turn: bool,
    pub(super) stage: Stage,
}

impl Choice {
    pub(super) fn of(game: &Dots, line: Cell) -> Self {
        let won = game.sheet.completed_by(line).count() as i8;
        let lead = if won > 0 { game.lead() + won } else { -game.lead() };
        Self {
            lines: vec![line],
            keeps_turn: won > 0,
            stage: Stage::of(game.sheet.with(line), lead),
        }
    }

    /// The choices among some lines, in the order of their first lines.
    pub(super) fn among(game: &Dots, lines: &[Cell]) -> Vec<Self> {
        let mut choices: Vec<Self> = Vec::new();
        for &line in lines {
            let new = Self::of(game, line);
            match choices.iter_mut().find(|old| old.is_like(&new)) {
                Some(old) => old.lines.push(line),
                None => choices.push(new),
            }
        }
        choices
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.keeps_turn == other.keeps_turn && self.stage.is_like(&other.stage)
    }

    /// Whether the side that makes this choice can end the game at least `margin` boxes ahead.
    pub(super) fn reaches(
        &self,
        margin: i8,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let asked = if self.keeps_turn { margin } else { 1 - margin };
        Ok(solver.reaches(&self.stage, asked, budget)? == self.keeps_turn)
    }
}

/// Lines among which there is always a best move. Captures come first and then those that give
/// away least, with equals in random order.
pub(super) fn sensible_lines(sheet: Sheet, chance: &mut Chance) -> Vec<Cell> {
    let offer = Offer::on(sheet);
    let is_in_run = |line: &Cell| offer.boxes == 0 || !offer.rest.is_undrawn(*line);
    let mut lines: Vec<Cell> = sheet.lines().filter(is_in_run).collect();
    // A capture that leaves the same way to decline costs nothing.
    let is_free = |line: &Cell| {
        sheet.is_capture(*line) && Offer::on(sheet.with(*line)).handback == offer.handback
    };
    if lines.iter().any(is_free) {
        lines.retain(is_free);
    }
    let rank = |line: Cell| {
        let gift = Offer::on(sheet.with(line));
        // A chain of two that is opened at its end can be declined, and in its middle cannot.
        let is_half_hearted = offer.boxes == 0 && gift.handback > 0 && gift.boxes < LONG;
        let rank = (sheet.is_capture(line), u8::MAX - gift.boxes, chance.bits());
        (!is_half_hearted).then_some((rank, line))
    };
    let mut ranked: Vec<_> = lines.into_iter().filter_map(rank).collect();
    sort_best_first(&mut ranked, |&(rank, _)| rank);
    ranked.into_iter().map(|(_, line)| line).collect()
}

/// The first of the choices that ends furthest ahead, or the best found when the budget is spent.
///
/// The search starts from a win by one box, so a choice that it gives always has the best value.
pub(super) fn best_by_margin(
    choices: &[Choice],
    solver: &mut Solver,
    budget: &mut Budget,
) -> Option<usize> {
    let mut first_reaching = |margin| {
        for (index, choice) in choices.iter().enumerate() {
            if choice.reaches(margin, solver, budget)? {
                return Ok(Some(index));
            }
        }
        Ok::<_, Spent>(None)
    };
    let Some(mut best) = first_reaching(1).ok()? else {
        return (i8::MIN..=0).rev().find_map(|margin| first_reaching(margin).transpose())?.ok();
    };
    let mut margin = 2;
    while let Ok(Some(better)) = first_reaching(margin) {
        (best, margin) = (better, margin + 1);
    }
    Some(best)
}
