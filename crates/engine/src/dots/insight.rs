//! The idea behind a mistake in Dots and Boxes.

use super::chains::{self, LONG};
use super::offer::{CHAIN_HANDBACK, Offer};
use super::sheet::Sheet;
use super::{Chain, Dots, puzzle};
use crate::lines::puzzle::{Judge, after};
use crate::lines::{Budget, Spent};
use crate::protocol::{Goal, Grade, Idea, Insight, Verdict};
use crate::{Cell, Game, Seat};

/// More moves than this before a chain is opened would cover the board in numbers.
const LONGEST_LINE: usize = 12;

/// Boxes left or given are there to be counted. What only best play shows is named only if the
/// grade has proved it.
pub(super) fn of(before: &Dots, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
    let (sheet, played, best) = (before.sheet, grade.played.cell, grade.best.cell);
    let is_proved = matches!(grade.verdict, Verdict::GaveAwayWin | Verdict::GaveAwayDraw);
    let missed = |idea, line, offered: Sheet| {
        let bands = on_offer(offered);
        Some(Insight { idea, allowed: false, line, threats: Vec::new(), bands })
    };
    if sheet.is_capture(best) {
        if !sheet.is_capture(played) {
            return missed(Idea::TakeAll, vec![best], sheet);
        }
        let line = is_proved.then(|| whole_turn(before, best, budget))?.ok()?;
        let handed_back = line.iter().fold(sheet, |sheet, &line| sheet.with(line));
        let declines = puzzle::idea(before, &line) == Idea::DoubleDeal;
        return missed(Idea::DoubleDeal, line, handed_back).filter(|_| declines);
    }
    let given = |line| Offer::on(sheet.with(line)).boxes;
    let idea = puzzle::idea(before, &[best]);
    if idea == Idea::DoubleDeal {
        missed(idea, vec![best], sheet.with(best)).filter(|_| is_proved)
    } else if sheet.is_capture(played) {
        None
    } else if idea != Idea::Sacrifice && given(played) > given(best) {
        missed(idea, vec![best], sheet.with(played))
    } else if !is_proved {
        None
    } else if idea == Idea::SmallGift {
        // The move played gives no more than the best, so there is no larger gift to show.
        Some(Insight { idea, allowed: false, line: vec![best], threats: vec![], bands: vec![] })
    } else if given(played) == 0
        && let Ok(Some(insight)) = long_chain_rule(before, played, best, budget)
    {
        Some(insight)
    } else {
        missed(idea, vec![best], sheet.with(best))
    }
}

/// The chains that the side to move can start to take.
fn on_offer(sheet: Sheet) -> Vec<Vec<Cell>> {
    let is_open = |chain: &&Chain| chain.boxes().iter().any(|&it| sheet.gap_count(it) == 1);
    chains::find(sheet).iter().filter(is_open).map(|chain| chain.boxes().to_vec()).collect()
}

/// A line, and the best of those that follow until the turn passes.
fn whole_turn(before: &Dots, first: Cell, budget: &mut Budget) -> Result<Vec<Cell>, Spent> {
    let mut judge = puzzle::judge(before, budget);
    let (mut game, mut line) = (after(before, first), vec![first]);
    while game.turn() == before.turn() {
        let cell = judge.strongest(&game, Goal::MostBoxes, budget)?;
        game = after(&game, cell);
        line.push(cell);
    }
    Ok(line)
}

/// The move played must leave its player to open the first long chain, and the best move must both
/// spare them that and change the number of such chains from odd to even, or back.
fn long_chain_rule(
    before: &Dots,
    played: Cell,
    best: Cell,
    budget: &mut Budget,
) -> Result<Option<Insight>, Spent> {
    let judge = &mut *puzzle::judge(before, budget);
    let Ending { line, opener, chains, count } = Ending::of(after(before, played), judge, budget)?;
    let is_plain = count == chains.len() && count > 0 && (1..=LONGEST_LINE).contains(&line.len());
    if opener != before.turn() || !is_plain {
        return Ok(None);
    }
    let better = Ending::of(after(before, best), judge, budget)?;
    let insight = Insight {
        idea: Idea::LongChainRule,
        allowed: true,
        line,
        threats: Vec::new(),
        bands: chains,
    };
    Ok((better.opener != opener && better.count % 2 != count % 2).then_some(insight))
}

/// How a game goes on when each side plays for the most boxes.
#[derive(Default)]
struct Ending {
    /// Up to and with the line that opens the first long chain or loop.
    line: Vec<Cell>,
    /// Who draws that.
    opener: Option<Seat>,
    /// The long chains just before it, without the loops.
    chains: Vec<Vec<Cell>>,
    /// How many are opened by the end, counting those that junctions have yet to make.
    count: usize,
}

impl Ending {
    fn of(mut game: Dots, judge: &mut dyn Judge<Dots>, budget: &mut Budget) -> Result<Self, Spent> {
        let mut ending = Self::default();
        while let Some(mover) = game.turn() {
            let line = judge.strongest(&game, Goal::MostBoxes, budget)?;
            let gift = Offer::on(game.sheet.with(line));
            let opens = Offer::on(game.sheet).boxes == 0 && gift.boxes >= LONG;
            ending.count += usize::from(opens && gift.handback == CHAIN_HANDBACK);
            if ending.opener.is_none() {
                ending.line.push(line);
                if opens {
                    let chains = game.chains();
                    let long = chains.iter().filter(|chain| chain.is_long() && !chain.is_loop());
                    ending.chains = long.map(|chain| chain.boxes().to_vec()).collect();
                    ending.opener = Some(mover);
                }
            }
            game = after(&game, line);
        }
        Ok(ending)
    }
}
