//! What the coach makes of one seat's shots as a whole.

use leptos::prelude::*;
use quadrille_engine::battleship::Turns;
use quadrille_engine::protocol::Grade;
use quadrille_engine::{Record, Seat};
use quadrille_table::Controller;

use super::par::{Par, ParTile};
use super::{house_rules, reports_of};
use crate::components::review::{Curve, Curves, TurningPoint};
use crate::components::ui::Tile;
use crate::store::Review;
use crate::words::{decimal, percent, t};

/// Chances are in thousandths.
const ONE_HIT: u32 = 1000;

/// Shown once every shot has its grade. A seat that fired none has no findings.
#[component]
pub fn ShotFindings(review: Review, shooter: Seat, turning_point: Option<usize>) -> impl IntoView {
    let (game, grades) = (review.game.get_value(), untrack(|| review.grades()).unwrap_or_default());
    if grades.is_empty() {
        return None;
    }
    let rules = house_rules(game.variant());
    let fleet = game.record.setup().secret(shooter.other()).finish_under(rules).ok();
    let salvos =
        if rules.turns == Turns::Salvo { salvo_sizes(&game.record, shooter) } else { Vec::new() };
    let salvos_fired = (!salvos.is_empty()).then(|| t!("findings-salvos", salvos = salvos.len()));
    let par = fleet.map(|fleet| Par::new(fleet, salvos, true.into()));

    let hits = game.record.hits(shooter).unwrap_or(0) as u32 * ONE_HIT;
    let expected: u32 = grades.iter().map(|grade| grade.played.per_mille).sum();
    let on_offer: u32 = grades.iter().map(|grade| grade.best.per_mille).sum();
    let skill = t!("percent", percent = percent(expected * 1000 / on_offer.max(1)));
    let sign = if hits >= expected { "+" } else { "−" };
    let luck = sign.to_owned() + &decimal(f64::from(expected.abs_diff(hits)) / f64::from(ONE_HIT));
    // A person's fleet may well be a random one, so only Clever's is known to be hidden with care.
    let was_well_hidden = hits < expected && game.players[shooter.other()] == Controller::CLEVER;
    let was_only_luck =
        review.loser() == Some(shooter) && turning_point.is_none() && !game.was_cut_short();
    Some(view! {
        <div class="tiles">
            <Tile label=t!("skill") figure=skill note=t!("skill-note") />
            <Tile label=t!("luck") figure=luck note=t!("luck-note") />
            {par.map(|par| view! { <ParTile par /> })}
        </div>
        {salvos_fired.map(|words| view! { <p class="muted">{words}</p> })}
        {was_well_hidden.then(|| view! { <p class="muted">{t!("findings-hidden-on-purpose")}</p> })}
        {was_only_luck.then(|| view! { <p>{t!("findings-lost-to-luck")}</p> })}
        {turning_point.map(|step| view! { <TurningPoint review step /> })}
    })
}

/// The shot that passed up the most, and the earliest of equals.
pub fn costliest_step(grades: &[Grade]) -> Option<usize> {
    let cost = |&index: &usize| {
        grades[index].best.per_mille.saturating_sub(grades[index].played.per_mille)
    };
    Some((0..grades.len()).rev().max_by_key(cost).filter(|index| cost(index) > 0)? + 1)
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

/// The words for the top and the bottom of a graph of hits.
pub fn hit_ends(curves: &Curves) -> [String; 2] {
    [(curves.top + ONE_HIT / 2) / ONE_HIT, 0].map(|hits| t!("hit-count", hits = hits))
}

/// Hits so far, against the sum of the chances taken.
pub fn hit_curves(review: Review, shooter: Seat) -> Curves {
    let grades = review.grades().unwrap_or_default();
    let reports = reports_of(&review.game.read_value().record, shooter);
    let hits = reports.iter().take(grades.len()).map(|report| u32::from(report.is_hit()) * ONE_HIT);
    let expected = running_total(grades.iter().map(|grade| grade.played.per_mille));
    let ships = house_rules(review.game.read_value().variant()).ships;
    let all_hits = ships.sizes().map(|size| u32::from(size) * ONE_HIT).sum();
    let top = expected.last().map_or(0, |&(_, total)| total).max(all_hits);
    Curves { main: running_total(hits), dashed: expected, level: 0, top }
}

fn running_total(values: impl Iterator<Item = u32>) -> Curve {
    let totals = values.scan(0, |total, value| {
        *total += value;
        Some(*total)
    });
    std::iter::once(0).chain(totals).enumerate().collect()
}
