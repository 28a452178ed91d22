//! Looks for a forced win in which every move of the attacker makes a four or an open three.
//!
//! The defender then has few replies that matter, and all are tried, so a win that is found is
//! proved. Finding none proves nothing.

use super::board::Board;
use super::shape::Threat;
use super::spots::{Spot, Spots};
use crate::lines::{Budget, Score, Searchable, Spent, Table};

const TICKS: u32 = 600;
/// 2 MB.
const TABLE_BITS: u32 = 17;
/// A threat costs one unit of effort if it builds on the last, as most in a real attack do, and
/// this much if it starts something new.
const FRESH_START: u8 = 3;
pub(super) const MOST_EFFORT: u8 = 30;

/// The most plies that a win takes, or `None` if none was found.
type Plies = Option<u8>;

#[derive(Clone, Copy, Default)]
struct Entry {
    effort: u8,
    win: Option<(Spot, u8)>,
}

/// A forced win for the side to move.
#[derive(Clone, Copy)]
pub(super) struct Win {
    pub(super) spot: Spot,
    plies: u8,
    /// What it took to find.
    pub(super) effort: u8,
}

impl Win {
    pub(super) fn score(self) -> Score {
        Score::win_in(self.plies.into())
    }
}

pub(super) struct Threats<const W: usize> {
    table: Table<Entry>,
    /// For each side, the moves that have won elsewhere in the search; they are tried first.
    killers: [Spots<W>; 2],
    /// Whether any line was cut short for want of effort.
    was_cut: bool,
}

impl<const W: usize> Threats<W> {
    pub(super) fn new(budget: &Budget) -> Self {
        Self { table: budget.table(TABLE_BITS), killers: Default::default(), was_cut: false }
    }

    /// Searches with ever more effort, so that short wins are found first.
    pub(super) fn find(
        &mut self,
        board: &mut Board<W>,
        most_effort: u8,
        budget: &mut Budget,
    ) -> Result<Option<Win>, Spent> {
        for effort in 0..=most_effort {
            self.was_cut = false;
            if let Some((spot, plies)) = self.attack(board, None, effort, budget)? {
                return Ok(Some(Win { spot, plies, effort }));
            }
            if !self.was_cut {
                break;
            }
        }
        Ok(None)
    }

    /// The score of a move, if it lets the opponent force a win.
    pub(super) fn refute(
        &mut self,
        board: &mut Board<W>,
        spot: Spot,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Spent> {
        board.place(spot);
        let win = if board.is_won() { Ok(None) } else { self.find(board, effort, budget) };
        board.take_back();
        Ok(win?.map(|win| Score::loss_in(i16::from(win.plies) + 1)))
    }

    /// The score of a move that starts a forced win.
    pub(super) fn confirm(
        &mut self,
        board: &mut Board<W>,
        spot: Spot,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Spent> {
        for effort in 0..=MOST_EFFORT {
            self.was_cut = false;
            if let Some(plies) = self.threaten(board, spot, None, effort, budget)? {
                return Ok(Some(Score::win_in(plies.into())));
            }
            if !self.was_cut {
                break;
            }
        }
        Ok(None)
    }

    /// Whether every move lets the opponent force a win.
    pub(super) fn is_hopeless(
        &mut self,
        board: &mut Board<W>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        if let Some(score) = board.certain_score() {
            return Ok(score < Score::EVEN);
        }
        for spot in board.forced_moves().unwrap_or(board.allowed()) {
            if self.refute(board, spot, MOST_EFFORT, budget)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn attack(
        &mut self,
        board: &mut Board<W>,
        last: Option<Spot>,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Option<(Spot, u8)>, Spent> {
        let mover = board.mover();
        if let Some(spot) = board.making(mover, Threat::Line).next() {
            return Ok(Some((spot, 1)));
        }
        if let Some(block) = board.making(board.waiter(), Threat::Line).next() {
            if !board.allowed().has(block) {
                return Ok(None);
            }
            let plies = self.threaten(board, block, last, effort, budget)?;
            return Ok(plies.map(|plies| (block, plies)));
        }
        if let Some(spot) = board.making(mover, Threat::Fork).next() {
            return Ok(Some((spot, 3)));
        }
        let known = self.table.get(board.hash()).unwrap_or_default();
        if known.win.is_some() || known.effort >= effort {
            self.was_cut |= known.win.is_none();
            return Ok(known.win);
        }

        let sequels = last.map_or(board.empty(), |last| board.in_line_with(last));
        let kinds = [Threat::FourAndThree, Threat::TwoThrees, Threat::Four, Threat::OpenThree];
        let mut untried = board.empty();
        let mut win = None;
        'search: for among in [self.killers[mover], board.empty()] {
            for kind in kinds {
                for spot in board.making(mover, kind) & among & untried {
                    untried.toggle(spot);
                    let is_double = kind > Threat::Four;
                    let cost = if is_double || sequels.has(spot) { 1 } else { FRESH_START };
                    // A single threat does not win by itself, so it needs effort to follow it up.
                    if effort < cost + u8::from(!is_double) {
                        self.was_cut = true;
                    } else if let Some(plies) =
                        self.threaten(board, spot, None, effort - cost, budget)?
                    {
                        self.killers[mover].insert(spot);
                        win = Some((spot, plies));
                        break 'search;
                    }
                }
            }
        }
        self.table.set(board.hash(), Entry { effort, win });
        Ok(win)
    }

    /// Plays the attacker's move and tries every defence. The attack goes on from that move, or
    /// from `theme` if the move was only a forced block.
    fn threaten(
        &mut self,
        board: &mut Board<W>,
        spot: Spot,
        theme: Option<Spot>,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Plies, Spent> {
        budget.spend(TICKS)?;
        board.place(spot);
        let plies = self.defend(board, theme.unwrap_or(spot), effort, budget);
        board.take_back();
        Ok(plies?.map(|plies| plies + 1))
    }

    fn defend(
        &mut self,
        board: &mut Board<W>,
        last: Spot,
        effort: u8,
        budget: &mut Budget,
    ) -> Result<Plies, Spent> {
        if let Some(score) = board.certain_score() {
            return Ok((score < Score::EVEN).then(|| score.plies() as u8));
        }
        let Some(replies) = board.forced_moves() else { return Ok(None) };
        // Any other reply loses within four plies.
        let mut longest = 4;
        // The defender's own fours usually only delay, so they come last.
        let fours = board.fours(board.mover()) & replies;
        for reply in replies.filter(|&reply| !fours.has(reply)).chain(fours) {
            budget.spend(TICKS)?;
            board.place(reply);
            let win = self.attack(board, Some(last), effort, budget);
            board.take_back();
            let Some((_, plies)) = win? else { return Ok(None) };
            longest = longest.max(plies + 1);
        }
        Ok(Some(longest))
    }
}
