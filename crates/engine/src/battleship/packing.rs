//! Whether a fleet fits the grid, without a search.
//!
//! Ships that fit still do when one is shortened or left out. So it is enough to know a layout of
//! each fleet that could be given no other cell.

use super::layouts::ship_in_slot;
use super::{Rules, Ship};

/// Each ship's four digits are its size, 1 if it lies downwards, its row and its column.
const FULLEST_APART: [&[u16]; 17] = [
    &[5000, 5106, 5108, 5020, 5140, 5142, 5074, 5094, 2144],
    &[5000, 5106, 5108, 5020, 5040, 5060, 5080, 2066, 2169, 2186, 2098],
    &[5000, 5106, 5108, 5020, 5040, 5060, 5080, 4066, 2086, 2189],
    &[5000, 5106, 5108, 5020, 5040, 5060, 5080, 4066, 4086],
    &[5000, 5106, 5108, 5020, 5040, 5060, 4066, 2080, 2183, 2185, 2187, 2189],
    &[5000, 5106, 5108, 5020, 5040, 5060, 4066, 4080, 2185, 2187, 2189],
    &[5000, 5106, 5108, 5020, 5040, 5060, 4167, 4169, 4080, 2185],
    &[5000, 5106, 5108, 5020, 5040, 4060, 4167, 4169, 2165, 2180, 2182, 2094],
    &[5000, 5106, 5108, 5020, 5040, 4060, 4165, 4167, 4169, 2080, 2183],
    &[5000, 5106, 5108, 5020, 5040, 4060, 4165, 4167, 4169, 4080],
    &[5000, 5106, 5020, 5040, 4108, 4160, 4162, 4164, 4166, 2058, 2078, 2098],
    &[5000, 5106, 5108, 5120, 4122, 4124, 4167, 4169, 4072, 4092, 2180],
    &[5000, 5020, 5040, 4006, 4026, 4046, 4060, 4165, 4167, 4169, 2080, 2183],
    &[5000, 5020, 5040, 4006, 4026, 4046, 4060, 4165, 4167, 4169, 4080],
    &[4000, 4105, 4107, 4109, 4020, 4040, 4056, 4160, 4162, 4164, 4076, 4096],
    &[5000, 4006, 4020, 4125, 4127, 4129, 4040, 4160, 4162, 4074, 4094, 3179],
    &[5000, 5120, 4006, 4022, 4127, 4129, 4042, 4162, 4164, 4076, 4096, 2180],
];
const FULLEST_TOUCHING: [&[u16]; 1] =
    [&[5000, 5005, 5010, 5015, 5020, 5025, 5030, 5035, 5040, 5045, 5050, 5055]];

/// One layout that obeys the rules, longest ship first, if there is any.
pub(super) fn packed(Rules { ships, touching, .. }: Rules) -> Option<Vec<Ship>> {
    let fullest: &[&[u16]] = if touching { &FULLEST_TOUCHING } else { &FULLEST_APART };
    let holds = |berths: &&&[u16]| {
        berths.len() >= ships.total()
            && ships.sizes().zip(**berths).all(|(size, berth)| u16::from(size) <= berth / 1000)
    };
    let berths = fullest.iter().find(holds)?.iter();
    let moor = |(kind, berth): (_, &u16)| ship_in_slot(kind, usize::from(berth % 1000));
    Some(ships.kinds().zip(berths).map(moor).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::layouts::Evidence;
    use crate::battleship::{Fleet, Lineup};

    fn apart(ships: Lineup) -> Rules {
        Rules { ships, ..Rules::GERMAN }
    }

    fn every_lineup() -> impl Iterator<Item = Lineup> {
        (0..13_usize.pow(5)).filter_map(|number| {
            let count = |size: u8| number / 13_usize.pow(u32::from(size) - 1) % 13;
            let sizes = (1..=5).flat_map(|size| std::iter::repeat_n(size, count(size)));
            Lineup::new(&sizes.take(13).collect::<Vec<_>>()).ok()
        })
    }

    #[test]
    fn every_known_layout_obeys_the_rules() {
        let mut fitting = [0, 0];
        for ships in every_lineup() {
            for rules in [apart(ships), Rules { ships, ..Rules::STANDARD }] {
                let fleet = packed(rules).map(|ships| Fleet::of(ships, rules));
                fitting[usize::from(rules.touching)] += usize::from(fleet.is_some());
            }
        }
        assert_eq!(fitting, [5697, 6187]);
    }

    #[test]
    #[ignore = "an exhaustive search, for when the layouts or the limits change"]
    fn no_fleet_that_is_refused_fits() {
        let refused: Vec<_> = every_lineup().filter(|&it| packed(apart(it)).is_none()).collect();
        let holds = |ships: Lineup, other: Lineup| {
            other.total() <= ships.total() && other.sizes().zip(ships.sizes()).all(|(a, b)| a <= b)
        };
        for &ships in &refused {
            if !refused.iter().any(|&other| other != ships && holds(ships, other)) {
                assert!(!Evidence::new(apart(ships)).is_possible_however_slow(), "{ships}");
            }
        }
    }
}
