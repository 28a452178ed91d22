//! A board of five in a row as the network sees it, kept up to date move by move.

use std::array::from_fn;

use super::board::Board;
use super::line_kinds::line_kinds;
use super::network::{Network, Numbers, Overview, THREATS, activate, rate_move, reduced};
use super::shape::Threat;
use super::spots::{BySpot, NARROW, Spot, Spots, cell_at, spot_of};
use super::{Mnk, Rules};
use crate::lines::{Budget, Candidate, Score, Searchable, Selectivity, Spent};
use crate::{Cell, Game};

const SELECTIVITY: Selectivity = Selectivity { sure: 0.5, per_bit: 0.4, widest_gap: 8.0 };

#[derive(Clone, Copy, Default)]
struct CellView {
    sums: Numbers,
    /// By direction, then by side.
    kinds: [[u16; 2]; 4],
    spot: Spot,
}

#[derive(Clone)]
pub(super) struct LearnedBoard<const W: usize> {
    board: Board<W>,
    network: &'static Network,
    /// By side.
    line_kinds: [&'static [u16]; 2],
    cells: Box<BySpot<CellView, W>>,
    /// The totals over the empty cells.
    totals: Numbers,
    /// By how much those of this board, when empty, exceed those of the one that the network knows.
    surplus: Numbers,
    /// The cells near enough to a stone to be worth rating.
    nearby: Spots<W>,
    overwritten: Vec<CellView>,
}

pub(super) struct Earlier<const W: usize> {
    totals: Numbers,
    nearby: Spots<W>,
    overwritten: usize,
}

impl<const W: usize> LearnedBoard<W> {
    /// The game must be of five in a row, and not over.
    pub(super) fn of(game: &Mnk, network: &'static Network) -> Self {
        let mut this = Self::with_every_cell(game, network);
        if W != NARROW {
            let [own, known] = [game.rules(), Rules::GOMOKU]
                .map(|rules| Self::with_every_cell(&Mnk::new(rules), network).totals);
            this.surplus = reduced(&own, &known);
        }
        this
    }

    fn with_every_cell(game: &Mnk, network: &'static Network) -> Self {
        let black = usize::from(game.turn() != Some(game.black()));
        let stones = game.rules().size().cells().filter(|&cell| game.owner(cell).is_some());
        let mut this = Self {
            board: Board::<W>::of(game),
            network,
            line_kinds: [0, 1].map(|side| line_kinds(game.rules(), side == black)),
            cells: Box::default(),
            totals: Numbers::default(),
            surplus: Numbers::default(),
            nearby: stones
                .map(spot_of::<W>)
                .map(Spots::around)
                .fold(Spots::default(), |all, near| all | near),
            overwritten: Vec::new(),
        };
        for spot in this.board.empty() {
            let kinds = [0, 1, 2, 3].map(|way| this.kinds_now(spot, way));
            let sums = kinds.into_iter().fold(Numbers::default(), |sums, kinds| {
                changed(sums, Numbers::default(), network.line(kinds))
            });
            this.cells[spot] = CellView { sums, kinds, spot };
            this.totals = changed(this.totals, Numbers::default(), activate(&sums));
        }
        this
    }

    #[inline]
    pub(super) fn kinds_now(&self, spot: Spot, way: usize) -> [u16; 2] {
        let around = self.board.surroundings(spot, way);
        from_fn(|side| self.line_kinds[side][usize::from(around[side])])
    }

    /// Which threats each side could make, the mover first.
    #[inline]
    pub(super) fn threats(&self) -> [[bool; THREATS]; 2] {
        use Threat::{Fork, Four, FourAndThree, OpenThree, TwoThrees};
        let of = |side| {
            [OpenThree, Four, TwoThrees, FourAndThree, Fork]
                .map(|threat| !self.board.making(side, threat).is_empty())
        };
        [of(self.board.mover()), of(self.board.waiter())]
    }

    #[inline]
    fn overview(&self) -> Overview {
        let totals = if W == NARROW { &self.totals } else { &reduced(&self.totals, &self.surplus) };
        self.network.overview(totals, self.board.mover(), self.threats())
    }

    /// The moves to rate, and whether every other is sure to be no better.
    pub(super) fn sensible_moves(&self) -> (Spots<W>, bool) {
        if let Some(forced) = self.board.forced_moves() {
            return (forced, true);
        }
        let (allowed, near) = (self.board.allowed(), self.board.allowed() & self.nearby);
        if near.is_empty() { (allowed, true) } else { (near, near == allowed) }
    }
}

/// Some sums, with one of their terms replaced.
#[inline(always)]
fn changed(sums: Numbers, old: Numbers, new: Numbers) -> Numbers {
    from_fn(|at| sums[at] - old[at] + new[at])
}

impl<const W: usize> Searchable for LearnedBoard<W> {
    type Undo = Earlier<W>;
    const TICKS: u32 = 1200;
    const SWING: i16 = 150;
    const SWING_PLIES: i16 = 6;

    fn cell_of(spot: Spot) -> Cell {
        cell_at::<W>(spot)
    }

    fn hash(&self) -> u64 {
        self.board.key()
    }

    fn certain_score(&self) -> Option<Score> {
        self.board.certain_score()
    }

    fn estimate(&self) -> Score {
        Score::of_log_odds(self.network.value(&self.overview()))
    }

