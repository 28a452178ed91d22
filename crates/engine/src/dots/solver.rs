//! The exact search. It asks only yes-or-no questions: can this side finish so many boxes ahead?

use super::stage::{Stage, Step};
use super::web::{ENDS, Link, MOST_LINKS, Web};
use crate::lines::{Budget, Spent, Table};
use crate::protocol::Value;

/// 4 KB, for the last few links.
const FEWEST_TABLE_BITS: u32 = 8;
/// 8 MB.
const MOST_TABLE_BITS: u32 = 19;
const TICKS_TO_LOOK_UP: u32 = 115;
const TICKS_TO_RANK_A_LINK: u32 = 15;

/// What is proved of a web: how many more boxes than its opponent the side to move gets from it.
#[derive(Clone, Copy, Default)]
struct Bounds {
    least: i8,
    most: i8,
    /// The cut that proved `least`.
    best: Link,
}

pub(super) struct Solver {
    table: Table<Bounds>,
    /// How well cutting a link between two ends has served so far.
    history: Vec<u32>,
}

impl Solver {
    /// A solver with room for a web and what can come of it, as far as a budget's memory allows.
    pub(super) fn for_web(web: &Web, budget: &Budget) -> Self {
        let most = budget.table_bits(MOST_TABLE_BITS).min(MOST_TABLE_BITS);
        let enough = (web.links().len() as u32).clamp(FEWEST_TABLE_BITS, most);
        Self { table: Table::shelved(enough..=most, budget.shelf()), history: vec![0; ENDS * ENDS] }
    }

    /// Whether the side to move can end the game at least `margin` boxes ahead.
    pub(super) fn reaches(
        &mut self,
        stage: &Stage,
        margin: i8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if stage.handback == 0 {
            return self.reaches_by_cutting(stage, margin, budget);
        }
        // The rest favours one side or the other, and the taker picks its side.
        Ok(stage.lead - stage.handback as i8 >= margin
            || !self.reaches_by_cutting(&stage.after(Step::Decline), 1 - margin, budget)?
            || self.reaches_by_cutting(stage, margin, budget)?)
    }

    fn reaches_by_cutting(
        &mut self,
        stage: &Stage,
        margin: i8,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let Stage { lead, web, .. } = stage;
        let boxes = web.boxes as i8;
        // However the boxes are shared, the difference is odd just if their number is.
        let needed = margin - lead + ((margin - lead - boxes) & 1);
        budget.spend(TICKS_TO_LOOK_UP)?;
        if needed <= -boxes || needed > boxes {
            return Ok(needed <= -boxes);
        }
        let unknown = Bounds { least: -boxes, most: boxes, best: Link::default() };
        let mut bounds = self.table.get(web.hash).unwrap_or(unknown);
        if needed <= bounds.least || needed > bounds.most {
            return Ok(needed <= bounds.least);
        }

        budget.spend(TICKS_TO_RANK_A_LINK * web.links().len() as u32)?;
        let mut cuts = [(0, 0); MOST_LINKS];
        let count = self.rank_cuts(web, needed, bounds.best, &mut cuts);
        // The first cut usually settles it, so sorting them all would be waste.
        for left in (1..=count).rev() {
            let likeliest = (0..left).max_by_key(|&at| cuts[at].0).unwrap_or(0);
            let (_, index) = cuts[likeliest];
            cuts[likeliest] = cuts[left - 1];
            if !self.reaches(&stage.after(Step::Cut(index)), 1 - margin, budget)? {
                let best = web.links()[usize::from(index)];
                let credit = &mut self.history[history_index(best)];
                *credit = credit.saturating_add(web.links().len().pow(2) as u32);
                self.table.set(web.hash, Bounds { least: needed, best, ..bounds });
                return Ok(true);
            }
        }
        bounds.most = needed - 2;
        self.table.set(web.hash, bounds);
        Ok(false)
    }

    /// Fills `cuts` with the rank and index of each link worth cutting, and counts them.
    fn rank_cuts(&self, web: &Web, needed: i8, best: Link, cuts: &mut [(u32, u8)]) -> usize {
        let (links, mut count) = (web.links(), 0);
        for (index, &link) in links.iter().enumerate() {
            let handback = link.handback();
            // Whoever may decline gets half of the rest or more, as `reaches` has it.
            let is_hopeless = handback > 0 && (handback as i8 - link.boxes as i8) < needed;
            // Of lone short chains, of lone long ones and of loops, the smallest is best to open.
            let is_outdone = link.is_alone()
                && links.iter().any(|other| {
                    other.is_alone() && other.handback() == handback && other.boxes < link.boxes
                });
            if !is_hopeless && !is_outdone {
                let credit = self.history[history_index(link)].min((1 << 24) - 1);
                let thrift = u32::from(u8::MAX - 1 - link.boxes) << 24;
                cuts[count] = (if link == best { u32::MAX } else { thrift | credit }, index as u8);
                count += 1;
            }
        }
        count
    }
}

fn history_index(link: Link) -> usize {
    usize::from(link.ends[0]) * ENDS + usize::from(link.ends[1])
}

/// A side's value, given a way to tell whether it can reach a margin.
pub(super) fn value(mut reaches: impl FnMut(i8) -> Result<bool, Spent>) -> Result<Value, Spent> {
    Ok(if reaches(1)? {
        Value::Win
    } else if reaches(0)? {
        Value::Draw
    } else {
        Value::Loss
    })
}
