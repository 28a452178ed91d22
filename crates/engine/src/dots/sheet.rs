use super::{Part, Rules};
use crate::lines::ones;
use crate::{Cell, Size};

/// Which lines are still to be drawn. Who drew the others has no bearing on the play to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Sheet {
    lattice: Size,
    /// In reading order every second cell is a line, so line `n` is cell `2n + 1`.
    undrawn: u128,
}

impl Sheet {
    pub(super) fn blank(rules: Rules) -> Self {
        let lattice = rules.size();
        Self { lattice, undrawn: (1 << (lattice.area() / 2)) - 1 }
    }

    fn bit(self, line: Cell) -> u128 {
        1 << (self.lattice.index(line) / 2)
    }

    pub(super) fn is_undrawn(self, line: Cell) -> bool {
        self.undrawn & self.bit(line) != 0
    }

    pub(super) fn is_full(self) -> bool {
        self.undrawn == 0
    }

    #[must_use]
    pub(super) fn with(self, line: Cell) -> Self {
        Self { undrawn: self.undrawn & !self.bit(line), ..self }
    }

    /// The undrawn lines, in reading order.
    pub(super) fn lines(self) -> impl Iterator<Item = Cell> {
        let high = ones((self.undrawn >> 64) as u64).map(|number| number + 64);
        ones(self.undrawn as u64).chain(high).map(move |number| self.lattice.cell(2 * number + 1))
    }

    /// Every box, in reading order.
    pub(super) fn boxes(self) -> impl Iterator<Item = Cell> {
        let Size { width, height } = self.lattice;
        let row = move |row| (1..width).step_by(2).map(move |column| Cell::new(column, row));
        (1..height).step_by(2).flat_map(row)
    }

    /// The undrawn sides of a box.
    pub(super) fn gaps(self, square: Cell) -> impl Iterator<Item = Cell> {
        let (column, row) = (square.column(), square.row());
        let sides = [(column, row - 1), (column - 1, row), (column + 1, row), (column, row + 1)];
        let sides = sides.into_iter().map(|(column, row)| Cell::new(column, row));
        sides.filter(move |&side| self.is_undrawn(side))
    }

    pub(super) fn gap_count(self, square: Cell) -> usize {
        self.gaps(square).count()
    }

    /// The box on each side of a line, or `None` beyond the board's edge.
    pub(super) fn beside(self, line: Cell) -> [Option<Cell>; 2] {
        let (right, down) = if Part::of(line) == Part::LineAcross { (0, 1) } else { (1, 0) };
        [self.lattice.step(line, (-right, -down)), self.lattice.step(line, (right, down))]
    }

    /// The box on the far side of a line from `square`.
    pub(super) fn beyond(self, square: Cell, line: Cell) -> Option<Cell> {
        self.beside(line).into_iter().flatten().find(|&other| other != square)
    }

    /// The boxes that an undrawn line would complete.
    pub(super) fn completed_by(self, line: Cell) -> impl Iterator<Item = Cell> {
        self.beside(line).into_iter().flatten().filter(move |&square| self.gap_count(square) == 1)
    }

    pub(super) fn is_capture(self, line: Cell) -> bool {
        self.completed_by(line).next().is_some()
    }

    /// Whether an undrawn line would be no box's third or fourth side.
    pub(super) fn is_safe(self, line: Cell) -> bool {
        self.beside(line).into_iter().flatten().all(|square| self.gap_count(square) > 2)
    }
}
