//! Estimates what the layouts weigh by laying ships at random (sequential Monte Carlo).
//!
//! A *trial* covers the hits, and then lays the other ships, longest first, each in a slot that is
//! still open. That favours crowded layouts, so it weighs as much as the choices that it had.

use super::groups::{Group, Groups, Tally};
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::{BySlot, Slots};
use crate::battleship::ship::KINDS;
use crate::battleship::{Lineup, ShipKind};
use crate::chance::Chance;

const MOST: usize = Lineup::MOST_SHIPS;

#[derive(Clone, Copy)]
struct Trial {
    free: Cells,
    /// It is 0 once the trial has failed.
    weight: f64,
    /// How many ships of each group are still to be laid.
    left: [u8; MOST],
    /// The group and slot of the first `count` ships, of which the first `wounded` cover hits.
    laid: [(u8, u8); MOST],
    count: usize,
    wounded: usize,
}

struct Trials<'a> {
    groups: &'a Groups,
    weights: Option<&'a BySlot>,
    /// What all of each group's slots weigh.
    room: Vec<f64>,
    chance: Chance,
}

/// Without `weights`, every layout weighs 1. The same question always gets the same estimate.
pub(super) fn run(
    groups: &Groups,
    weights: Option<&BySlot>,
    size: usize,
    batches: usize,
) -> Tally<f64> {
    let open = |group: &Group| group.slots_within(groups.free);
    let seed = groups.groups.iter().map(|group| open(group).len() as u64).sum();
    let mut trials = Trials { groups, weights, room: Vec::new(), chance: Chance::new(seed) };
    trials.room = groups.groups.iter().map(|it| trials.mass(it.kind, open(it))).collect();

    let mut weight = 1.0 / (size * batches) as f64;
    groups.pinned.iter().for_each(|&(kind, slot)| weight *= trials.weight(kind, slot));
    // A group's ships are alike, so their order does not count.
    for (group, room) in groups.groups.iter().zip(&trials.room) {
        (1..=group.count).for_each(|place| weight *= room / f64::from(place));
    }
    let left = std::array::from_fn(|place| groups.groups.get(place).map_or(0, |it| it.count));
    let start =
        Trial { free: groups.free, weight, left, laid: [(0, 0); MOST], count: 0, wounded: 0 };

    let mut tally = Tally { total: 0.0, by_slot: [[0.0; 2 * AREA]; KINDS] };
    for _ in 0..batches {
        let batch = trials.finish(vec![start; size]);
        batch.iter().for_each(|trial| trials.add_up(trial, &mut tally));
    }
    groups.pinned.iter().for_each(|&(kind, slot)| tally.by_slot[kind as usize][slot] = tally.total);
    tally
}

