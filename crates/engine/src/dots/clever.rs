//! Clever at Dots and Boxes: which lines it thinks about, as a player and as a coach.

use super::Dots;
use super::choices::{Choice, sensible_lines};
use super::solver::{self, Solver};
use super::stage::Stage;
use super::study::Study;
use crate::lines::{Analysis, Budget, Finding, Length, Purpose};
use crate::protocol::Value;
use crate::{Cell, Game};

pub(super) fn prove(game: &Dots, budget: &mut Budget) -> Value {
    let stage = Stage::of(game.sheet, game.lead());
    let mut solver = Solver::for_web(&stage.web, budget);
    solver::value(|margin| solver.reaches(&stage, margin, budget)).unwrap_or_default()
}

pub(super) fn analyse(game: &Dots, purpose: Purpose, budget: &mut Budget) -> Analysis {
    let mut lines = sensible_lines(game.sheet, &mut purpose.chance());
    let mut study = Study::of(game, purpose);
    if study.is_opening() {
        lines.retain(|&line| game.sheet.is_safe(line));
    }
    let choices = Choice::among(game, &lines);
    match choices.as_slice() {
        [_] if purpose.is_play() => {
            Analysis::of(vec![Finding::proved(lines[0], Value::Unknown, Length::Unknown)])
        }
        _ if purpose.is_play() => Analysis::of(study.compare(&choices, budget)),
        _ => {
            let mut analysis =
                budget.set_aside(80, |budget| mark_every_line(&mut study, &choices, budget));
            let look = |line| look_closer(&mut study, &analysis, line, budget);
            analysis.asked = purpose.asked().and_then(look);
            analysis
        }
    }
}

/// The best line is always one of the `choices`, and the others are rated no higher.
fn mark_every_line(study: &mut Study, choices: &[Choice], budget: &mut Budget) -> Analysis {
    let game = study.game;
    let mut others = game.legal_moves();
    others.retain(|line| choices.iter().all(|choice| !choice.lines.contains(line)));
    let others = budget.share(10, |budget| study.glance(&Choice::among(game, &others), budget));

    let mut findings = Analysis::of(study.compare(choices, budget)).leading;
    let best = findings[0];
    for other in others {
        findings.push(match best.value {
            Value::Loss => Finding { cell: other.cell, ..best },
            Value::Win | Value::Draw | Value::Unknown => {
                Finding { per_mille: other.per_mille.min(best.per_mille), ..other }
            }
        });
    }
    for finding in findings.iter_mut().filter(|finding| finding.value == Value::Unknown) {
        let Some(proof) = study.prove(&Choice::of(game, finding.cell), budget) else { break };
        *finding = proof;
    }
    Analysis::of(findings)
}

/// `None` if the line is proved already, or comes to the same thing as the best.
fn look_closer(
    study: &mut Study,
    analysis: &Analysis,
    line: Cell,
    budget: &mut Budget,
) -> Option<Finding> {
    let choice = Choice::of(study.game, line);
    let is_like_best = choice.is_like(&Choice::of(study.game, analysis.best().cell));
    if is_like_best || analysis.about(line)?.value != Value::Unknown {
        return None;
    }
    study.compare(&[choice], budget).pop()
}
