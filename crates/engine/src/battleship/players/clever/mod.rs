//! Clever's shooting: estimate where the ships are, describe the likelier shots, and let a trained
//! network pick the one that should end the game soonest. Other fleets than the standard one have a
//! rule in its place.

#![cfg_attr(not(feature = "bench"), allow(unreachable_pub, reason = "the trainer uses them"))]

pub(crate) mod features;
pub(crate) mod network;
mod search;
mod thrift;

use features::Choice;
use network::{Network, WEIGHTS};

use crate::battleship::cells::Cells;
use crate::battleship::layouts::Evidence;
use crate::battleship::learning::Belief;
use crate::chance::Chance;

/// Written by the `train-battleship` example.
#[allow(clippy::approx_constant, reason = "any likeness to a constant is chance")]
static TRAINED: [f32; WEIGHTS] = include!("weights.txt");

/// The most that chance adds to a score, so that no two hunts are alike.
const WHIM: f32 = 1.0;

/// The best open cell that could hold a ship. Without `chance` it is always the same one.
///
/// The belief is left ready for the next shot of a salvo.
pub(super) fn aim(
    belief: &mut Belief,
    evidence: &Evidence,
    mut open: Cells,
    mut chance: Option<&mut Chance>,
) -> Option<usize> {
    loop {
        let scores = if evidence.ships.is_standard() {
            trained_scores(belief, open)
        } else {
            thrift::scores(belief, open)
        };
        let scored = scores.into_iter().map(|(score, cell)| {
            let whim = chance.as_mut().map_or(0.0, |chance| WHIM * chance.fraction() as f32);
            (score + whim, cell)
        });
        let (_, cell) = scored.reduce(|best, next| if next.0 > best.0 { next } else { best })?;
        // An estimate can give some chance to a cell that no whole layout covers.
        if evidence.could_hold_ship(cell) {
            belief.estimate.discount(cell);
            return Some(cell);
        }
        open = open - Cells::one(cell);
    }
}

fn trained_scores(belief: &Belief, open: Cells) -> Vec<(f32, usize)> {
    let Choice { position, candidates } = Choice::new(belief, open);
    let network = Network::new(&TRAINED, &position);
    candidates.iter().map(|it| (network.score(&it.features), it.cell)).collect()
}
