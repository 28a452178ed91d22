//! Looks for a win in which every move of the attacker makes a four.
//!
//! Each four has one reply, so every order of fours can be tried, however long. Unlike the search
//! of all threats, this one also proves that there is no such win.

use super::board::Side;
use super::spots::{BySpot, Spot, Spots};
use super::windows::{Windows, token_hash};
use super::{Mnk, Overline};
use crate::lines::{Budget, Score, Spent, Table, mix};

/// The price of playing a four and its reply, and of a look over one word of the board.
const FOUR_TICKS: u32 = 330;
const SCAN_TICKS: u32 = 625;
/// 4 MB.
const TABLE_BITS: u32 = 18;
/// How many fours each pass allows that do not build on the one before. Most wins need few, and
/// it is these that multiply the work.
const FRESH_STARTS: [u8; 7] = [0, 1, 2, 3, 4, 6, UNLIMITED];
const UNLIMITED: u8 = u8::MAX;

const MOVER: Side = 0;
const WAITER: Side = 1;

/// The attacker's fours in order, of which the last cannot be stopped. It is empty if the attacker
/// can complete a line at once.
type Attack = Vec<Spot>;

/// What the opponent's fours make of a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Safety {
    Safe,
    Lost(Score),
    /// The move is a four, and once that is blocked no defence is left.
    Delayed(Score),
}

impl Safety {
    pub(super) fn loss(self) -> Option<Score> {
        match self {
            Self::Safe => None,
            Self::Lost(score) | Self::Delayed(score) => Some(score),
        }
    }
}

/// How a search ended.
enum Found {
    /// The fours, last first.
    Win(Attack),
    /// No win with the fresh starts allowed.
    NotYet,
    Never,
}

pub(super) struct FourSearch<const W: usize> {
    board: Windows<W>,
    /// The most fresh starts with which each position has failed.
    failures: Table<u8>,
    /// The attacker's threes in each position on the current line, end to end.
    threes: Vec<[Spot; 2]>,
    /// The waiter's wins so far. Most moves of the mover leave one of them standing.
    dangers: Vec<Attack>,
}

impl<const W: usize> FourSearch<W> {
    /// `None` where a line can be too long: this search takes one more token never to do harm.
    /// The game must not be over.
    pub(super) fn new(game: &Mnk, budget: &Budget) -> Option<Self> {
        (game.rules().overline() == Overline::Wins).then(|| Self {
            board: Windows::of(game),
            failures: budget.table(TABLE_BITS),
            threes: Vec::new(),
            dangers: Vec::new(),
        })
    }

    /// The first move of a win for the side to move, and its score.
    pub(super) fn win(&mut self, budget: &mut Budget) -> Result<Option<(Spot, Score)>, Spent> {
        Ok(self.attack(MOVER, budget)?.and_then(|attack| {
            let first = self.board.completions(MOVER).chain(attack.first().copied()).next()?;
            Some((first, score_of(&attack)))
        }))
    }

