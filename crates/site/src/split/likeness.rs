//! Orders functions so that like follows like.
//!
//! Gzip finds repeats only within the last 32 KB, and Rust's generics leave many near-copies of one
//! function scattered through the file.

use std::collections::{BTreeSet, HashMap};

/// Bodies are compared by the runs of this many bytes that they share.
const RUN: usize = 5;
/// A run that is in more functions than this will be within reach wherever it goes.
const COMMON: usize = 200;
/// How much of its likeness to earlier functions a candidate keeps at each step.
const MEMORY: f32 = 0.9;

/// Greedily takes next the body that has most in common with those just taken.
pub(super) fn arrange(bodies: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<BTreeSet<&[u8]>> =
        bodies.iter().map(|body| body.windows(RUN).collect()).collect();
    let mut holders: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (body, runs) in runs.iter().enumerate() {
        runs.iter().for_each(|run| holders.entry(run).or_default().push(body));
    }
    let mut likeness = vec![0.0_f32; bodies.len()];
    let mut waiting: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::with_capacity(bodies.len());
    while !waiting.is_empty() {
        let mut best = (0, 0.0);
        for (place, &body) in waiting.iter().enumerate() {
            if likeness[body] > best.1 {
                best = (place, likeness[body]);
            }
            likeness[body] *= MEMORY;
        }
        let taken = waiting.remove(best.0);
        order.push(taken);
        for holders in runs[taken].iter().map(|run| &holders[run]).filter(|all| all.len() < COMMON)
        {
            holders.iter().for_each(|&body| likeness[body] += 1.0 / runs[body].len() as f32);
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_copies_end_up_together_and_nothing_is_lost() {
        let bodies = ["the quick brown fox", "0123456789", "", "the quick brown dog", "01234567xx"];
        assert_eq!(arrange(&bodies.map(str::as_bytes)), [0, 3, 1, 4, 2]);
    }
}
