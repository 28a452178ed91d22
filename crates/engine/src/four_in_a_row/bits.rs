//! Sets of cells as bits: seven to a column, from the bottom up. The seventh is always clear, so
//! that no line wraps from one column into the next.

use crate::Cell;
use crate::lines::Step;

pub(super) const COLUMNS: u8 = 7;
pub(super) const ROWS: u8 = 6;
/// The shift from a cell to its neighbour on the right.
pub(super) const ACROSS: u32 = ROWS as u32 + 1;
/// The shifts along the two diagonals.
pub(super) const DIAGONALS: [u32; 2] = [ACROSS - 1, ACROSS + 1];
/// Every direction but straight up.
pub(super) const SLANTS: [u32; 3] = [ACROSS, DIAGONALS[0], DIAGONALS[1]];
pub(super) const DIRECTIONS: [u32; 4] = [1, ACROSS, DIAGONALS[0], DIAGONALS[1]];

pub(super) const BOTTOM: u64 = 0x0408_1020_4081;
pub(super) const ALL: u64 = BOTTOM * 0b11_1111;
/// The first, third and fifth rows from the bottom.
pub(super) const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
pub(super) const EVEN_ROWS: u64 = ALL ^ ODD_ROWS;

/// The number of a cell's bit. The cell must lie on the grid.
pub(super) fn place_of(cell: Cell) -> Step {
    (cell.column() * ACROSS as u8 + (ROWS - 1 - cell.row())).into()
}

pub(super) fn bit_of(cell: Cell) -> u64 {
    1 << place_of(cell)
}

/// The first cell of a set that is not empty.
pub(super) fn cell_of(cells: u64) -> Cell {
    let place = cells.trailing_zeros();
    Cell::new((place / ACROSS) as u8, ROWS - 1 - (place % ACROSS) as u8)
}

/// How many columns lie between a cell and the nearer side.
pub(super) fn centrality(cell: u64) -> u8 {
    let column = cell_of(cell).column();
    column.min(COLUMNS - 1 - column)
}

/// Each cell of a set, as a set of its own.
#[inline]
pub(super) fn each(mut cells: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

#[inline]
pub(super) const fn column(index: u8) -> u64 {
    0b11_1111 << (index as u32 * ACROSS)
}

/// The cells with nothing from the set at or under them.
#[inline]
pub(super) const fn beneath(cells: u64) -> u64 {
    let capped = cells | BOTTOM << ROWS;
    (capped - BOTTOM) & !capped
}

/// Where a disc would land in each column that has room.
#[inline]
pub(super) const fn landings(filled: u64) -> u64 {
    (filled + BOTTOM) & ALL
}

/// The first cell of every four in a row that runs in a direction.
#[inline]
pub(super) const fn fours(cells: u64, direction: u32) -> u64 {
    let pairs = cells & cells >> direction;
    pairs & pairs >> (2 * direction)
}

/// Every cell of the lines that begin at `starts`.
#[inline(always)]
pub(super) fn spread(starts: u64, step: u32) -> u64 {
    let pairs = starts | starts << step;
    pairs | pairs << (2 * step)
}

/// The cells of the lines that hold two of these discs or more, and none of the other side's.
#[inline(always)]
pub(super) fn half_made_lines(discs: u64, empty: u64, step: u32) -> u64 {
    let [a, b, c, d] = [discs, discs >> step, discs >> (2 * step), discs >> (3 * step)];
    spread(fours(discs | empty, step) & (a & b | c & d | (a | b) & (c | d)), step)
}

#[inline]
pub(super) fn has_four(cells: u64) -> bool {
    fours(cells, 1) | fours(cells, ACROSS) | fours(cells, DIAGONALS[0]) | fours(cells, DIAGONALS[1])
        != 0
}

/// The cells, empty or not, that would give these discs four in a row.
#[inline]
pub(super) fn completions(discs: u64) -> u64 {
    let along = |step: u32| {
        let (before, after) = (discs << step, discs >> step);
        before & discs << (2 * step) & (discs << (3 * step) | after)
            | after & discs >> (2 * step) & (discs >> (3 * step) | before)
    };
    let upright = discs << 1 & discs << 2 & discs << 3;
    (upright | along(ACROSS) | along(DIAGONALS[0]) | along(DIAGONALS[1])) & ALL
}

/// Swaps left and right, seventh bits included.
#[inline]
pub(super) fn mirror(cells: u64) -> u64 {
    (0..COLUMNS as u32).fold(0, |image, index| image << ACROSS | cells >> (index * ACROSS) & 0x7f)
}