    /// The score of a move that starts a win.
    pub(super) fn confirm(
        &mut self,
        spot: Spot,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Spent> {
        if self.board.completions(MOVER).has(spot) {
            return Ok(Some(Score::win_in(1)));
        }
        self.with(MOVER, spot, |search| {
            let mut blocks = search.board.completions(MOVER);
            let is_forcing = search.board.completions(WAITER).is_empty();
            let Some(block) = blocks.next().filter(|_| is_forcing) else { return Ok(None) };
            let rest = search.with(WAITER, block, |search| search.attack(MOVER, budget))?;
            Ok(rest.map(|rest| score_of(&rest).delayed(2)))
        })
    }

    /// Whether the opponent would win by fours if it were to move.
    pub(super) fn is_threatened(&mut self, budget: &mut Budget) -> Result<bool, Spent> {
        Ok(self.danger(budget)?.is_some())
    }

    /// What becomes of a move, which must not complete a line.
    pub(super) fn safety(&mut self, spot: Spot, budget: &mut Budget) -> Result<Safety, Spent> {
        self.with(MOVER, spot, |search| {
            if let Some(danger) = search.danger(budget)? {
                return Ok(Safety::Lost(-score_of(&danger).delayed(1)));
            }
            let mut blocks = search.board.completions(MOVER);
            let (Some(block), None) = (blocks.next(), blocks.next()) else {
                return Ok(Safety::Safe);
            };
            let loss = search.with(WAITER, block, |search| search.certain_loss(budget))?;
            Ok(loss.map_or(Safety::Safe, |score| Safety::Delayed(score.delayed(2))))
        })
    }

    /// The score of the side to move, if every move loses to fours. It must not be able to
    /// complete a line.
    pub(super) fn certain_loss(&mut self, budget: &mut Budget) -> Result<Option<Score>, Spent> {
        // One more token never helps the opponent, so where passing is safe, so is a quiet move.
        let Some(danger) = self.danger(budget)? else { return Ok(None) };
        let blocks = self.board.completions(WAITER);
        let moves = if blocks.is_empty() { self.board.empty() } else { blocks };
        let fours: Spots<W> = self.board.threes(MOVER).flatten().collect();
        let mut moves: Vec<Spot> = moves.collect();
        // The likeliest defences first, and last the fours, each of which needs all this again.
        moves.sort_by_key(|spot| (fours.has(*spot), !danger.contains(spot)));
        let mut slowest = Score::loss_in(2);
        for spot in moves {
            let Some(loss) = self.safety(spot, budget)?.loss() else { return Ok(None) };
            slowest = slowest.max(loss);
        }
        Ok(Some(slowest))
    }

    fn danger(&mut self, budget: &mut Budget) -> Result<Option<Attack>, Spent> {
        let danger = self.attack(WAITER, budget)?;
        self.dangers.extend(danger.clone().filter(|attack| !self.dangers.contains(attack)));
        Ok(danger)
    }

    /// A win for a side, if it were to move. A line or a fork is seen however small the budget.
    fn attack(&mut self, side: Side, budget: &mut Budget) -> Result<Option<Attack>, Spent> {
        if !self.board.completions(side).is_empty() {
            return Ok(Some(Attack::new()));
        }
        let must_block = self.board.completions(side ^ 1);
        self.threes.clear();
        self.threes.extend(self.board.threes(side));
        if let Some(fork) = self.fork(0, must_block) {
            return Ok(Some(vec![fork]));
        }
        budget.spend(SCAN_TICKS * W as u32)?;
        let known = if side == WAITER { self.dangers.clone() } else { Vec::new() };
        for attack in known {
            if self.wins(side, &attack, must_block, budget)? {
                return Ok(Some(attack));
            }
        }
        let threes = Threes { first: 0, sequels: 0 };
        for fresh_starts in FRESH_STARTS {
            match self.search(side, threes, must_block, fresh_starts, budget)? {
                Found::Win(mut attack) => {
                    attack.reverse();
                    return Ok(Some(self.trim(side, attack, must_block, budget)));
                }
                Found::NotYet => {}
                Found::Never => break,
            }
        }
        Ok(None)
    }

    /// Tries each four. If the defender has one too, only a four on its block will do.
    fn search(
        &mut self,
        side: Side,
        threes: Threes,
        must_block: Spots<W>,
        fresh_starts: u8,
        budget: &mut Budget,
    ) -> Result<Found, Spent> {
        if let Some(fork) = self.fork(threes.first, must_block) {
            return Ok(Found::Win(vec![fork]));
        }
        let (end, mut found) = (self.threes.len(), Found::Never);
        for at in (threes.first..end).rev() {
            let [one, other] = self.threes[at];
            let is_fresh = at < threes.sequels && must_block.is_empty();
            for (four, block) in [(one, other), (other, one)] {
                if !blocks_all(four, must_block) {
                    continue;
                }
                let left = match fresh_starts {
                    UNLIMITED => Some(UNLIMITED),
                    _ => fresh_starts.checked_sub(u8::from(is_fresh)),
                };
                let next = match left {
                    Some(left) => self.follow(side, [four, block], threes.first, left, budget)?,
                    None => Found::NotYet,
                };
                match next {
                    Found::Win(mut attack) => {
                        attack.push(four);
                        return Ok(Found::Win(attack));
                    }
                    Found::NotYet => found = Found::NotYet,
                    Found::Never => {}
                }
            }
        }
        Ok(found)
    }

    /// Plays a four and its block and searches on, unless that has been done in another order.
    fn follow(
        &mut self,
        side: Side,
        [four, block]: [Spot; 2],
        first_three: usize,
        fresh_starts: u8,
        budget: &mut Budget,
    ) -> Result<Found, Spent> {
        let tokens = token_hash(side, four) ^ token_hash(side ^ 1, block);
        let hash = self.board.hash() ^ tokens ^ mix(u64::MAX - side as u64);
        budget.spend(FOUR_TICKS / 10)?;
        match self.failures.get(hash) {
            Some(UNLIMITED) => return Ok(Found::Never),
            Some(tried) if tried >= fresh_starts => return Ok(Found::NotYet),
            _ => budget.spend(FOUR_TICKS)?,
        }

        self.board.place(side, four);
        self.board.place(side ^ 1, block);
        let first = self.threes.len();
        for at in first_three..first {
            let three = self.threes[at];
            if !three.contains(&four) && !three.contains(&block) {
                self.threes.push(three);
            }
        }
        let threes = Threes { first, sequels: self.threes.len() };
        self.board.add_threes_through(side, four, &mut self.threes);
        let must_block = self.board.completions_through(side ^ 1, block);
        let found = self.search(side, threes, must_block, fresh_starts, budget);
        self.threes.truncate(first);
        self.board.remove(side ^ 1, block);
        self.board.remove(side, four);

        match found {
            Ok(Found::NotYet) => self.failures.set(hash, fresh_starts),
            Ok(Found::Never) => self.failures.set(hash, UNLIMITED),
            Ok(Found::Win(_)) | Err(Spent) => {}
        }
        found
    }

    /// A cell that turns two of the listed threes into fours with different blocks.
    fn fork(&self, first_three: usize, must_block: Spots<W>) -> Option<Spot> {
        let (mut seen, mut blocks) = (Spots::<W>::default(), BySpot::<u8, W>::default());
        for &[one, other] in &self.threes[first_three..] {
            for (four, block) in [(one, other), (other, one)] {
                // One four's blocks are near enough to differ in their low bytes.
                let earlier = std::mem::replace(&mut blocks[four], block as u8);
                if seen.has(four) && earlier != block as u8 && blocks_all(four, must_block) {
                    return Some(four);
                }
                seen.insert(four);
            }
        }
        None
    }

    /// Whether these fours, in this order, win.
    fn wins(
        &mut self,
        side: Side,
        attack: &[Spot],
        must_block: Spots<W>,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let Some((&four, rest)) = attack.split_first() else { return Ok(false) };
        if !self.board.empty().has(four) || !blocks_all(four, must_block) {
            return Ok(false);
        }
        budget.spend(FOUR_TICKS)?;
        self.with(side, four, |search| {
            let mut blocks = search.board.completions_through(side, four);
            match (blocks.next(), blocks.next()) {
                (Some(block), None) => search.with(side ^ 1, block, |search| {
                    let must_block = search.board.completions_through(side ^ 1, block);
                    search.wins(side, rest, must_block, budget)
                }),
                (block, _) => Ok(block.is_some()),
            }
        })
    }

    /// Drops the fours that a win does not need, as far as the budget allows.
    fn trim(
        &mut self,
        side: Side,
        mut attack: Attack,
        must_block: Spots<W>,
        budget: &mut Budget,
    ) -> Attack {
        for at in (0..attack.len()).rev() {
            let shorter = [&attack[..at], &attack[at + 1..]].concat();
            if self.wins(side, &shorter, must_block, budget) == Ok(true) {
                attack = shorter;
            }
        }
        attack
    }

    /// Looks at the board with one more token on it.
    fn with<T>(&mut self, side: Side, spot: Spot, look: impl FnOnce(&mut Self) -> T) -> T {
        self.board.place(side, spot);
        let result = look(self);
        self.board.remove(side, spot);
        result
    }
}

/// Where a position's threes begin in the list, and where those begin that its last four made.
#[derive(Clone, Copy)]
struct Threes {
    first: usize,
    sequels: usize,
}

fn blocks_all<const W: usize>(spot: Spot, mut must_block: Spots<W>) -> bool {
    must_block.all(|block| block == spot)
}

fn score_of(attack: &Attack) -> Score {
    Score::win_in(2 * attack.len() as i16 + 1)
}
