//! Hints and judgements of shots, from the exact odds.

use std::cmp::Reverse;

use super::layouts::Evidence;
use super::learning::Belief;
use super::players::clever::features;
use super::{GRID, Report, ShotResult, players};
use crate::Cell;
use crate::protocol::{Advice, Explained, Grade, Mark, Odds, Value, Verdict, Why, why};

/// A shot is a mistake only if it had under this share of the chance that it could have had.
const MISTAKE_BELOW: (u64, u64) = (1, 2);

/// Rounds a chance to whole parts, keeping none and all for the impossible and the certain.
fn share(part: u64, whole: u64, parts: u64) -> u32 {
    let rounded = (2 * part * parts + whole) / (2 * whole);
    rounded.clamp(u64::from(part > 0), parts - u64::from(part < whole)) as u32
}

fn mark(cell: Cell, per_mille: u32) -> Mark {
    Mark { cell, value: Value::Unknown, plies: None, per_mille }
}

/// A belief's chance for each untried cell.
pub(super) fn believed_marks(belief: &Belief, evidence: &Evidence) -> Vec<Mark> {
    let heat = features::heat(&belief.estimate);
    let is_certain = |cell| {
        let mut missed = evidence.clone();
        missed.add_report(Report { cell, result: ShotResult::Miss });
        !missed.is_possible()
    };
    let marks = evidence.untried_cells().map(|cell| {
        let per_mille = match (1000.0 * heat[GRID.index(cell)] + 0.5) as u32 {
            _ if !evidence.could_hold_ship(GRID.index(cell)) => 0,
            // An estimate can fall well short of a certainty that comes from ships crowding.
            250.. if is_certain(cell) => 1000,
            estimated => estimated.clamp(1, 999),
        };
        mark(cell, per_mille)
    });
    marks.collect()
}

/// The exact odds of a position that some layout fits and that has a ship afloat.
pub(super) struct Coach<'a> {
    evidence: &'a Evidence,
    odds: Odds,
}

impl<'a> Coach<'a> {
    pub(crate) fn new(evidence: &'a Evidence) -> Self {
        Self { evidence, odds: evidence.odds() }
    }

    pub(crate) fn marks(&self) -> Vec<Mark> {
        self.evidence.untried_cells().map(|cell| self.mark(cell)).collect()
    }

    /// Clever's choice of `count` shots, and why.
    pub(crate) fn advise(&self, count: usize) -> Explained<Advice> {
        let best = self.hint(count);
        let reason = match best[..] {
            [cell] => self.reason_for_shot(cell),
            _ => self.reason_for_salvo(&best),
        };
        reason.explains(|reason| Advice {
            best,
            reason,
            marks: self.marks(),
            lines: Vec::new(),
            depth: None,
        })
    }

    /// Judges a shot at an untried cell, one of `count` aimed together, of which `earlier` came
    /// first.
    pub(crate) fn grade(&self, cell: Cell, earlier: &[Cell], count: usize) -> Explained<Grade> {
        let (best, covering) = (self.best_on_offer(cell, earlier, count), self.covering(cell));
        let chance = self.percent(cell);
        let rival = why!("shot-rival", cell = best, chance = self.percent(best));
        // A salvo cannot put every shot on the likeliest cell.
        let rivals = self
            .evidence
            .untried_cells()
            .filter(|&other| covering * MISTAKE_BELOW.1 < self.covering(other) * MISTAKE_BELOW.0);
        let is_poor = rivals.count() >= count;
        let (verdict, comment) = if covering == 0 && !is_poor {
            (Verdict::Good, why!("shot-spare", cell))
        } else if covering == 0 {
            (Verdict::Wasted, why!("shot-wasted", cell, rival))
        } else if covering == self.odds.layouts {
            (Verdict::Good, why!("shot-certain", cell))
        } else if self.likeliest(cell) == cell {
            (Verdict::Good, why!("shot-likeliest", cell, chance))
        } else if best == cell {
            (Verdict::Good, why!("shot-among-likeliest", cell, count, chance))
        } else if !is_poor {
            (Verdict::Good, why!("shot-fair", cell, chance, rival))
        } else if self.hint(count).contains(&cell) {
            (Verdict::Good, why!("shot-as-clever", cell, chance, rival))
        } else {
            (Verdict::Mistake, why!("shot-poor", cell, chance, rival))
        };
        comment.explains(|comment| Grade {
            verdict,
            comment,
            played: self.mark(cell),
            best: self.mark(best),
            marks: self.marks(),
            insight: None,
        })
    }

    /// The cell that a shot is measured against.
    ///
    /// The best salvo is the `count` likeliest cells, in any order. Each shot uses up one of them:
    /// itself if it is as likely as one, and otherwise the least likely, since a later shot may
    /// yet take the others. So a salvo's shots are together measured against the best salvo.
    fn best_on_offer(&self, cell: Cell, earlier: &[Cell], count: usize) -> Cell {
        let mut offer: Vec<_> = self.evidence.untried_cells().collect();
        // Among equals, the cells fired at come first, so that they are the ones used up.
        offer.sort_by_key(|&it| (Reverse(self.covering(it)), !earlier.contains(&it)));
        offer.truncate(count);
        let mut use_up = |shot: Cell| match offer
            .iter()
            .position(|&it| self.covering(it) == self.covering(shot))
        {
            Some(equal) => {
                offer.remove(equal);
                shot
            }
            None => offer.pop().unwrap_or(shot),
        };
        for &shot in earlier {
            use_up(shot);
        }
        use_up(cell)
    }

    fn hint(&self, count: usize) -> Vec<Cell> {
        players::hint(self.evidence, count).into_iter().map(|cell| GRID.cell(cell)).collect()
    }

    fn reason_for_shot(&self, cell: Cell) -> Why {
        if self.covering(cell) == self.odds.layouts {
            return why!("aim-certain", cell);
        }
        let (chance, likeliest) = (self.percent(cell), self.likeliest(cell));
        let best_chance = self.percent(likeliest);
        let is_likeliest = best_chance == chance;
        let fact = why!("aim-chance", cell, chance);
        if is_likeliest {
            return fact;
        }
        why!("aim-ahead", fact, likeliest, best_chance, cell)
    }

    fn reason_for_salvo(&self, cells: &[Cell]) -> Why {
        let shots =
            cells.iter().map(|&cell| why!("aim-salvo-shot", cell, chance = self.percent(cell)));
        why!("aim-salvo", shots = shots.collect::<Vec<_>>())
    }

    fn covering(&self, cell: Cell) -> u64 {
        self.odds.cells[GRID.index(cell)]
    }

    /// The untried cell that the most layouts cover: `favourite`, unless another beats it.
    fn likeliest(&self, favourite: Cell) -> Cell {
        let better =
            |best, cell| if self.covering(cell) > self.covering(best) { cell } else { best };
        self.evidence.untried_cells().fold(favourite, better)
    }

    fn mark(&self, cell: Cell) -> Mark {
        mark(cell, share(self.covering(cell), self.odds.layouts, 1000))
    }

    /// Rounded from the mark, so that the sentence agrees with a map drawn from the marks.
    fn percent(&self, cell: Cell) -> Why {
        match self.mark(cell).per_mille {
            1..5 => why!("chance-tiny"),
            995..1000 => why!("chance-huge"),
            per_mille => why!("chance", percent = (per_mille + 5) / 10),
        }
    }
}
