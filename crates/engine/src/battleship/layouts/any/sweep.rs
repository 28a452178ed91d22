//! Counts layouts exactly, by deciding one cell at a time: the hits, then the rest in reading order.
//!
//! Many ways of beginning leave the same water to the same ships, and each such *state* is counted
//! only once.

use std::collections::HashMap;

use super::Effort;
use super::groups::{Groups, Tally};
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::Slots;
use crate::battleship::ship::KINDS;
use crate::battleship::{Lineup, ShipKind};
use crate::protocol::Odds;

/// The states from which no layout, and just one, can be reached.
const DEAD: usize = 0;
const DONE: usize = 1;

/// How many ships of each group are still to be laid.
type Left = [u8; Lineup::MOST_SHIPS];

/// The way from one state to another that is not dead, with any ship that it lays.
struct Step {
    from: u32,
    to: u32,
    laid: Option<(ShipKind, u8)>,
}

struct Sweep<'a> {
    groups: &'a Groups,
    states: HashMap<(Cells, Left), usize>,
    /// The ways to finish from each state.
    ways: Vec<u64>,
    /// Every step out of a state comes before any into it.
    steps: Vec<Step>,
    most_states: usize,
    stops_at_first: bool,
}

/// `None` if the effort does not settle it.
pub(super) fn finds_layout(groups: &Groups, effort: Effort) -> Option<bool> {
    let (sweep, start) = Sweep::run(groups, effort, true)?;
    Some(sweep.ways[start] > 0)
}

/// `None` if the effort is not enough.
pub(super) fn count(groups: &Groups, effort: Effort) -> Option<Tally<u64>> {
    let (Sweep { ways, steps, .. }, start) = Sweep::run(groups, effort, false)?;
    let mut tally = Tally { total: ways[start], by_slot: [[0; 2 * AREA]; KINDS] };
    groups.pinned.iter().for_each(|&(kind, slot)| tally.by_slot[kind as usize][slot] = tally.total);
    let mut ways_in = vec![0; ways.len()];
    ways_in[start] = 1;
    for &Step { from, to, laid } in steps.iter().rev() {
        let (arriving, to) = (ways_in[from as usize], to as usize);
        ways_in[to] += arriving;
        if let Some((kind, slot)) = laid {
            tally.by_slot[kind as usize][usize::from(slot)] += arriving * ways[to];
        }
    }
    Some(tally)
}

impl<'a> Sweep<'a> {
    fn run(groups: &'a Groups, effort: Effort, stops_at_first: bool) -> Option<(Self, usize)> {
        let mut sweep = Self {
            groups,
            states: HashMap::new(),
            ways: vec![0, 1],
            steps: Vec::new(),
            most_states: effort as usize,
            stops_at_first,
        };
        let left = std::array::from_fn(|place| groups.groups.get(place).map_or(0, |it| it.count));
        let start = sweep.visit(groups.free, left)?;
        Some((sweep, start))
    }

    /// The free cells that a ship could still cover. `None` if they are plainly too few.
    fn usable(&self, free: Cells, left: Left) -> Option<Cells> {
        let Groups { groups, hits, touching, .. } = self.groups;
        let (mut usable, mut needed) = (Cells::NONE, 0);
        for (group, count) in groups.iter().zip(left).filter(|&(_, count)| count > 0) {
            let slots = Some(group.slots_within(free)).filter(|slots| !slots.is_empty())?;
            let size = usize::from(group.kind.size());
            usable |= slots.reach(group.kind);
            needed += usize::from(count) * if *touching { size } else { 2 * (size + 1) };
        }
        let room = if *touching { usable.len() } else { usable.grown_len() };
        (needed <= room && (free & *hits).is_within(usable)).then_some(usable)
    }

    /// A state's number, once its ways are counted.
    fn visit(&mut self, free: Cells, left: Left) -> Option<usize> {
        let groups = self.groups;
        let Some(free) = self.usable(free, left) else { return Some(DEAD) };
        let Some(cell) = (free & groups.hits).first().or(free.first()) else { return Some(DONE) };
        if let Some(&state) = self.states.get(&(free, left)) {
            return Some(state);
        }
        let state = Some(self.ways.len()).filter(|&state| state < self.most_states)?;
        self.ways.push(0);
        self.states.insert((free, left), state);
        for (place, group) in groups.groups.iter().enumerate().filter(|it| left[it.0] > 0) {
            let (kind, mut others) = (group.kind, left);
            others[place] -= 1;
            for slot in (group.slots_within(free) & Slots::over(cell, kind)).iter() {
                self.step(
                    state,
                    free - groups.claim(kind, slot),
                    others,
                    Some((kind, slot as u8)),
                )?;
            }
        }
        if !groups.hits.has(cell) {
            self.step(state, free - Cells::one(cell), left, None)?;
        }
        Some(state)
    }

    fn step(
        &mut self,
        from: usize,
        free: Cells,
        left: Left,
        laid: Option<(ShipKind, u8)>,
    ) -> Option<()> {
        if self.stops_at_first && self.ways[from] > 0 {
            return Some(());
        }
        let to = self.visit(free, left)?;
        if self.ways[to] > 0 {
            self.ways[from] += self.ways[to];
            self.steps.push(Step { from: from as u32, to: to as u32, laid });
        }
        (self.ways[from] < Odds::MOST_LAYOUTS).then_some(())
    }
}
