//! The learned estimate and move order. `docs/algorithms-ultimate.md` has its plan.
#![cfg_attr(not(feature = "bench"), allow(unreachable_pub, reason = "the trainer uses them"))]

use std::sync::OnceLock;

use wide::i16x8;

use super::Rules;
use super::board::{Board, completions, has_line};
use super::game::FULL;
use crate::lines::network::{COARSE, FINE, Weights, clipped, dot};
use crate::lines::ones;
use crate::weights;

/// How many numbers describe the position as one side sees it.
pub const WIDTH: usize = 96;
/// The most that a number counts for, before it is squared.
pub const MOST_ACTIVE: i16 = 2 * COARSE as i16;
/// How many things can be true of one side in one small board: see [`facts`].
pub(super) const FACTS: usize = 22;
/// How many cases there are of where the next move must go: see [`situation`].
pub(super) const SITUATIONS: usize = 10 * 4;
/// The rows of the first layer: each side's facts in each small board, then each situation as the
/// mover and as the waiter see it, then each tie rule.
pub const INPUTS: usize = 2 * 9 * FACTS + 2 * SITUATIONS + 2;
/// The rows of the last layer: each cell as a move, then the value under each tie rule.
pub const OUTPUTS: usize = 81 + 2;

/// The square of a number loses so many bits, so that many can be added up.
const SQUARE_SHIFT: i32 = 4;

pub(super) type Numbers = [i16x8; WIDTH / 8];

/// The weights.
pub struct Network {
    pub(super) inputs: Vec<Numbers>,
    /// The weights for the mover's numbers and for the waiter's, and a bias.
    outputs: Vec<([Numbers; 2], i16)>,
}

/// What is true of a side in a small board, a bit each: its nine tokens; the nine places where it would
/// win the board; whether there is one; whether it has won; whether it never can; whether nobody may play.
#[inline]
pub(super) fn facts(own: u16, other: u16) -> u32 {
    let free = FULL & !(own | other);
    let (captures, is_hopeless) = (completions(own) & free, !has_line(own | free));
    let tokens = if free == 0 { 0 } else { own };
    let flags = u32::from(captures != 0)
        | u32::from(has_line(own)) << 1
        | u32::from(is_hopeless) << 2
        | u32::from(free == 0) << 3;
    u32::from(tokens) | u32::from(captures) << 9 | flags << 18
}

/// The first layer's row for a fact about the viewer's own side, or about the other.
#[inline]
pub(super) fn fact_row(is_own: bool, small: usize, fact: usize) -> usize {
    (usize::from(is_own) * 9 + small) * FACTS + fact
}

/// The rows, for the mover and the waiter, that say which small board is to be played in, or that any
/// may be, and who could win one of those in a move.
#[inline]
pub(super) fn situation(board: &Board) -> [usize; 2] {
    let small =
        if board.playable.is_power_of_two() { board.playable.trailing_zeros() as usize } else { 9 };
    let can_capture =
        |side| usize::from(ones(board.playable).any(|small| board.captures(side, small) != 0));
    let [mover, waiter] = board.sides();
    let captors = 2 * can_capture(mover) + can_capture(waiter);
    [situation_row(true, small, captors), situation_row(false, small, captors)]
}

#[inline]
pub(super) fn situation_row(is_mover: bool, small: usize, captors: usize) -> usize {
    2 * 9 * FACTS + usize::from(is_mover) * SITUATIONS + 4 * small + captors
}

pub(super) fn rule_row(rules: Rules) -> usize {
    INPUTS - 2 + usize::from(rules == Rules::Majority)
}

pub(super) fn value_row(rules: Rules) -> usize {
    OUTPUTS - 2 + usize::from(rules == Rules::Majority)
}

impl Network {
    /// Reads what the trainer writes.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let weights = &mut Weights::new(bytes);
        Self {
            inputs: (0..INPUTS).map(|_| weights.row()).collect(),
            outputs: (0..OUTPUTS)
                .map(|_| ([weights.row(), weights.row()], weights.one()))
                .collect(),
        }
    }

    pub(super) fn trained() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Self::from_bytes(weights::ULTIMATE.bytes()))
    }

    /// The mover's numbers and the waiter's, from each side's sum of facts.
    #[inline]
    pub(super) fn overview(&self, board: &Board, sums: &[Numbers; 2]) -> [Numbers; 2] {
        let (sides, rows) = (board.sides(), situation(board));
        let mut overview = [Numbers::default(); 2];
        for (half, numbers) in overview.iter_mut().enumerate() {
            let (sums, row) = (&sums[sides[half]], &self.inputs[rows[half]]);
            for (at, number) in numbers.iter_mut().enumerate() {
                let active = clipped(sums[at] + row[at], MOST_ACTIVE);
                *number = (active * active) >> SQUARE_SHIFT;
            }
        }
        overview
    }

    /// One output, as log-odds.
    #[inline]
    pub(super) fn output(&self, overview: &[Numbers; 2], row: usize) -> f32 {
        const ONE: i32 = (COARSE * COARSE) >> SQUARE_SHIFT;
        let (weights, bias) = &self.outputs[row];
        let sum = dot(overview.as_flattened(), weights.as_flattened()) + i32::from(*bias) * ONE;
        sum as f32 * (1.0 / (ONE * FINE) as f32)
    }
}
