//! The computer's ways of shooting.

mod casual;
pub(super) mod clever;
#[cfg(feature = "bench")]
pub(super) mod density;

use super::Report;
use super::cells::Cells;
use super::layouts::Evidence;
use super::learning::Belief;
use crate::chance::Chance;
use crate::protocol::Level;

/// Chooses `count` untried cells, of which there must be that many, before hearing of any.
///
/// Only Clever asks for the belief, and only the forgetful levels read the order of the `shots`.
pub(super) fn aim(
    level: Level,
    evidence: &Evidence,
    shots: &[Report],
    belief: &dyn Fn() -> Belief,
    count: usize,
    seed: u64,
) -> Vec<usize> {
    let chance = &mut chance_for(seed, evidence);
    let casual = match level {
        Level::Hopeless => return salvo(evidence, count, &mut |open| any_of(open, chance)),
        Level::Beginner => casual::BEGINNER,
        Level::Easy => casual::EASY,
        Level::Medium => casual::MEDIUM,
        Level::Hard => casual::HARD,
        Level::Expert => casual::EXPERT,
        Level::Master | Level::Grandmaster | Level::Clever => {
            let mut belief = belief();
            return salvo(evidence, count, &mut |open| {
                clever::aim(&mut belief, evidence, open, Some(chance))
            });
        }
    };
    let wounds = casual.wounds_in_mind(evidence, shots, count, chance);
    salvo(evidence, count, &mut |open| casual.aim(evidence, wounds, open, chance))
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
