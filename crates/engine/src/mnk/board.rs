//! A board of any size that knows what each side would make in each empty cell.
//!
//! A move changes that only along its four lines, so it is kept up to date, not worked out afresh.

use super::Mnk;
use super::renju::Stones;
use super::shape::{
    self, BLOCKED, CellShapes, FOUR, OWN, Shape, ShapeCounts, Surroundings, Threat, digit,
};
use super::spots::{BySpot, Spot, Spots, spot_of, strides};
use crate::Game;
use crate::lines::mix;

/// 0 for the side that was to move when the board was set up, 1 for the other.
pub(super) type Side = usize;

/// One cell, kept up to date while it is empty.
#[derive(Clone, Copy, Default)]
struct CellState {
    /// By direction, then by side.
    around: [[Surroundings; 2]; 4],
    cell_shapes: [CellShapes; 2],
    /// By direction, the furthest steps back and forward that are in reach and on the board.
    span: [(i8, i8); 4],
    spot: Spot,
}

/// What is known of the board as a whole.
#[derive(Clone, Copy, Default)]
struct Summary<const W: usize> {
    empty: Spots<W>,
    /// For each side, the empty cells by the [`Threat`] that it would make there.
    threats: [[Spots<W>; 7]; 2],
    /// For each side, totals over all the empty cells.
    shape_counts: [ShapeCounts; 2],
    crossings: [i32; 2],
    mover: Side,
    hash: u64,
    is_won: bool,
    /// In Renju, the black stones and the points that are forbidden to Black.
    black: Spots<W>,
    banned: Spots<W>,
}

