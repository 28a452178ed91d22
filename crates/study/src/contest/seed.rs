//! Seeds that depend on what they are for, and never on which thread got there first.

use quadrille_engine::Seat;

/// A seed, from which further independent seeds branch.
#[derive(Clone, Copy)]
pub struct Seed(u64);

impl Seed {
    /// The seed of all that one seat does in one game of a run.
    pub fn for_seat(run: u64, game: usize, seat: Seat) -> Self {
        Self(mix(run)).branch(game).branch(seat as usize)
    }

    /// The seed of the opening of one pair of games, which is no seat's.
    pub fn for_opening(run: u64, pair: usize) -> Self {
        Self(mix(run)).branch(pair).branch(Seat::BOTH.len())
    }

    /// The seed of the `index`th thing under this one.
    #[must_use]
    pub fn branch(self, index: usize) -> Self {
        Self(mix(self.0.wrapping_add(index as u64)))
    }

    /// The seed as a number that JavaScript, too, can read exactly.
    pub fn number(self) -> u64 {
        self.0 >> (u64::BITS - f64::MANTISSA_DIGITS)
    }
}

/// One step of SplitMix64.
fn mix(state: u64) -> u64 {
    let bits = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn neighbouring_runs_games_and_moves_share_no_seed() {
        let mut seen = HashSet::new();
        for run in 0..20 {
            for seed in
                (0..20).flat_map(|game| Seat::BOTH.map(|seat| Seed::for_seat(run, game, seat)))
            {
                assert!((0..20).all(|turn| seen.insert(seed.branch(turn).number())));
            }
        }
        assert!(seen.iter().all(|&number| number as f64 as u64 == number));
    }
}
