//! What the coach makes of one seat's shots as a whole.

use leptos::prelude::*;
use quadrille_engine::battleship::{ShipKind, Turns};
use quadrille_engine::protocol::{Grade, Verdict};
use quadrille_engine::{Record, Seat};
use quadrille_table::Controller;

use super::par::Par;
use super::{house_rules, reports_of};
use crate::components::review::{Curves, TurningPoint};
use crate::components::ui::Bullets;
use crate::store::Review;
use crate::words::{decimal, percent, t};

/// Chances are in thousandths.
const ONE_HIT: u32 = 1000;

#[component]
pub fn ShotFindings(review: Review, shooter: Seat) -> impl IntoView {
    let (game, grades) = (review.game.get_value(), review.grades());
    let rules = house_rules(game.variant());
    let fleet = game.record.setup().secret(shooter.other()).finish(rules.touching).ok();
    let salvos =
        if rules.turns == Turns::Salvo { salvo_sizes(&game.record, shooter) } else { Vec::new() };
    let hits = game.record.hits(shooter).unwrap_or(0) as u32;
    let lines = skill_and_luck(&grades, hits, game.players[shooter.other()]);
    let turning_point = costliest_step(&grades).filter(|_| review.loser() == Some(shooter));
    view! {
        <Bullets lines />
        {turning_point.map(|step| view! { <TurningPoint review step /> })}
        {fleet.map(|fleet| view! { <Par fleet salvos /> })}
    }
}

fn skill_and_luck(grades: &[Grade], hits: u32, hider: Controller) -> Vec<String> {
    let shots = grades.len().max(1) as u32;
    let expected: u32 = grades.iter().map(|grade| grade.played.per_mille).sum();
    let best: u32 = grades.iter().map(|grade| grade.best.per_mille).sum();
    let count = |verdict| grades.iter().filter(|grade| grade.verdict == verdict).count();
    let in_hits = |per_mille: u32| decimal(f64::from(per_mille) / f64::from(ONE_HIT));
    let is_lucky = hits * ONE_HIT >= expected;
    let mut lines = vec![
        t!(
            "findings-skill",
            chance = percent(expected / shots),
            best = percent(best / shots),
            poor = count(Verdict::Mistake),
            wasted = count(Verdict::Wasted),
        ),
        t!(
            "findings-luck",
            sign = if is_lucky { "+" } else { "−" },
            luck = in_hits(expected.abs_diff(hits * ONE_HIT)),
            hits = hits,
            expected = in_hits(expected),
        ),
    ];
    // A person's fleet may well be a random one, so only Clever's is known to be hidden with care.
    if hider == Controller::CLEVER && !is_lucky {
        lines.push(t!("findings-hidden-on-purpose"));
    }
    lines
}

/// The shot that passed up the most, and the earliest of equals.
fn costliest_step(grades: &[Grade]) -> Option<usize> {
    let cost = |&index: &usize| {
        grades[index].best.per_mille.saturating_sub(grades[index].played.per_mille)
    };
    Some((0..grades.len()).rev().max_by_key(cost)? + 1)
}

fn salvo_sizes(record: &Record, shooter: Seat) -> Vec<u32> {
    let movers = record.movers();
    let starts_salvo =
        |&index: &usize| movers[index] == shooter && movers[..index].last() != Some(&shooter);
    (0..movers.len())
        .filter(starts_salvo)
        .map(|index| record.after(index).turn_length() as u32)
        .collect()
}

/// Hits so far, against the sum of the chances taken.
pub fn hit_curves(review: Review, shooter: Seat) -> Curves {
    let grades = review.grades();
    let reports = reports_of(&review.game.read_value().record, shooter);
    let hits = reports.iter().take(grades.len()).map(|report| u32::from(report.is_hit()) * ONE_HIT);
    let expected = running_total(grades.iter().map(|grade| grade.played.per_mille));
    let all_hits = ShipKind::ALL.iter().map(|kind| u32::from(kind.size()) * ONE_HIT).sum();
    let top = expected.last().copied().unwrap_or(0).max(all_hits);
    Curves { main: running_total(hits), dashed: expected, level: 0, top }
}

fn running_total(values: impl Iterator<Item = u32>) -> Vec<u32> {
    let totals = values.scan(0, |total, value| {
        *total += value;
        Some(*total)
    });
    std::iter::once(0).chain(totals).collect()
}
