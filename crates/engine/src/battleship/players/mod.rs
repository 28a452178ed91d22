//! The computer's ways of shooting.

mod casual;
pub(super) mod density;

use super::cells::Cells;
use super::layouts::Evidence;
use crate::chance::Chance;
use crate::protocol::Level;

/// Chooses `count` untried cells, of which there must be that many, before hearing of any.
pub(super) fn aim(
    level: Level,
    evidence: &Evidence,
    count: usize,
    chance: &mut Chance,
) -> Vec<usize> {
    salvo(evidence, count, |open| match level {
        Level::Hopeless => any_of(open, chance),
        Level::Easy => casual::EASY.aim(evidence, open, chance),
        Level::Medium => casual::MEDIUM.aim(evidence, open, chance),
        Level::Clever => density::aim(evidence, open, &|_| 1.0, chance),
    })
}

/// Asks for one cell at a time from those still open. A shooter has none to offer when it has
/// aimed at every cell that could hold a ship, and then any will do.
fn salvo(
    evidence: &Evidence,
    count: usize,
    mut next: impl FnMut(Cells) -> Option<usize>,
) -> Vec<usize> {
    let mut open = evidence.untried;
    let shots = std::iter::from_fn(|| {
        let cell = next(open).or(open.first())?;
        open = open - Cells::one(cell);
        Some(cell)
    });
    shots.take(count).collect()
}

fn any_of(cells: Cells, chance: &mut Chance) -> Option<usize> {
    cells.indices().nth(chance.below(cells.len()))
}

/// Clever's choice without history, the same every time.
pub(super) fn hint(evidence: &Evidence, count: usize) -> Vec<usize> {
    aim(Level::Clever, evidence, count, &mut Chance::new(0))
}
