//! The search for ships that have not been hit, seen as a problem of covering their placements.

use crate::battleship::cells::{AREA, SIDE};

/// A number for each cell, in reading order.
pub(super) type ByCell = [f32; AREA];

/// Keeps divisions finite where nothing is left to find.
pub(super) const TINY: f32 = 1e-12;
/// How far a ship can reach beyond its origin, in reading order.
const OVERHANG: usize = 4 * SIDE;

/// The unhit ships of one length.
pub(super) struct UnhitShips {
    length: usize,
    /// The chance of each placement by its origin: across, then down.
    placements: [ByCell; 2],
    /// The chance that each cell holds such a ship.
    pub heat: ByCell,
    /// The most heat in any cell.
    pub peak: f32,
    /// How many such ships are expected to be unhit.
    pub count: f32,
}

impl UnhitShips {
    pub(super) fn new(length: usize, ships: &[[f32; 2 * AREA]]) -> Self {
        let mut placements = [[0.0; AREA]; 2];
        for ship in ships {
            placements
                .as_flattened_mut()
                .iter_mut()
                .zip(ship)
                .for_each(|(sum, chance)| *sum += chance);
        }
        let heat = spread(length, &placements);
        Self { length, placements, heat, peak: peak(&heat), count: sum(&heat) / length as f32 }
    }

    /// About what share of the grid must still be searched for these ships.
    pub(super) fn area(&self) -> f32 {
        let roots = sum(&self.heat.map(f32::sqrt));
        roots * roots / (self.length * AREA) as f32
    }

    /// Has each placement hand its chance to its own cells, in proportion to the square of their
    /// standing, and gives what each cell collects.
    ///
    /// Repeating this gathers the chances on a few cells that between them meet every placement,
    /// which is what a whole search has to do.
    pub(super) fn vote(&self, standing: &ByCell) -> ByCell {
        if self.count == 0.0 {
            return [0.0; AREA];
        }
        let (scale, mut pull) = (1.0 / peak(standing), [0.0; AREA + OVERHANG]);
        for (pull, standing) in pull.iter_mut().zip(standing) {
            *pull = (standing * scale) * (standing * scale) + TINY;
        }
        let mut rates = self.placements;
        for (rates, step) in rates.iter_mut().zip([1, SIDE]) {
            let mut pulls = [TINY; AREA];
            for along in 0..self.length {
                add(&mut pulls, &pull[along * step..][..AREA]);
            }
            rates.iter_mut().zip(pulls).for_each(|(rate, pulls)| *rate /= pulls);
        }
        let mut votes = spread(self.length, &rates);
        votes.iter_mut().zip(pull).for_each(|(votes, pull)| *votes *= pull);
        votes
    }
}

/// Adds each placement's number to all its cells.
fn spread(length: usize, placements: &[ByCell; 2]) -> ByCell {
    let mut cells = [0.0; AREA];
    for (placements, step) in placements.iter().zip([1, SIDE]) {
        let mut padded = [0.0; OVERHANG + AREA];
        padded[OVERHANG..].copy_from_slice(placements);
        for along in 0..length {
            add(&mut cells, &padded[OVERHANG - along * step..][..AREA]);
        }
    }
    cells
}

fn add(sums: &mut ByCell, terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}

/// Folds four cells abreast, which processors can do at once.
fn fold(values: &ByCell, start: f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let mut lanes = [start; 4];
    for four in values.chunks_exact(4) {
        lanes = std::array::from_fn(|lane| join(lanes[lane], four[lane]));
    }
    lanes.into_iter().fold(start, join)
}

/// The greatest number, but never zero.
pub(super) fn peak(values: &ByCell) -> f32 {
    fold(values, TINY, |most, next| if next > most { next } else { most })
}

pub(super) fn sum(values: &ByCell) -> f32 {
    fold(values, 0.0, |sum, next| sum + next)
}

/// Every `period`th diagonal meets every ship of that length. This compares the choices of them.
pub(super) struct Diagonals<const PERIOD: usize> {
    /// For each slant and offset, how thinly the heat is spread, and how tightly it is gathered.
    spreads: [[f32; PERIOD]; 2],
    gathers: [[f32; PERIOD]; 2],
    /// How many more votes each cell wins than its even share, with a margin of zeros.
    leads: [[f32; SIDE + 2 * NEAR]; SIDE + 2 * NEAR],
}

/// How many cells away a pattern of earlier shots is still worth continuing.
const NEAR: usize = 3;

impl<const PERIOD: usize> Diagonals<PERIOD> {
    pub(super) fn new(unhit: &UnhitShips, votes: &ByCell) -> Self {
        let zeros = [[0.0; PERIOD]; 2];
        let mut all = Self { spreads: zeros, gathers: zeros, leads: Default::default() };
        let scale = 1.0 / unhit.peak;
        for cell in (0..AREA).filter(|&cell| unhit.heat[cell] > 0.0) {
            let heat = unhit.heat[cell] * scale;
            for (slant, offset) in Self::offsets(cell).into_iter().enumerate() {
                all.spreads[slant][offset] += heat.sqrt();
                all.gathers[slant][offset] += heat * heat;
            }
            all.leads[cell / SIDE + NEAR][cell % SIDE + NEAR] =
                votes[cell] * scale - heat / PERIOD as f32;
        }
        all
    }

    fn offsets(cell: usize) -> [usize; 2] {
        let (row, column) = (cell / SIDE, cell % SIDE);
        [(row + column) % PERIOD, (row + PERIOD * SIDE - column) % PERIOD]
    }

    /// How the better diagonals through a cell compare with the average: by two measures over the
    /// whole grid, and by the votes nearby.
    pub(super) fn merits(&self, cell: usize) -> [f32; 3] {
        let mut best = [f32::MIN; 3];
        // A chequerboard is the same at either slant.
        for (slant, offset) in Self::offsets(cell).into_iter().enumerate().take(PERIOD - 1) {
            let lead =
                |all: [f32; PERIOD]| all[offset] - all.into_iter().sum::<f32>() / PERIOD as f32;
            let mut nearby = 0.0;
            for (down, row) in self.leads[cell / SIDE..][..=2 * NEAR].iter().enumerate() {
                let first = if slant == 0 { (2 * NEAR - down) % PERIOD } else { down % PERIOD };
                nearby += row[cell % SIDE..][first..=2 * NEAR].iter().step_by(PERIOD).sum::<f32>();
            }
            let merits = [-lead(self.spreads[slant]), lead(self.gathers[slant]), nearby];
            best = std::array::from_fn(|index| best[index].max(merits[index]));
        }
        best
    }
}
