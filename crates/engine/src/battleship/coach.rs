//! Hints and judgements of shots, from the exact odds.

use std::cmp::Reverse;

use super::layouts::Evidence;
use super::learning::Belief;
use super::players::clever::features;
use super::{GRID, Report, ShotResult, players};
use crate::Cell;
use crate::protocol::{
    Advice, Explained, Grade, List, Mark, Odds, Sentence, Value, Verdict, sentence,
};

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
        let rival = sentence!(
            "shot-rival",
            "{cell} had {chance}",
            cell = best,
            chance = self.percent(best)
        );
        // A salvo cannot put every shot on the likeliest cell.
        let rivals = self
            .evidence
            .untried_cells()
            .filter(|&other| covering * MISTAKE_BELOW.1 < self.covering(other) * MISTAKE_BELOW.0);
        let is_poor = rivals.count() >= count;
        let (verdict, comment) = if covering == 0 && !is_poor {
            (
                Verdict::Good,
                sentence!(
                    "shot-spare",
                    "{cell} could hold no ship, but the salvo had shots to spare.",
                    cell
                ),
            )
        } else if covering == 0 {
            (
                Verdict::Wasted,
                sentence!("shot-wasted", "{cell} could hold no ship; {rival}.", cell, rival),
            )
        } else if covering == self.odds.layouts {
            (Verdict::Good, sentence!("shot-certain", "{cell} was certain to hit.", cell))
        } else if self.likeliest(cell) == cell {
            (
                Verdict::Good,
                sentence!(
                    "shot-likeliest",
                    "{cell} had the best chance there was: {chance}.",
                    cell,
                    chance
                ),
            )
        } else if best == cell {
            (
                Verdict::Good,
                sentence!(
                    "shot-among-likeliest",
                    "{cell} was among the {count} likeliest cells, with a chance of {chance}.",
                    cell,
                    count,
                    chance
                ),
            )
        } else if !is_poor {
            (
                Verdict::Good,
                sentence!(
                    "shot-fair",
                    "{cell} was a fair shot, with a chance of {chance}; {rival}.",
                    cell,
                    chance,
                    rival
                ),
            )
        } else if self.hint(count).contains(&cell) {
            (
                Verdict::Good,
                sentence!(
                    "shot-as-clever",
                    "{cell} was Clever's choice too, with a chance of {chance}; {rival}.",
                    cell,
                    chance,
                    rival
                ),
            )
        } else {
            (
                Verdict::Mistake,
                sentence!(
                    "shot-poor",
                    "{cell} had a chance of only {chance}; {rival}.",
                    cell,
                    chance,
                    rival
                ),
            )
        };
        comment.explains(|comment| Grade {
            verdict,
            comment,
            played: self.mark(cell),
            best: self.mark(best),
            marks: self.marks(),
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

    fn reason_for_shot(&self, cell: Cell) -> Sentence {
        if self.covering(cell) == self.odds.layouts {
            return sentence!(
                "aim-certain",
                "{cell}: every fleet that still fits covers this cell.",
                cell
            );
        }
        let (chance, likeliest) = (self.percent(cell), self.likeliest(cell));
        let best_chance = self.percent(likeliest);
        let is_likeliest = best_chance == chance;
        let fact = sentence!(
            "aim-chance",
            "{cell}: {chance} of the fleets that still fit cover this cell.",
            cell,
            chance
        );
        if is_likeliest {
            return fact;
        }
        sentence!(
            "aim-ahead",
            "{fact} {likeliest} is likelier, at {best_chance}, but Clever expects {cell} to leave \
             less searching for later.",
            fact,
            likeliest,
            best_chance,
            cell
        )
    }

    fn reason_for_salvo(&self, cells: &[Cell]) -> Sentence {
        let shots = cells.iter().map(|&cell| {
            sentence!("aim-salvo-shot", "{cell} ({chance})", cell, chance = self.percent(cell))
        });
        sentence!(
            "aim-salvo",
            "{shots}: each figure is the share of the fleets that still fit that cover the cell.",
            shots = List(shots.collect())
        )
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
    fn percent(&self, cell: Cell) -> Sentence {
        match self.mark(cell).per_mille {
            1..5 => sentence!("chance-tiny", "under 1%"),
            995..1000 => sentence!("chance-huge", "over 99%"),
            per_mille => sentence!("chance", "{percent}%", percent = (per_mille + 5) / 10),
        }
    }
}
