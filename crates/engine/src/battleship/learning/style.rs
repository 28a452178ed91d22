//! The ways in which people choose a place for each ship.

use super::history::PastFleet;
use crate::battleship::ShipKind;
use crate::battleship::cells::{AREA, Cells};
use crate::battleship::layouts::{Berth, BySlot, Evidence, SHIPS};

/// A taste in berths. A number says how many times likelier it makes a berth that suits it.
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
    SameBerths(f32),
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
    (Style::SameBerths(25.0), 0.03),
    (Style::SameBerths(300.0), 0.03),
];

impl Style {
    /// Whether its weights depend on the earlier fleets.
    pub(super) fn is_learned(self) -> bool {
        matches!(self, Self::SameWaters | Self::SameBerths(_))
    }

    /// The chance that each ship, if alone, would take each berth of an empty grid.
    pub(super) fn weights(self, empty: &Evidence, earlier: &[PastFleet]) -> BySlot {
        let mut weights = [[0.0; 2 * AREA]; SHIPS];
        let fondness = if self == Self::SameWaters { fondness(earlier) } else { [1.0; AREA] };
        for (ship, (weights, berths)) in weights.iter_mut().zip(&empty.berths).enumerate() {
            for berth in berths {
                weights[berth.slot()] = self.weight(berth, &fondness);
            }
            if let Self::SameBerths(each_time) = self {
                let size = usize::from(ShipKind::ALL[ship].size());
                let alike =
                    earlier.iter().flat_map(|fleet| &fleet.0).filter(|it| it.body.len() == size);
                alike.for_each(|berth| weights[berth.slot()] += each_time);
            }
            let scale = 1.0 / weights.iter().sum::<f32>();
            weights.iter_mut().for_each(|weight| *weight *= scale);
        }
        weights
    }

    fn weight(self, berth: &Berth, fondness: &[f32; AREA]) -> f32 {
        let rim = berth.body & Cells::RIM;
        match self {
            Self::Rim(times) if !rim.is_empty() => times,
            Self::Inland(times) if rim.is_empty() => times,
            Self::AlongRim(times) => rim.indices().map(|_| times).product(),
            Self::Across(times) if berth.is_across() => times,
            Self::Down(times) if !berth.is_across() => times,
            Self::SameWaters => {
                let mean = berth.body.indices().map(|cell| fondness[cell]).sum::<f32>()
                    / berth.body.len() as f32;
                mean * mean
            }
            _ => 1.0,
        }
    }
}

/// How much each cell has been used, with some credit for ships beside it.
fn fondness(earlier: &[PastFleet]) -> [f32; AREA] {
    let mut fondness = [1.0; AREA];
    for cells in earlier.iter().map(PastFleet::cells) {
        cells.indices().for_each(|cell| fondness[cell] += 0.7);
        cells.with_margin().indices().for_each(|cell| fondness[cell] += 0.3);
    }
    fondness
}
