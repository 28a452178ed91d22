//! A position as the solver needs it: only the lines that can still be made.

use super::{Mnk, Overline};
use crate::{Cell, Game, Size};

pub(super) struct LiveLines {
    /// The empty cells that lie on such a line. A set of them has one bit for each.
    pub(super) cells: Vec<Cell>,
    /// The empty cells of each line that the mover could make, and of each that the waiter could.
    pub(super) lines: [Vec<u64>; 2],
    /// The turns and flips that leave the position as it is, as where they take each cell.
    pub(super) symmetries: Vec<Vec<u8>>,
}

impl LiveLines {
    /// `None` if more than 63 cells matter, or a line can be too long. The game must not be over,
    /// nor misère.
    pub(super) fn of(game: &Mnk) -> Option<Self> {
        if game.rules().overline() != Overline::Wins {
            return None;
        }
        let (size, length) = (game.rules().size(), game.rules().line() as i8);
        let mut live =
            Self { cells: Vec::new(), lines: Default::default(), symmetries: Vec::new() };
        for start in size.cells() {
            for (right, down) in [(1, 0), (0, 1), (1, 1), (-1, 1)] {
                let steps = (0..length).map(|step| size.step(start, (right * step, down * step)));
                if let Some(line) = steps.collect::<Option<Vec<Cell>>>() {
                    live.add_line(game, &line)?;
                }
            }
        }
        for symmetry in 1..if size.width == size.height { 8 } else { 4 } {
            let turn = |cell| image(size, cell, symmetry);
            if size.cells().all(|cell| game.owner(cell) == game.owner(turn(cell))) {
                let images = live.cells.iter().filter_map(|&cell| live.place_of(turn(cell)));
                live.symmetries.push(images.map(|place| place as u8).collect());
            }
        }
        Some(live)
    }

    pub(super) fn place_of(&self, cell: Cell) -> Option<usize> {
        self.cells.iter().position(|&listed| listed == cell)
    }

    fn add_line(&mut self, game: &Mnk, line: &[Cell]) -> Option<()> {
        let mut owners = line.iter().filter_map(|&cell| game.owner(cell));
        let owner = owners.next();
        if owners.any(|other| Some(other) != owner) {
            return Some(());
        }
        let mut empty = 0;
        for &cell in line.iter().filter(|&&cell| game.owner(cell).is_none()) {
            let place = self.place_of(cell).unwrap_or(self.cells.len());
            if place == self.cells.len() {
                (place < IDLE).then(|| self.cells.push(cell))?;
            }
            empty |= 1 << place;
        }
        for (side, lines) in self.lines.iter_mut().enumerate() {
            if owner.is_none() || (owner == game.turn()) == (side == 0) {
                lines.push(empty);
            }
        }
        Some(())
    }
}

/// The place that stands for every cell that lies on no line: to play there is to pass.
pub(super) const IDLE: usize = 63;

/// Where a cell goes under a symmetry, whose bits flip across, flip down and swap the two.
fn image(size: Size, cell: Cell, symmetry: u8) -> Cell {
    let column = if symmetry & 1 == 0 { cell.column() } else { size.width - 1 - cell.column() };
    let row = if symmetry & 2 == 0 { cell.row() } else { size.height - 1 - cell.row() };
    if symmetry & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
}
