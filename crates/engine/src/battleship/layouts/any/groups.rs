//! What is left to lay, with ships that nothing tells apart taken together.

use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::{BySlot, Evidence, Placement, Slots};
use crate::battleship::ship::KINDS;

/// How much likelier a lone ship's slot is for each hit that it would explain.
const PER_HIT: f64 = 30.0;

/// Ships of one kind that have the same slots open to them.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub kind: ShipKind,
    pub count: u8,
    slots: Slots,
}

pub(super) struct Groups {
    /// Longest first.
    pub groups: Vec<Group>,
    /// Each ship that has only one slot left, as most sunk ones do.
    pub pinned: Vec<(ShipKind, usize)>,
    /// The cells that those leave to the groups.
    pub free: Cells,
    /// The cells that ships must cover.
    pub hits: Cells,
    pub touching: bool,
}

/// What the layouts weigh in all, and those with a ship of each kind in each slot.
pub(super) struct Tally<T> {
    pub total: T,
    pub by_slot: BySlot<T>,
}

impl Tally<f64> {
    pub(super) fn shares(&self) -> Option<BySlot<f64>> {
        (self.total > 0.0).then(|| self.by_slot.map(|slots| slots.map(|it| it / self.total)))
    }
}

impl Group {
    #[inline]
    pub(super) fn slots_within(&self, free: Cells) -> Slots {
        self.slots & Slots::within(free, self.kind)
    }
}

impl Groups {
    /// `None` if it is plain that no layout covers the hits.
    pub(super) fn new(evidence: &Evidence, hits: Cells) -> Option<Self> {
        let (mut groups, mut pinned) = (Vec::<Group>::new(), Vec::new());
        for (kind, placements) in evidence.ships.kinds().zip(&evidence.placements) {
            // So a hit that is no longer free has been covered, and not merely touched.
            let allowed = placements.iter().filter(|it| !(it.claim - it.body).meets(hits));
            let slots = allowed.map(Placement::slot).collect();
            match groups.last_mut() {
                Some(last) if (last.kind, last.slots) == (kind, slots) => last.count += 1,
                _ => groups.push(Group { kind, count: 1, slots }),
            }
        }
        let (touching, mut free) = (evidence.touching, Cells::ALL);
        for group in groups.extract_if(.., |group| group.count == 1 && group.slots.len() == 1) {
            let slot = group.slots_within(free).iter().next()?;
            free = free - Placement::body_in(group.kind, slot).claim(touching);
            pinned.push((group.kind, slot));
        }
        let has_room = groups.iter().all(|group| !group.slots_within(free).is_empty());
        has_room.then_some(Self { groups, pinned, free, hits, touching })
    }

    /// What a ship in a slot denies to the others.
    #[inline]
    pub(super) fn claim(&self, kind: ShipKind, slot: usize) -> Cells {
        Placement::body_in(kind, slot).claim(self.touching)
    }

    /// The slots' shares if each ship were alone, for a fleet so crowded that all else fails.
    pub(super) fn each_alone(&self) -> BySlot<f64> {
        let mut shares = [[0.0; 2 * AREA]; KINDS];
        self.pinned.iter().for_each(|&(kind, slot)| shares[kind as usize][slot] = 1.0);
        for group in &self.groups {
            let slots = group.slots_within(self.free);
            let weight = |slot| -> f64 {
                let explained = Placement::body_in(group.kind, slot) & self.hits;
                explained.indices().map(|_| PER_HIT).product()
            };
            let each = f64::from(group.count) / slots.iter().map(weight).sum::<f64>();
            slots.iter().for_each(|slot| shares[group.kind as usize][slot] += each * weight(slot));
        }
        shares
    }
}
