//! The computer's ways of shooting.

mod casual;
pub(super) mod clever;
#[cfg(feature = "bench")]
pub(super) mod density;

use super::cells::Cells;
use super::layouts::Evidence;
use super::learning::Belief;
use crate::chance::Chance;
use crate::protocol::Level;

/// Chooses `count` untried cells, of which there must be that many, before hearing of any.
///
/// Only Clever asks for the belief.
pub(super) fn aim(
    level: Level,
    evidence: &Evidence,
    belief: &dyn Fn() -> Belief,
    count: usize,
    seed: u64,
) -> Vec<usize> {
    let chance = &mut chance_for(seed, evidence);
    match level {
        Level::Hopeless => salvo(evidence, count, &mut |open| any_of(open, chance)),
        Level::Easy => salvo(evidence, count, &mut |open| casual::EASY.aim(evidence, open, chance)),
        Level::Medium => {
            salvo(evidence, count, &mut |open| casual::MEDIUM.aim(evidence, open, chance))
        }
        Level::Clever => {
            let mut belief = belief();
            salvo(evidence, count, &mut |open| {
                clever::aim(&mut belief, evidence, open, Some(chance))
            })
        }
    }
}

/// Clever's choice without history or chance.
pub(super) fn hint(evidence: &Evidence, count: usize) -> Vec<usize> {
    let mut belief = Belief::plain(evidence);
    salvo(evidence, count, &mut |open| clever::aim(&mut belief, evidence, open, None))
}

/// Differs from shot to shot even if the asker keeps one seed for a whole game, and from the
/// chance that draws a fleet with that seed.
pub(super) fn chance_for(seed: u64, evidence: &Evidence) -> Chance {
    Chance::new(Chance::new(seed).bits() ^ evidence.untried.len() as u64)
}

/// Asks for one cell at a time from those still open. A shooter has none to offer once it has
/// aimed at every cell that it has any hope of, and then the rest will do.
fn salvo(
    evidence: &Evidence,
    count: usize,
    next: &mut dyn FnMut(Cells) -> Option<usize>,
) -> Vec<usize> {
    let mut open = evidence.untried;
    let shots = std::iter::from_fn(|| {
        let cell = next(open)
            .or_else(|| open.indices().find(|&cell| evidence.could_hold_ship(cell)))
            .or(open.first())?;
        open = open - Cells::one(cell);
        Some(cell)
    });
    shots.take(count).collect()
}

fn any_of(cells: Cells, chance: &mut Chance) -> Option<usize> {
    cells.indices().nth(chance.below(cells.len()))
}
