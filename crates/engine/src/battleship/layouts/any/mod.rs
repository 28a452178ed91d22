//! Counting and weighing the layouts of any fleet: exactly where that is quick, or else by trials.

mod groups;
mod sweep;
mod trials;

use groups::{Groups, Tally};

use super::estimate::{BySlot, Estimate, WeightedEstimate};
use super::{Evidence, Placement};
use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells};
use crate::protocol::Odds;

/// How many trials are run side by side. One such batch is enough to aim by.
const BATCH: usize = 1000;
/// How many batches estimate the odds.
const BATCHES: usize = 40;
/// So many trials tell roughly what the layouts weigh, and mostly find one if there is any.
const FEW: usize = 250;
/// Fewer layouts than this are worth a thorough try at counting them.
const COUNTABLE: f64 = 1e9;
/// An estimate is given as at least this many layouts, so that it can hold the cells' shares.
const LEAST_LAYOUTS: f64 = 1000.0;

/// How many states a sweep may visit.
#[derive(Clone, Copy)]
pub(super) enum Effort {
    Glance = 200,
    Brief = 4000,
    Thorough = 60_000,
    #[cfg(test)]
    Endless = 1 << 30,
}

pub(super) fn can_cover(evidence: &Evidence, cells: Cells, effort: Effort) -> bool {
    Groups::new(evidence, cells).is_some_and(|groups| {
        sweep::finds_layout(&groups, Effort::Glance).unwrap_or_else(|| {
            trials::run(&groups, None, FEW, 1).total > 0.0
                || sweep::finds_layout(&groups, effort).unwrap_or(true)
        })
    })
}

pub(super) fn odds(evidence: &Evidence) -> Odds {
    let Some(groups) = Groups::new(evidence, evidence.hits) else {
        return Odds { layouts: 0, cells: vec![0; AREA], estimated: false };
    };
    let is_countable = trials::run(&groups, None, FEW, 1).total < COUNTABLE;
    let effort = if is_countable { Effort::Thorough } else { Effort::Brief };
    if let Some(Tally { total: layouts, by_slot }) = sweep::count(&groups, effort) {
        return Odds { layouts, cells: by_cell(&by_slot), estimated: false };
    }
    let tally = trials::run(&groups, None, BATCH, BATCHES);
    let layouts = tally.total.clamp(LEAST_LAYOUTS, Odds::MOST_LAYOUTS as f64) as u64;
    let shares = by_cell(&tally.shares().unwrap_or_else(|| groups.each_alone()));
    // Trials cannot tell the rare from the impossible, or the nearly sure from the certain.
    let count = |(cell, share): (usize, f64)| match share {
        _ if !evidence.untried.has(cell) => u64::from(evidence.hits.has(cell)) * layouts,
        0.0 if !evidence.could_hold_ship(cell) => 0,
        0.99.. if evidence.must_hold_ship(cell) => layouts,
        _ => ((share * layouts as f64) as u64).clamp(1, layouts - 1),
    };
    Odds { layouts, cells: shares.into_iter().enumerate().map(count).collect(), estimated: true }
}

pub(super) fn weigh_evenly(evidence: &Evidence) -> WeightedEstimate {
    let Some(groups) = Groups::new(evidence, evidence.hits) else { return nothing() };
    let mut tally = trials::run(&groups, None, BATCH, 1);
    if tally.total == 0.0
        && let Some(Tally { total, by_slot }) = sweep::count(&groups, Effort::Brief)
    {
        tally = Tally { total: total as f64, by_slot: by_slot.map(|it| it.map(|it| it as f64)) };
    }
    estimate(evidence, &tally.shares().unwrap_or_else(|| groups.each_alone()), tally.total)
}

pub(super) fn weigh(evidence: &Evidence, weights: &BySlot) -> WeightedEstimate {
    let Some(groups) = Groups::new(evidence, evidence.hits) else { return nothing() };
    let tally = trials::run(&groups, Some(weights), BATCH, 1);
    tally.shares().map_or_else(nothing, |shares| estimate(evidence, &shares, tally.total))
}

pub(super) fn total_weight(evidence: &Evidence, weights: &BySlot) -> f64 {
    let groups = Groups::new(evidence, evidence.hits);
    groups.map_or(0.0, |groups| trials::run(&groups, Some(weights), FEW, 1).total)
}

fn nothing() -> WeightedEstimate {
    WeightedEstimate { estimate: Estimate::NOTHING, total: 0.0, scenarios: 0 }
}

fn estimate(evidence: &Evidence, shares: &BySlot<f64>, total: f64) -> WeightedEstimate {
    let mut estimate = Estimate::NOTHING;
    for (kind, slot, share) in used(shares) {
        let body = Placement::body_in(kind, slot);
        if body.meets(evidence.hits) {
            estimate.add_wounded(body - evidence.hits, share as f32);
        } else {
            estimate.unhit[kind as usize][slot] = share as f32;
        }
    }
    WeightedEstimate { estimate, total, scenarios: BATCH as u32 }
}

fn by_cell<T: Copy + Default + PartialEq + std::ops::AddAssign>(by_slot: &BySlot<T>) -> Vec<T> {
    let mut cells = vec![T::default(); AREA];
    for (kind, slot, amount) in used(by_slot) {
        Placement::body_in(kind, slot).indices().for_each(|cell| cells[cell] += amount);
    }
    cells
}

fn used<T: Copy + Default + PartialEq>(
    by_slot: &BySlot<T>,
) -> impl Iterator<Item = (ShipKind, usize, T)> {
    let all = ShipKind::EVERY.into_iter().zip(by_slot).flat_map(|(kind, amounts)| {
        amounts.iter().enumerate().map(move |(slot, &amount)| (kind, slot, amount))
    });
    all.filter(|&(.., amount)| amount != T::default())
}