#[derive(Clone)]
pub(super) struct Board<const W: usize> {
    /// By side.
    shapes: [&'static [Shape]; 2],
    /// Black's side, in Renju.
    restricted: Option<Side>,
    cells: Box<BySpot<CellState, W>>,
    now: Summary<W>,
    /// Before each move: the summary, and how long `overwritten` was. Putting things back as they
    /// were is much quicker than working a move backwards.
    earlier: Vec<(Summary<W>, usize)>,
    overwritten: Vec<CellState>,
}

fn stone_key(spot: Spot, side: Side) -> u64 {
    mix(u64::from(spot) * 2 + side as u64)
}

impl<const W: usize> Board<W> {
    /// The game must not be over.
    pub(super) fn of(game: &Mnk) -> Self {
        let (size, reach) = (game.rules().size(), shape::reach(game.rules()));
        let (black, stones) = (usize::from(game.turn() != Some(game.black())), game.renju_stones());
        let mut board = Self {
            shapes: [0, 1].map(|side| shape::shapes(game.rules(), side == black)),
            restricted: stones.map(|_| black),
            cells: Box::default(),
            now: Summary {
                black: stones.map(|it| it.black).unwrap_or_default(),
                ..Summary::default()
            },
            earlier: Vec::new(),
            overwritten: Vec::new(),
        };
        for cell in size.cells().filter(|&cell| game.owner(cell).is_none()) {
            let state = &mut board.cells[spot_of::<W>(cell)];
            state.spot = spot_of::<W>(cell);
            for (way, (right, down)) in [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().enumerate() {
                for offset in -reach..=reach {
                    let near = size.step(cell, (right * offset, down * offset));
                    let digits = match near.map(|near| game.owner(near)) {
                        None => [BLOCKED; 2],
                        Some(None) => [0; 2],
                        Some(owner) if owner == game.turn() => [OWN, BLOCKED],
                        Some(_) => [BLOCKED, OWN],
                    };
                    state.around[way][0] += digits[0] * digit(offset);
                    state.around[way][1] += digits[1] * digit(offset);
                    if near.is_some() {
                        state.span[way] = (state.span[way].0.min(offset), offset);
                    }
                }
                for (side, sum) in state.cell_shapes.iter_mut().enumerate() {
                    let around = usize::from(state.around[way][side]);
                    *sum = sum.with_change(0, board.shapes[side][around]);
                }
            }
            board.count_cell(spot_of::<W>(cell), 1);
        }
        for cell in size.cells() {
            let side = game.owner(cell).map(|owner| usize::from(Some(owner) != game.turn()));
            board.now.hash ^= side.map_or(0, |side| stone_key(spot_of::<W>(cell), side));
        }
        board.now.hash ^= board.restricted.map_or(0, |black| mix(u64::MAX - 1 - black as u64));
        board.find_bans();
        board
    }

    pub(super) fn mover(&self) -> Side {
        self.now.mover
    }

    pub(super) fn waiter(&self) -> Side {
        self.now.mover ^ 1
    }

    pub(super) fn empty(&self) -> Spots<W> {
        self.now.empty
    }

    /// The empty cells in which the mover may play.
    pub(super) fn allowed(&self) -> Spots<W> {
        self.allowed_to(self.mover(), self.now.empty)
    }

    #[inline]
    fn allowed_to(&self, side: Side, spots: Spots<W>) -> Spots<W> {
        if self.restricted == Some(side) { spots.without(self.now.banned) } else { spots }
    }

    /// Identifies the position among those of its rules.
    pub(super) fn key(&self) -> u64 {
        self.now.hash
    }

    /// Whether the last move made a line.
    pub(super) fn is_won(&self) -> bool {
        self.now.is_won
    }

    pub(super) fn shape_counts(&self, side: Side) -> ShapeCounts {
        self.now.shape_counts[side]
    }

    pub(super) fn crossings(&self, side: Side) -> i32 {
        self.now.crossings[side]
    }

    pub(super) fn cell_shapes(&self, side: Side, spot: Spot) -> CellShapes {
        self.cells[spot].cell_shapes[side]
    }

    /// By side.
    #[inline]
    pub(super) fn surroundings(&self, spot: Spot, way: usize) -> [Surroundings; 2] {
        self.cells[spot].around[way]
    }

    pub(super) fn shape(&self, side: Side, spot: Spot, way: usize) -> Shape {
        self.shapes[side][usize::from(self.cells[spot].around[way][side])]
    }

    /// The cells where a side may play, and would make exactly this threat.
    #[inline]
    pub(super) fn making(&self, side: Side, threat: Threat) -> Spots<W> {
        self.allowed_to(side, self.now.threats[side][threat as usize])
    }

    /// The empty cells where a side would make a four, and no fork.
    pub(super) fn fours(&self, side: Side) -> Spots<W> {
        self.making(side, Threat::Four) | self.making(side, Threat::FourAndThree)
    }

    /// The cells in reach along one direction, each with its offset.
    pub(super) fn along(
        &self,
        spot: Spot,
        way: usize,
    ) -> impl Iterator<Item = (i8, Spot)> + use<W> {
        let (back, forward) = self.cells[spot].span[way];
        (back..forward + 1).map(move |offset| {
            (offset, spot.wrapping_add_signed(i16::from(offset) * strides::<W>()[way]))
        })
    }

    /// The cells in reach along all four directions.
    pub(super) fn in_line_with(&self, spot: Spot) -> Spots<W> {
        (0..4).flat_map(|way| self.along(spot, way)).map(|(_, near)| near).collect()
    }

    /// The moves that spoil every fork that the waiter has ready.
    pub(super) fn fork_defences(&self) -> Spots<W> {
        let forker = self.waiter();
        let mut defences = self.allowed();
        for fork in self.making(forker, Threat::Fork) {
            let state = &self.cells[fork];
            if self.restricted == Some(forker) && state.cell_shapes[forker].threes() > 1 {
                // A stone far away may make both threes real, and so the point forbidden.
                continue;
            }
            let mut spoilers = Spots::default();
            spoilers.insert(fork);
            for way in (0..4).filter(|&way| self.shape(forker, fork, way) >= FOUR) {
                let old = self.shape(forker, fork, way);
                for (offset, spot) in self.along(fork, way).filter(|&(_, spot)| defences.has(spot))
                {
                    let blocked = state.around[way][forker] + BLOCKED * digit(offset);
                    let new = self.shapes[forker][usize::from(blocked)];
                    if state.cell_shapes[forker].with_change(old, new).threat() < Threat::Fork {
                        spoilers.insert(spot);
                    }
                }
            }
            defences = defences & spoilers;
        }
        defences
    }

    pub(super) fn place(&mut self, spot: Spot) {
        self.earlier.push((self.now, self.overwritten.len()));
        self.now.is_won = self.making(self.now.mover, Threat::Line).has(spot);
        self.now.hash ^= stone_key(spot, self.now.mover);
        self.count_cell(spot, -1);
        self.tell_neighbours(spot);
        if self.restricted == Some(self.now.mover) {
            self.now.black.insert(spot);
        }
        self.find_bans();
        self.pass();
    }

    pub(super) fn take_back(&mut self) {
        let (summary, kept) = self.earlier.pop().expect("a move to take back");
        self.now = summary;
        for state in &self.overwritten[kept..] {
            self.cells[state.spot] = *state;
        }
        self.overwritten.truncate(kept);
    }

    /// Gives the turn away, to see what the opponent threatens. A second pass takes it back.
    pub(super) fn pass(&mut self) {
        self.now.mover ^= 1;
        self.now.hash ^= mix(u64::MAX);
    }

    /// Only the few cells where shapes meet can be forbidden, so only those get the full check.
    fn find_bans(&mut self) {
        let Some(black) = self.restricted else { return };
        let stones = Stones { black: self.now.black, empty: self.now.empty };
        let [threes, mixed, forks] = [Threat::TwoThrees, Threat::FourAndThree, Threat::Fork]
            .map(|threat| self.now.threats[black][threat as usize]);
        self.now.banned =
            (threes | mixed | forks).filter(|&spot| stones.ban(spot).is_some()).collect();
    }

    /// Adds a cell to the empty ones and their totals, or with a `sign` of -1 takes it out.
    fn count_cell(&mut self, spot: Spot, sign: i32) {
        self.now.empty.toggle(spot);
        for (side, sum) in self.cells[spot].cell_shapes.into_iter().enumerate() {
            self.now.threats[side][sum.threat() as usize].toggle(spot);
            self.now.crossings[side] += sign * sum.crossing();
            for way in 0..4 {
                let shape = self.shape(side, spot, way);
                let (old, new) = if sign > 0 { (0, shape) } else { (shape, 0) };
                self.now.shape_counts[side].change(old, new);
            }
        }
    }

    /// Adds the mover's token to its neighbours' surroundings.
    fn tell_neighbours(&mut self, spot: Spot) {
        let digits = if self.now.mover == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] };
        let (shapes, mut shape_counts, mut crossings) =
            (self.shapes, self.now.shape_counts, self.now.crossings);
        for way in 0..4 {
            for (offset, near) in self.along(spot, way) {
                if !self.now.empty.has(near) {
                    continue;
                }
                let state = &mut self.cells[near];
                self.overwritten.push(*state);
                for (side, value) in digits.into_iter().enumerate() {
                    let around = &mut state.around[way][side];
                    let old = shapes[side][usize::from(*around)];
                    *around += value * digit(-offset);
                    let new = shapes[side][usize::from(*around)];
                    let before = state.cell_shapes[side];
                    let after = before.with_change(old, new);
                    state.cell_shapes[side] = after;
                    shape_counts[side].change(old, new);
                    crossings[side] += after.crossing() - before.crossing();
                    if before.counts() != after.counts() {
                        self.now.threats[side][before.threat() as usize].toggle(near);
                        self.now.threats[side][after.threat() as usize].toggle(near);
                    }
                }
            }
        }
        (self.now.shape_counts, self.now.crossings) = (shape_counts, crossings);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;
    use crate::mnk::Rules;
    use crate::mnk::spots::NARROW;

