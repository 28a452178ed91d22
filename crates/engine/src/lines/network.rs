//! The arithmetic that the learned estimates share, in SIMD registers. It is in whole numbers, or in
//! floats added in a fixed order, so every platform gets the same result.
#![cfg_attr(not(feature = "bench"), allow(unreachable_pub, reason = "the trainer uses them"))]

use std::array::from_fn;

use wide::{f32x4, i16x8, i32x4};

/// A first layer's weights and sums count in these parts of one.
pub const COARSE: i32 = 64;
/// Those of the later layers.
pub const FINE: i32 = 512;

/// Reads a file of weights, each a little-endian `i16`, in the order that a network asks for them.
pub(crate) struct Weights<'a>(std::slice::ChunksExact<'a, u8>);

impl<'a> Weights<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes.chunks_exact(2))
    }

    pub(crate) fn one(&mut self) -> i16 {
        let pair = self.0.next().expect("the file holds every weight");
        i16::from_le_bytes([pair[0], pair[1]])
    }

    pub(crate) fn row<const N: usize>(&mut self) -> [i16x8; N] {
        from_fn(|_| i16x8::new(from_fn(|_| self.one())))
    }

    /// A row of a later layer, as plain numbers.
    pub(crate) fn floats<const N: usize>(&mut self) -> [f32x4; N] {
        from_fn(|_| f32x4::new(from_fn(|_| f32::from(self.one()) / FINE as f32)))
    }
}

#[inline(always)]
pub(crate) fn dot(values: &[i16x8], weights: &[i16x8]) -> i32 {
    let mut sums = i32x4::ZERO;
    for (&values, &weights) in values.iter().zip(weights) {
        sums += values.dot(weights);
    }
    sums.reduce_add()
}

/// Each number, or the nearest to it from 0 to `most`.
#[inline(always)]
pub(crate) fn clipped(numbers: i16x8, most: i16) -> i16x8 {
    numbers.max(i16x8::ZERO).min(i16x8::splat(most))
}

/// A layer's sums: the first row of `weights` is its biases, and each other row belongs to an input.
#[inline]
pub(crate) fn layer<const N: usize>(inputs: &[f32], weights: &[[f32x4; N]]) -> [f32x4; N] {
    let mut sums = weights[0];
    for (&input, row) in inputs.iter().zip(&weights[1..]) {
        for at in 0..N {
            sums[at] += row[at] * input;
        }
    }
    sums
}
