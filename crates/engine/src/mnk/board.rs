//! A board of any size that knows what each side would make in each empty cell.
//!
//! A move changes that only along its four lines, so it is kept up to date, not worked out afresh.

use super::Mnk;
use super::shape::{
    self, BLOCKED, CellShapes, FOUR, OWN, Shape, ShapeCounts, Surroundings, Threat, digit,
};
use super::spots::{STRIDES, Spot, Spots, spot_of};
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
}

/// What is known of the board as a whole.
#[derive(Clone, Copy, Default)]
struct Summary {
    empty: Spots,
    /// For each side, the empty cells by the [`Threat`] that it would make there.
    threats: [[Spots; 7]; 2],
    /// For each side, totals over all the empty cells.
    shape_counts: [ShapeCounts; 2],
    crossings: [i32; 2],
    mover: Side,
    hash: u64,
    is_won: bool,
}

#[derive(Clone)]
pub(super) struct Board {
    shapes: &'static [Shape],
    cells: Box<[CellState; 256]>,
    now: Summary,
    /// Before each move: the summary, and how long `overwritten` was. Putting things back as they
    /// were is much quicker than working a move backwards.
    earlier: Vec<(Summary, usize)>,
    overwritten: Vec<(Spot, CellState)>,
}

impl Board {
    /// The game must not be over.
    pub(super) fn of(game: &Mnk) -> Self {
        let (size, line) = (game.rules().size(), game.rules().line());
        let mut board = Self {
            shapes: shape::shapes(line),
            cells: Box::new([CellState::default(); 256]),
            now: Summary::default(),
            earlier: Vec::new(),
            overwritten: Vec::new(),
        };
        for cell in size.cells().filter(|&cell| game.owner(cell).is_none()) {
            let state = &mut board.cells[usize::from(spot_of(cell))];
            for (way, (right, down)) in [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().enumerate() {
                for offset in 1 - line as i8..line as i8 {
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
                for (sum, around) in state.cell_shapes.iter_mut().zip(state.around[way]) {
                    *sum = sum.with_change(0, board.shapes[usize::from(around)]);
                }
            }
            board.count_cell(spot_of(cell), 1);
        }
        board
    }

    pub(super) fn mover(&self) -> Side {
        self.now.mover
    }

    pub(super) fn waiter(&self) -> Side {
        self.now.mover ^ 1
    }

    pub(super) fn empty(&self) -> Spots {
        self.now.empty
    }

    /// Identifies the position among those reached from the one that was set up.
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
        self.cells[usize::from(spot)].cell_shapes[side]
    }

    pub(super) fn shape(&self, side: Side, spot: Spot, way: usize) -> Shape {
        self.shapes[usize::from(self.cells[usize::from(spot)].around[way][side])]
    }

    /// The empty cells where a side would make exactly this threat.
    pub(super) fn making(&self, side: Side, threat: Threat) -> Spots {
        self.now.threats[side][threat as usize]
    }

    /// The empty cells where a side would make a four, and no fork.
    pub(super) fn fours(&self, side: Side) -> Spots {
        self.making(side, Threat::Four) | self.making(side, Threat::FourAndThree)
    }

    /// The cells in reach along one direction, each with its offset.
    pub(super) fn along(&self, spot: Spot, way: usize) -> impl Iterator<Item = (i8, Spot)> + use<> {
        let (back, forward) = self.cells[usize::from(spot)].span[way];
        (back..forward + 1)
            .map(move |offset| (offset, spot.wrapping_add_signed(offset * STRIDES[way])))
    }

    /// The cells in reach along all four directions.
    pub(super) fn in_line_with(&self, spot: Spot) -> Spots {
        (0..4).flat_map(|way| self.along(spot, way)).map(|(_, near)| near).collect()
    }

    /// The moves that spoil every fork that the waiter has ready.
    pub(super) fn fork_defences(&self) -> Spots {
        let forker = self.waiter();
        let mut defences = self.now.empty;
        for fork in self.making(forker, Threat::Fork) {
            let state = &self.cells[usize::from(fork)];
            let mut spoilers = Spots::default();
            spoilers.insert(fork);
            for way in (0..4).filter(|&way| self.shape(forker, fork, way) >= FOUR) {
                let old = self.shape(forker, fork, way);
                for (offset, spot) in self.along(fork, way).filter(|&(_, spot)| defences.has(spot))
                {
                    let blocked = state.around[way][forker] + BLOCKED * digit(offset);
                    let new = self.shapes[usize::from(blocked)];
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
        self.now.hash ^= mix(u64::from(spot) * 2 + self.now.mover as u64);
        self.count_cell(spot, -1);
        self.tell_neighbours(spot);
        self.pass();
    }

    pub(super) fn take_back(&mut self) {
        let (summary, kept) = self.earlier.pop().expect("a move to take back");
        self.now = summary;
        for (spot, state) in self.overwritten.drain(kept..) {
            self.cells[usize::from(spot)] = state;
        }
    }

    /// Gives the turn away, to see what the opponent threatens. A second pass takes it back.
    pub(super) fn pass(&mut self) {
        self.now.mover ^= 1;
        self.now.hash ^= mix(u64::MAX);
    }

    /// Adds a cell to the empty ones and their totals, or with a `sign` of -1 takes it out.
    fn count_cell(&mut self, spot: Spot, sign: i32) {
        self.now.empty.toggle(spot);
        for (side, sum) in self.cells[usize::from(spot)].cell_shapes.into_iter().enumerate() {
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
                let state = &mut self.cells[usize::from(near)];
                self.overwritten.push((near, *state));
                for (side, value) in digits.into_iter().enumerate() {
                    let around = &mut state.around[way][side];
                    let old = shapes[usize::from(*around)];
                    *around += value * digit(-offset);
                    let new = shapes[usize::from(*around)];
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
