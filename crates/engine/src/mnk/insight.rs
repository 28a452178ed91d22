//! The idea behind a mistake in tic-tac-toe or Gomoku.

use super::glance::distance;
use super::spots::{Spot, WIDE, cell_at, spot_of};
use super::threats::{self, MOST_EFFORT};
use super::{Mnk, Overline, board};
use crate::lines::insight::{ForcedWin, Lead, quick_win};
use crate::lines::{Budget, Racing, Spent, race};
use crate::protocol::{Grade, Idea, Insight};
use crate::{Cell, Game};

// One size serves every board, since these searches are short.
type Board = board::Board<WIDE>;
type Threats = threats::Threats<WIDE>;

/// Longer wins are looked for only among threats.
const MOST_MOVES: u8 = 3;
/// More plies than this would cover the board in numbers.
const LONGEST_LINE: usize = 21;

pub(super) fn of(before: &Mnk, grade: &Grade, budget: &mut Budget) -> Option<Insight> {
    // In misère a line is no threat, and in Swap2's opening the stones have no owner yet.
    if before.rules().is_misere() || before.swap2().is_some() {
        return None;
    }
    let judge = race::judge::<Board>();
    let quick = budget.share(40, |budget| quick_win(before, grade, judge, MOST_MOVES, budget));
    let win = quick.ok().flatten().or_else(|| long_win(before, grade, budget))?;
    let insight = win.insight(Board::idea(&win.start, &win.line), |game| game.lines().to_vec())?;
    Some(Insight { idea: under_rules(&win.start, &insight)?, ..insight })
}

/// What a freestyle puzzle's idea comes to in a review, under a game's own rules.
fn under_rules(start: &Mnk, Insight { idea, allowed, threats, .. }: &Insight) -> Option<Idea> {
    let rules = start.rules();
    let is_restricted = rules.overline() == Overline::Renju && start.turn() == Some(start.black());
    // Two fours in one line, as in `x.xxx.x`, are nearer together than an open four's ends.
    let is_open_four = matches!(threats[..], [one, other] if distance(one, other) == rules.line());
    #[expect(clippy::wildcard_enum_match_arm, reason = "any other idea keeps its name")]
    Some(match *idea {
        Idea::Line if *allowed => Idea::Block,
        // A single four wins in Renju if its block is forbidden.
        Idea::Fork | Idea::BlockAndFork | Idea::OpenFour if threats.len() < 2 => return None,
        // Black could play it only because one of the threes is not a real one.
        Idea::DoubleThree if is_restricted => return None,
        Idea::OpenFour if !is_open_four || !rules.is_gomoku() => Idea::Fork,
        Idea::OpenFour if *allowed => Idea::OpenThree,
        Idea::FourThree | Idea::DoubleThree | Idea::ChainOfFours if !rules.is_gomoku() => {
            Idea::ChainOfThreats
        }
        idea => idea,
    })
}

fn long_win(before: &Mnk, grade: &Grade, budget: &mut Budget) -> Option<ForcedWin<Mnk>> {
    Lead::decisive(before, grade).into_iter().find_map(|lead| {
        let line = budget.share(70, |budget| line_of_threats(&lead, budget)).ok()??;
        Some(lead.won_by(line))
    })
}

fn line_of_threats(lead: &Lead<Mnk>, budget: &mut Budget) -> Result<Option<Vec<Cell>>, Spent> {
    let (board, threats) = (&mut Board::of(&lead.start), &mut Threats::new(budget));
    let first = match lead.first.map(spot_of::<WIDE>) {
        Some(spot) => threats.confirm(board, spot, budget)?.map(|_| spot),
        None => threats.find(board, MOST_EFFORT, budget)?.map(|win| win.spot),
    };
    let (Some(mut attack), mut line) = (first, Vec::new()) else { return Ok(None) };
    while line.len() < LONGEST_LINE {
        board.place(attack);
        line.push(cell_at::<WIDE>(attack));
        if board.is_won() {
            return Ok(Some(line));
        }
        let Some((reply, next)) = toughest_reply(board, threats, budget)? else { break };
        board.place(reply);
        line.push(cell_at::<WIDE>(reply));
        attack = next;
    }
    Ok(None)
}

/// With the attack that follows it. The defender's own fours only delay, so they come last.
fn toughest_reply(
    board: &mut Board,
    threats: &mut Threats,
    budget: &mut Budget,
) -> Result<Option<(Spot, Spot)>, Spent> {
    let Some(replies) = board.forced_moves() else { return Ok(None) };
    let (fours, mut answered) = (board.fours(board.mover()), Vec::new());
    for reply in replies {
        board.place(reply);
        let win = threats.find(board, MOST_EFFORT, budget);
        board.take_back();
        let Some(win) = win? else { return Ok(None) };
        answered.push((reply, win));
    }
    let toughest = answered.into_iter().min_by_key(|&(reply, win)| (fours.has(reply), win.score()));
    Ok(toughest.map(|(reply, win)| (reply, win.spot)))
}
