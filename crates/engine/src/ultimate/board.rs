//! Ultimate as bitboards, for speed: nine bits a side for each small board, and nine for the big one.

use std::cmp::Ordering;

use super::game::{FULL, LINES};
use super::{GRID, Ninth, Rules, Ultimate};
use crate::lines::{Score, mix, ones};
use crate::{Cell, Game, Outcome};

/// A move: sixteen times its small board, plus its place there.
pub(super) type Step = crate::lines::Step;

/// What there is to know about a set of places in a 3×3 square.
#[derive(Clone, Copy)]
struct Pattern {
    /// The places that would complete a line.
    completions: u16,
    count: u8,
    has_line: bool,
}

static PATTERNS: [Pattern; 512] = {
    let mut all = [Pattern { completions: 0, count: 0, has_line: false }; 512];
    let mut set = 1;
    while set < 512 {
        all[set].count = set.count_ones() as u8;
        let mut line = 0;
        while line < LINES.len() {
            let missing = LINES[line] & !(set as u16);
            all[set].has_line |= missing == 0;
            all[set].completions |= if missing.is_power_of_two() { missing } else { 0 };
            line += 1;
        }
        set += 1;
    }
    all
};

#[inline]
fn pattern(set: u16) -> &'static Pattern {
    &PATTERNS[usize::from(set & FULL)]
}

#[inline]
pub(super) fn has_line(set: u16) -> bool {
    pattern(set).has_line
}

/// The places, free or not, that would give this set a line.
#[inline]
pub(super) fn completions(set: u16) -> u16 {
    pattern(set).completions
}

#[inline]
pub(super) fn count(set: u16) -> u8 {
    pattern(set).count
}

pub(super) fn step_of(cell: Cell) -> Step {
    (Ninth::board_of(cell).index() * 16 + Ninth::place_of(cell).index()) as Step
}

/// A step's small board and its place there.
#[inline]
pub(super) fn parts(step: Step) -> (usize, usize) {
    (usize::from(step / 16), usize::from(step % 16))
}

/// A position. Side 0 was to move when it was set up.
#[derive(Clone, Copy)]
pub(super) struct Board {
    /// A won board is filled with its winner's tokens: how it was won no longer matters.
    pub(super) tokens: [[u16; 2]; 9],
    pub(super) won: [u16; 2],
    pub(super) open: u16,
    /// The small boards that the next move may be in.
    pub(super) playable: u16,
    pub(super) mover: usize,
    pub(super) rules: Rules,
}

impl Board {
    /// The game must not be over.
    pub(super) fn of(game: &Ultimate) -> Self {
        let rules = game.rules();
        let mut board =
            Self { tokens: [[0; 2]; 9], won: [0; 2], open: 0, playable: 0, mover: 0, rules };
        let side = |seat| usize::from(Some(seat) != game.turn());
        for cell in GRID.cells() {
            let (small, place) = parts(step_of(cell));
            let outcome = game.board_outcome(Ninth::ALL[small]);
            let winner = outcome.and_then(Outcome::winner);
            if let Some(owner) = winner.or(game.owner(cell)) {
                board.tokens[small][side(owner)] |= 1 << place;
                board.won[side(owner)] |= u16::from(winner.is_some()) << small;
            }
            board.open |= u16::from(outcome.is_none()) << small;
            board.playable |= u16::from(game.is_playable(Ninth::ALL[small])) << small;
        }
        board
    }

    /// The mover's side and the waiter's.
    #[inline]
    pub(super) fn sides(&self) -> [usize; 2] {
        [self.mover & 1, !self.mover & 1]
    }

    #[inline]
    pub(super) fn free(&self, small: usize) -> u16 {
        FULL & !(self.tokens[small][0] | self.tokens[small][1])
    }

    /// The places where a side would win a small board.
    #[inline]
    pub(super) fn captures(&self, side: usize, small: usize) -> u16 {
        completions(self.tokens[small][side]) & self.free(small)
    }

    /// Whether the mover can complete a line of small boards now.
    #[inline]
    pub(super) fn can_make_line(&self) -> bool {
        let [mover, _] = self.sides();
        let deciders = completions(self.won[mover]) & self.playable;
        ones(deciders).any(|small| self.captures(mover, small) != 0)
    }

    /// The legal moves of a game that is not over.
    pub(super) fn steps(&self) -> impl Iterator<Item = Step> {
        let within = |small| ones(self.free(small)).map(move |place| (small * 16 + place) as Step);
        ones(self.playable).flat_map(within)
    }

    #[inline]
    pub(super) fn after(mut self, step: Step) -> Self {
        let ((small, place), [mover, waiter]) = (parts(step), self.sides());
        let tokens = &mut self.tokens[small];
        tokens[mover] |= 1 << place;
        if has_line(tokens[mover]) {
            (tokens[mover], tokens[waiter]) = (FULL, 0);
            self.won[mover] |= 1 << small;
        }
        self.open &= !(u16::from(tokens[0] | tokens[1] == FULL) << small);
        self.playable = if self.open & 1 << place != 0 { 1 << place } else { self.open };
        self.mover = waiter;
        self
    }

    /// Once the game is over, how the side that would move next has done against the other.
    #[inline]
    pub(super) fn result(&self) -> Option<Ordering> {
        let [own, other] = self.sides().map(|side| self.won[side]);
        if has_line(other) {
            return Some(Ordering::Less);
        }
        (self.open == 0).then(|| self.settle_tie(own, other))
    }

    /// How the winners of these small boards compare if neither has a line.
    pub(super) fn settle_tie(&self, own: u16, other: u16) -> Ordering {
        match self.rules {
            Rules::Standard => Ordering::Equal,
            Rules::Majority => count(own).cmp(&count(other)),
        }
    }

    /// The worst and the best result that the mover could still get, as 1, 0 or -1.
    pub(super) fn limits(&self) -> (i8, i8) {
        let best_for = |side: usize| {
            let at_most = self.won[side] | self.open;
            if has_line(at_most) { 1 } else { self.settle_tie(at_most, self.won[side ^ 1]) as i8 }
        };
        let [mover, waiter] = self.sides();
        (-best_for(waiter), best_for(mover))
    }

    #[inline]
    pub(super) fn certain_score(&self) -> Option<Score> {
        match self.result() {
            Some(Ordering::Greater) => Some(Score::win_in(0)),
            Some(Ordering::Less) => Some(Score::loss_in(0)),
            Some(Ordering::Equal) => Some(Score::EVEN),
            None if self.can_make_line() => Some(Score::win_in(1)),
            None => (self.limits() == (0, 0)).then_some(Score::EVEN),
        }
    }

    pub(super) fn key(&self) -> u64 {
        let three = |first: usize| {
            let pack = |all, &[a, b]: &[u16; 2]| all << 18 | u64::from(a) << 9 | u64::from(b);
            self.tokens[first..first + 3].iter().fold(0, pack)
        };
        let turn = u64::from(self.playable) << 1 | self.mover as u64;
        mix(mix(mix(three(0) | turn << 54) ^ three(3)) ^ three(6))
    }
}
