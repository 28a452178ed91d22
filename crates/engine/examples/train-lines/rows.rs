//! Arithmetic on rows of floats, eight at a time.

use std::array::from_fn;

use wide::f32x8;

#[inline(always)]
pub(crate) fn load<const N: usize>(row: &[f32]) -> [f32x8; N] {
    let (eights, _) = row[..8 * N].as_chunks();
    from_fn(|at| f32x8::new(eights[at]))
}

#[inline(always)]
pub(crate) fn add_into(sums: &mut [f32], row: &[f32x8]) {
    for (sums, &eight) in sums.as_chunks_mut().0.iter_mut().zip(row) {
        *sums = (f32x8::new(*sums) + eight).to_array();
    }
}

#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, row: &[f32; N]) {
    for (sums, &eight) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        *sums = (f32x8::new(*sums) + f32x8::new(eight) * factor).to_array();
    }
}

#[inline(always)]
pub(crate) fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let pairs = one.as_chunks().0.iter().zip(other.as_chunks().0);
    pairs
        .fold(f32x8::ZERO, |sums, (&one, &other)| sums + f32x8::new(one) * f32x8::new(other))
        .reduce_add()
}
