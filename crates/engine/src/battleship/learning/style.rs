//! The ways in which people choose a place for each ship.

use super::history::PastFleet;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::{BySlot, Evidence, Placement};
use crate::battleship::ship::KINDS;

/// A taste in placements. A number says how many times likelier it makes a placement that suits it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Even,
    /// Touching the rim.
    Rim(f32),
    /// For each cell on the rim, so lying along it most of all.
    AlongRim(f32),
    /// Not touching the rim.
    Inland(f32),
    Across(f32),
    Down(f32),
    /// Over the cells that their ships have often covered.
    SameWaters,
    /// Just where a ship of that length has lain, for each time that it has.
    SamePlacements(f32),
}

/// Each style, with how likely a stranger is to have it.
pub(super) const STYLES: [(Style, f64); 11] = [
    (Style::Even, 0.66),
    (Style::Rim(3.0), 0.03),
    (Style::Rim(300.0), 0.04),
    (Style::AlongRim(1.4), 0.05),
    (Style::AlongRim(3.0), 0.02),
    (Style::Inland(20.0), 0.03),
    (Style::Across(10.0), 0.02),
    (Style::Down(10.0), 0.02),
    (Style::SameWaters, 0.07),
    (Style::SamePlacements(25.0), 0.03),
    (Style::SamePlacements(300.0), 0.03),
];

impl Style {
    /// Whether its weights depend on the earlier fleets.
    pub(super) fn is_learned(self) -> bool {
        matches!(self, Self::SameWaters | Self::SamePlacements(_))
    }

    /// The chance that each ship, if alone, would take each placement of an empty grid.
    pub(super) fn weights(self, empty: &Evidence, earlier: &[PastFleet]) -> BySlot {
        let mut weights = [[0.0; 2 * AREA]; KINDS];
        let usage = if self == Self::SameWaters { usage(earlier) } else { [1.0; AREA] };
        for (kind, placements) in empty.ships.kinds().zip(&empty.placements) {
            let weights = &mut weights[kind as usize];
            for placement in placements {
                weights[placement.slot()] = self.weight(placement, &usage);
            }
            if let Self::SamePlacements(each_time) = self {
                let size = usize::from(kind.size());
                let alike =
                    earlier.iter().flat_map(|fleet| &fleet.0).filter(|it| it.body.len() == size);
                alike.for_each(|placement| weights[placement.slot()] += each_time);
            }
            let scale = 1.0 / weights.iter().sum::<f32>();
            weights.iter_mut().for_each(|weight| *weight *= scale);
        }
        weights
    }

    fn weight(self, placement: &Placement, usage: &[f32; AREA]) -> f32 {
        let rim = placement.body & Cells::RIM;
        match self {
            Self::Rim(times) if !rim.is_empty() => times,
            Self::Inland(times) if rim.is_empty() => times,
            Self::AlongRim(times) => rim.indices().map(|_| times).product(),
            Self::Across(times) if placement.is_across() => times,
            Self::Down(times) if !placement.is_across() => times,
            Self::SameWaters => {
                let mean = placement.body.indices().map(|cell| usage[cell]).sum::<f32>()
                    / placement.body.len() as f32;
                mean * mean
            }
            Self::Even
            | Self::Rim(_)
            | Self::Inland(_)
            | Self::Across(_)
            | Self::Down(_)
            | Self::SamePlacements(_) => 1.0,
        }
    }
}

/// How much each cell has been used, with some credit for ships beside it.
fn usage(earlier: &[PastFleet]) -> [f32; AREA] {
    let mut usage = [1.0; AREA];
    for cells in earlier.iter().map(PastFleet::cells) {
        cells.indices().for_each(|cell| usage[cell] += 0.7);
        cells.with_margin().indices().for_each(|cell| usage[cell] += 0.3);
    }
    usage
}
