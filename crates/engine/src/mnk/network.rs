//! The learned estimate and move order for five in a row. `docs/algorithms-gomoku.md` has its plan.
#![cfg_attr(not(feature = "bench"), allow(unreachable_pub, reason = "the trainer uses them"))]

use std::array::from_fn;
use std::sync::OnceLock;

use super::board::Side;
use super::line_kinds::LINE_KINDS;
use crate::weights;
use wide::{f32x4, i16x8};

use crate::lines::network::{COARSE, FINE, Weights, clipped, dot, layer};

/// How many numbers describe a cell as one side sees it.
pub const WIDTH: usize = 16;
/// How many kinds of threat the network is told of, for each side.
pub const THREATS: usize = 5;
/// How many numbers sum up a position.
pub const HIDDEN: usize = 32;
/// The most that a cell's number counts for, so that the total of 15×15 cells fits sixteen bits.
/// On larger boards it does too, since most cells are far below this.
pub const MOST_ACTIVE: i16 = 255;
/// The totals are divided by this, to be about as large as the other inputs.
pub const TOTAL_SCALE: f32 = 16.0;
/// How many numbers the summary is worked out from.
pub const INPUTS: usize = 2 * (WIDTH + THREATS);

const HALF: usize = WIDTH / 8;

/// A cell's numbers, or their totals: the first side's, then the second's.
pub(super) type Numbers = [i16x8; 2 * HALF];
pub(super) type Overview = [f32x4; HIDDEN / 4];

/// The weights.
pub struct Network {
    /// What a kind of line adds to a cell for the side whose line it is, and for the other.
    lines: Vec<Numbers>,
    hidden: Vec<Overview>,
    value_biases: [f32x4; 1],
    value: Overview,
    /// Gives the weights by which this position's cells are rated as moves.
    taste: Vec<[f32x4; WIDTH / 2]>,
}

impl Network {
    /// Reads what the trainer writes.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weights = &mut Weights::new(bytes);
        Self {
            lines: (0..LINE_KINDS).map(|_| weights.row()).collect(),
            hidden: (0..=INPUTS).map(|_| weights.floats()).collect(),
            value_biases: weights.floats(),
            value: weights.floats(),
            taste: (0..=HIDDEN).map(|_| weights.floats()).collect(),
        }
    }

    pub(super) fn trained() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Self::from_bytes(weights::GOMOKU.bytes()))
    }

    /// What one line adds to a cell, given its kind for each side.
    #[inline(always)]
    pub(super) fn line(&self, kinds: [u16; 2]) -> Numbers {
        let (first, second) =
            (&self.lines[usize::from(kinds[0])], &self.lines[usize::from(kinds[1])]);
        from_fn(|at| first[at] + second[(at + HALF) % (2 * HALF)])
    }

    /// Sums up a position from its cells' totals and the threats that can be made, the mover's first.
    #[inline]
    pub(super) fn overview(
        &self,
        totals: &Numbers,
        mover: Side,
        threats: [[bool; THREATS]; 2],
    ) -> Overview {
        let mut inputs = [0.0; INPUTS];
        for (inputs, totals) in inputs.chunks_exact_mut(8).zip(movers_first(totals, mover)) {
            for (input, total) in inputs.iter_mut().zip(totals.to_array()) {
                *input = f32::from(total.cast_unsigned()) / (TOTAL_SCALE * COARSE as f32);
            }
        }
        for (input, &is_so) in inputs[2 * WIDTH..].iter_mut().zip(threats.as_flattened()) {
            *input = f32::from(is_so);
        }
        layer(&inputs, &self.hidden).map(|sums| sums.fast_max(f32x4::ZERO))
    }

    /// The mover's log-odds of winning.
    #[inline]
    pub(super) fn value(&self, overview: &Overview) -> f32 {
        let products = overview.iter().zip(&self.value).map(|(&inputs, &weights)| inputs * weights);
        products.fold(self.value_biases[0], |sums, product| sums + product).to_array().iter().sum()
    }

    /// The weights that [`rate_move`] needs in this position.
    #[inline]
    pub(super) fn taste(&self, overview: &Overview, mover: Side) -> Numbers {
        let taste = layer(overview.map(f32x4::to_array).as_flattened(), &self.taste);
        let taste = taste.map(|four| (four * FINE as f32).fast_trunc_int().to_array());
        let eight =
            |first: usize| i16x8::new(from_fn(|at| taste.as_flattened()[8 * first + at] as i16));
        movers_first(&from_fn(eight), mover)
    }
}

/// Doing this twice changes nothing.
#[inline(always)]
fn movers_first(numbers: &Numbers, mover: Side) -> Numbers {
    from_fn(|at| numbers[(at + mover * HALF) % (2 * HALF)])
}

#[inline(always)]
pub(super) fn activate(sums: &Numbers) -> Numbers {
    from_fn(|at| clipped(sums[at], MOST_ACTIVE))
}

/// Totals less others, but no less than nothing.
#[inline(always)]
pub(super) fn reduced(totals: &Numbers, by: &Numbers) -> Numbers {
    let less = |one: i16, other: i16| one.cast_unsigned().saturating_sub(other.cast_unsigned());
    from_fn(|at| {
        let (totals, by) = (totals[at].to_array(), by[at].to_array());
        i16x8::new(from_fn(|lane| less(totals[lane], by[lane]).cast_signed()))
    })
}

/// A cell's log-odds of being the best move.
#[inline(always)]
pub(super) fn rate_move(sums: &Numbers, taste: &Numbers) -> f32 {
    dot(&activate(sums), taste) as f32 / (COARSE * FINE) as f32
}