    fn quick_win(&mut self, budget: &mut Budget) -> Result<Option<Score>, Spent> {
        self.board.win_by_fours(budget)
    }

    fn is_forced(&self) -> bool {
        self.board.is_forced()
    }

    fn list_moves(&self, moves: &mut Vec<Candidate>) -> bool {
        let (spots, is_complete) = self.sensible_moves();
        if self.is_forced() {
            moves.extend(spots.map(|spot| Candidate::new(spot, 0)));
            return is_complete;
        }
        let taste = self.network.taste(&self.overview(), self.board.mover());
        let (mut steps, mut logits, mut count) = ([[0; 64]; W], [[0.0; 64]; W], 0);
        let (steps, logits) = (steps.as_flattened_mut(), logits.as_flattened_mut());
        for spot in spots {
            (steps[count], logits[count]) = (spot, rate_move(&self.cells[spot].sums, &taste));
            count += 1;
        }
        // Where the moves are all that could matter, keeping them all keeps a loss provable.
        let selectivity = if is_complete {
            Selectivity { widest_gap: f32::MAX, ..SELECTIVITY }
        } else {
            SELECTIVITY
        };
        selectivity.list(&steps[..count], &logits[..count], moves) && is_complete
    }

    fn play(&mut self, spot: Spot) -> Earlier<W> {
        let earlier = Earlier {
            totals: self.totals,
            nearby: self.nearby,
            overwritten: self.overwritten.len(),
        };
        self.board.place(spot);
        self.nearby = self.nearby | Spots::around(spot);
        let (taken, empty) = (activate(&self.cells[spot].sums), self.board.empty());
        let mut totals = changed(self.totals, taken, Numbers::default());
        for way in 0..4 {
            for (_, near) in self.board.along(spot, way).filter(|&(_, near)| empty.has(near)) {
                let kinds = self.kinds_now(near, way);
                let cell = &mut self.cells[near];
                self.overwritten.push(*cell);
                let sums = changed(
                    cell.sums,
                    self.network.line(cell.kinds[way]),
                    self.network.line(kinds),
                );
                totals = changed(totals, activate(&cell.sums), activate(&sums));
                (cell.sums, cell.kinds[way]) = (sums, kinds);
            }
        }
        self.totals = totals;
        earlier
    }

    fn undo(&mut self, earlier: Earlier<W>) {
        self.board.take_back();
        (self.totals, self.nearby) = (earlier.totals, earlier.nearby);
        for cell in &self.overwritten[earlier.overwritten..] {
            self.cells[cell.spot] = *cell;
        }
        self.overwritten.truncate(earlier.overwritten);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::mnk::Rules;
    use crate::mnk::spots::WIDE;

    #[test]
    fn a_turned_board_is_judged_alike() {
        let (chance, mut games) = (&mut Chance::new(2), [(); 2].map(|()| Mnk::new(Rules::GOMOKU)));
        for _ in 0..30 {
            let cell = chance.pick(&games[0].legal_moves()).unwrap();
            games[0].play(cell).unwrap();
            games[1].play(Cell::new(cell.row(), 14 - cell.column())).unwrap();
            let [one, other] = games
                .each_ref()
                .map(|game| LearnedBoard::<NARROW>::of(game, Network::trained()).estimate());
            assert_eq!(one, other);
        }
    }

    /// A stone changes cells up to five away, and each of those sees an edge up to four further on.
    /// So on 15×15 only a fight within six lines of a corner is out of sight of the other edges.
    #[test]
    fn a_fight_near_a_corner_is_judged_the_same_on_a_large_board() {
        for (rules, side) in [(Rules::GOMOKU, 20), (Rules::GOMOKU_EXACT, 19)] {
            let (mut usual, mut large) = (Mnk::new(rules), Mnk::new(rules.on_side(side).unwrap()));
            for (left, up) in [(4, 4), (5, 5), (5, 3), (3, 5), (4, 5), (4, 3)] {
                usual.play(Cell::new(14 - left, 14 - up)).unwrap();
                large.play(Cell::new(side - 1 - left, side - 1 - up)).unwrap();
                let usual = LearnedBoard::<NARROW>::of(&usual, Network::trained()).estimate();
                let large = LearnedBoard::<WIDE>::of(&large, Network::trained()).estimate();
                assert_eq!(usual, large);
            }
        }
    }

    #[test]
    fn a_board_kept_up_to_date_is_judged_as_a_fresh_one() {
        let chance = &mut Chance::new(1);
        for rules in [Rules::GOMOKU, Rules::GOMOKU_EXACT, Rules::RENJU] {
            let mut game = Mnk::new(rules);
            let mut board = LearnedBoard::<NARROW>::of(&game, Network::trained());
            for _ in 0..40 {
                let [tried, cell] = [(); 2].map(|()| chance.pick(&game.legal_moves()).unwrap());
                let earlier = board.play(spot_of::<NARROW>(tried));
                board.undo(earlier);
                board.play(spot_of::<NARROW>(cell));
                game.play(cell).unwrap();
                let fresh = LearnedBoard::<NARROW>::of(&game, Network::trained());
                assert_eq!(
                    (board.estimate(), board.likeliest_moves()),
                    (fresh.estimate(), fresh.likeliest_moves())
                );
            }
        }
    }
}