impl Trials<'_> {
    fn weight(&self, kind: ShipKind, slot: usize) -> f64 {
        self.weights.map_or(1.0, |weights| weights[kind as usize][slot].into())
    }

    #[inline]
    fn mass(&self, kind: ShipKind, slots: Slots) -> f64 {
        match self.weights {
            None => slots.len() as f64,
            Some(_) => slots.iter().map(|slot| self.weight(kind, slot)).sum(),
        }
    }

    /// Lays a ship in the slot that lies so far into the slots' mass.
    #[inline]
    fn lay(&self, trial: &mut Trial, place: usize, slots: Slots, mut depth: f64) {
        let kind = self.groups.groups[place].kind;
        let passed = match self.weights {
            None => depth as usize,
            Some(_) => {
                let is_passed = |&slot: &usize| {
                    depth -= self.weight(kind, slot);
                    depth >= 0.0
                };
                slots.iter().take_while(is_passed).count()
            }
        };
        let slot = slots.nth(passed.min(slots.len() - 1));
        trial.free = trial.free - self.groups.claim(kind, slot);
        trial.left[place] -= 1;
        trial.laid[trial.count] = (place as u8, slot as u8);
        trial.count += 1;
    }

    /// The trials that come to a whole layout.
    fn finish(&mut self, mut batch: Vec<Trial>) -> Vec<Trial> {
        let (size, offset) = (batch.len(), self.chance.fraction());
        for (index, trial) in batch.iter_mut().enumerate() {
            // The first hit's explanations matter most, so they are dealt out evenly.
            let mut fraction = (index as f64 + offset) / size as f64;
            while let Some(hit) = (trial.free & self.groups.hits).first()
                && trial.weight > 0.0
            {
                self.cover(trial, hit, fraction);
                fraction = self.chance.fraction();
            }
        }
        for (place, group) in self.groups.groups.iter().enumerate() {
            for _ in 0..group.count {
                self.renew(&mut batch, size);
                for trial in batch.iter_mut().filter(|trial| trial.left[place] > 0) {
                    let slots = group.slots_within(trial.free);
                    let mass = self.mass(group.kind, slots);
                    trial.weight *= mass / self.room[place];
                    if mass > 0.0 {
                        let depth = self.chance.fraction() * mass;
                        self.lay(trial, place, slots, depth);
                    }
                }
            }
        }
        batch.retain(|trial| trial.weight > 0.0);
        batch
    }

    /// Lays a ship over a hit, each as often as it would lie there if it were alone.
    fn cover(&self, trial: &mut Trial, hit: usize, fraction: f64) {
        let mut options = [(Slots::default(), 0.0, 0.0); MOST];
        for (place, group) in self.groups.groups.iter().enumerate() {
            let slots = group.slots_within(trial.free) & Slots::over(hit, group.kind);
            let rate = f64::from(trial.left[place]) / self.room[place];
            options[place] = (slots, rate, rate * self.mass(group.kind, slots));
        }
        let total: f64 = options.iter().map(|&(.., odds)| odds).sum();
        trial.weight *= total;
        let (mut depth, mut chosen) = (fraction * total, None);
        for (place, &(slots, rate, odds)) in options.iter().enumerate() {
            if odds > 0.0 && depth >= 0.0 {
                chosen = Some((place, slots, depth / rate));
                depth -= odds;
            }
        }
        if let Some((place, slots, depth)) = chosen {
            self.lay(trial, place, slots, depth);
            trial.wounded += 1;
        }
    }

    /// Drops the trials that have failed. Once a few outweigh the rest, copies of those replace them.
    fn renew(&mut self, batch: &mut Vec<Trial>, size: usize) {
        batch.retain(|trial| trial.weight > 0.0);
        let total: f64 = batch.iter().map(|trial| trial.weight).sum();
        let squares: f64 = batch.iter().map(|trial| trial.weight * trial.weight).sum();
        if 2.0 * total * total >= squares * size as f64 {
            return;
        }
        let weight = total / size as f64;
        let mut due = self.chance.fraction() * weight;
        for trial in std::mem::replace(batch, Vec::with_capacity(size)) {
            due -= trial.weight;
            while due < 0.0 {
                batch.push(Trial { weight, ..trial });
                due += weight;
            }
        }
    }

    /// One unhit ship of each group stands for them all, in every slot that the others leave it.
    /// That is far steadier than counting the slots that they happened to take.
    fn add_up(&self, trial: &Trial, tally: &mut Tally<f64>) {
        let Groups { groups, free, .. } = self.groups;
        let laid = &trial.laid[..trial.count];
        // What the ships before each one leave free, and what those after it do.
        let (mut before, mut after) = ([*free; MOST + 1], Cells::ALL);
        let mut claims = [Cells::NONE; MOST];
        for (index, &(place, slot)) in laid.iter().enumerate() {
            claims[index] = self.groups.claim(groups[usize::from(place)].kind, slot.into());
            before[index + 1] = before[index] - claims[index];
        }
        tally.total += trial.weight;
        let mut standing_in = None;
        for (index, &(place, slot)) in laid.iter().enumerate().rev() {
            let group = &groups[usize::from(place)];
            let by_slot = &mut tally.by_slot[group.kind as usize];
            if index < trial.wounded {
                by_slot[usize::from(slot)] += trial.weight;
            } else if standing_in.replace(place) != Some(place) {
                let alike = laid[trial.wounded..].iter().filter(|ship| ship.0 == place).count();
                let slots = group.slots_within(before[index] & after);
                let each = trial.weight * alike as f64 / self.mass(group.kind, slots);
                slots.iter().for_each(|slot| by_slot[slot] += each * self.weight(group.kind, slot));
            }
            after = after - claims[index];
        }
    }
}