    /// In a crowded corner, where long lines and bans are common.
    #[test]
    fn it_agrees_with_the_rules_about_every_ban_and_every_win() {
        let (chance, mut bans) = (&mut Chance::new(1), 0);
        for rules in [Rules::RENJU, Rules::GOMOKU_EXACT].repeat(15) {
            let mut game = Mnk::new(rules);
            let mut board = Board::<NARROW>::of(&game);
            loop {
                let legal = game.legal_moves();
                let wins = legal.iter().filter(|&&cell| {
                    let mut next = game.clone();
                    next.play(cell).is_ok() && !next.lines().is_empty()
                });
                let wins: Spots<NARROW> = wins.copied().map(spot_of::<NARROW>).collect();
                assert_eq!(board.allowed(), legal.iter().copied().map(spot_of::<NARROW>).collect());
                assert_eq!(board.making(board.mover(), Threat::Line), wins);
                bans += game.bans().len();
                let is_open = |cell: &_| !wins.has(spot_of::<NARROW>(*cell));
                let mut near = legal.iter().copied().filter(is_open).collect::<Vec<_>>();
                near.retain(|cell| cell.column().max(cell.row()) < 8);
                let Some(cell) = chance.pick(&near) else { break };
                game.play(cell).unwrap();
                board.place(spot_of::<NARROW>(cell));
            }
        }
        assert!(bans > 100, "only {bans} bans came up");
    }
}
