//! The idea behind a poor shot. The odds have judged it, and this finds what plainly tells it from
//! the likeliest one.

use super::GRID;
use super::cells::Cells;
use super::layouts::{Evidence, Placement};
use crate::Cell;
use crate::protocol::{Grade, Idea, Insight, Verdict};

/// Fewer searching shots than this make no pattern.
const PATTERN: usize = 4;

/// `evidence` is what was known before the shot.
pub(super) fn of(evidence: &Evidence, grade: &Grade) -> Option<Insight> {
    let (played, best) = (grade.played.cell, grade.best.cell);
    let ways = |cell| placements_over(evidence, cell).count();
    let wounds = wounds(evidence);
    let (idea, bands) = if grade.verdict == Verdict::Good {
        return None;
    } else if ways(played) > 0 && wounds.neighbours().meets(Cells::of(best)) {
        (Idea::FinishShip, stretches(wounds, best))
    } else if grade.verdict == Verdict::Wasted {
        (Idea::NoRoom, pocket(evidence, played))
    } else if !wounds.is_empty() || ways(best) <= ways(played) {
        return None;
    } else if breaks_pattern(evidence, played, best) {
        let pattern = evidence.untried_cells().filter(|&cell| colour(cell) == colour(best));
        (Idea::Parity, pattern.map(|cell| vec![cell]).collect())
    } else {
        (Idea::OpenWater, reach(evidence, best))
    };
    Some(Insight { idea, allowed: false, line: vec![best], threats: Vec::new(), bands })
}

fn listed(cells: Cells) -> Vec<Cell> {
    cells.indices().map(|index| GRID.cell(index)).collect()
}

/// Where the ships afloat, each taken alone, could lie across a cell.
fn placements_over(evidence: &Evidence, cell: Cell) -> impl Iterator<Item = &Placement> {
    let placements = evidence.afloat().flat_map(|ship| &evidence.placements[ship]);
    placements.filter(move |placement| placement.body.meets(Cells::of(cell)))
}

/// The hits that can belong to no sunk ship.
fn wounds(evidence: &Evidence) -> Cells {
    let sunk = evidence.placements.iter().zip(evidence.sunk).filter(|&(_, is_sunk)| is_sunk);
    sunk.flat_map(|(placements, _)| placements).fold(evidence.hits, |hits, it| hits - it.body)
}

fn shortest_afloat(evidence: &Evidence) -> usize {
    let ships = evidence.afloat().filter_map(|ship| evidence.placements[ship].first());
    ships.map(|placement| placement.body.len()).min().unwrap_or(0)
}

/// The cells of a set that run on from a cell without a gap, across and then down, with that cell.
fn runs(cells: Cells, from: Cell) -> [Cells; 2] {
    [Cells::beside, Cells::above_and_below]
        .map(|next_to| (0..GRID.width).fold(Cells::of(from), |run, _| run | (next_to(run) & cells)))
}

/// Those runs that hold more than that cell.
fn stretches(cells: Cells, from: Cell) -> Vec<Vec<Cell>> {
    runs(cells, from).into_iter().filter(|run| run.len() > 1).map(listed).collect()
}

/// The untried water on both sides of a cell, wherever that is too short for any ship afloat.
fn pocket(evidence: &Evidence, cell: Cell) -> Vec<Vec<Cell>> {
    let runs = runs(evidence.untried, cell).into_iter();
    runs.filter(|run| run.len() < shortest_afloat(evidence)).map(listed).collect()
}

/// How far a ship that lay across a cell could reach, across and down.
fn reach(evidence: &Evidence, cell: Cell) -> Vec<Vec<Cell>> {
    stretches(placements_over(evidence, cell).fold(Cells::NONE, |all, it| all | it.body), cell)
}

fn colour(cell: Cell) -> u8 {
    (cell.column() + cell.row()) % 2
}

/// Whether the search has kept mostly to the best shot's colour, which every ship afloat must
/// cover, and the shot played left that for a cell beside a miss.
fn breaks_pattern(evidence: &Evidence, played: Cell, best: Cell) -> bool {
    let misses = Cells::ALL - evidence.untried - evidence.hits;
    // A miss beside a hit was part of no search.
    let search = listed(misses - evidence.hits.neighbours());
    let in_pattern = search.iter().filter(|&&cell| colour(cell) == colour(best)).count();
    shortest_afloat(evidence) > 1
        && colour(played) != colour(best)
        && Cells::of(played).neighbours().meets(misses)
        && in_pattern >= PATTERN
        && 4 * in_pattern >= 3 * search.len()
}
