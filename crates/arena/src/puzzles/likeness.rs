//! Tells when two positions are one, turned or mirrored.

use quadrille_engine::{Cell, Record, Size, Variant};

/// Cells with a token of the mover's, one of the other side's, or a legal move.
pub(super) type Key = (Size, [Vec<Cell>; 3]);

pub(super) fn key(record: &Record) -> Key {
    let game = record.setup().variant();
    let tokens = |is_movers: bool| {
        let moves = record.moves().iter().zip(record.movers());
        // Who drew a line makes no difference to the play.
        let matters =
            |seat| !matches!(game, Variant::Dots(_)) && (Some(seat) == record.turn()) == is_movers;
        moves.filter(|&(_, &seat)| matters(seat)).map(|(&cell, _)| cell).collect()
    };
    let (size, sets) = (game.size(), [tokens(true), tokens(false), record.legal_moves()]);
    let image = |flips: u8| {
        sets.each_ref().map(|cells: &Vec<Cell>| {
            let mut cells: Vec<_> = cells.iter().map(|&cell| flipped(cell, size, flips)).collect();
            cells.sort();
            cells
        })
    };
    (size, (0..8).map(image).min().expect("there are eight"))
}

fn flipped(cell: Cell, size: Size, flips: u8) -> Cell {
    let column = if flips & 1 == 0 { cell.column() } else { size.width - 1 - cell.column() };
    let row = if flips & 2 == 0 { cell.row() } else { size.height - 1 - cell.row() };
    if flips & 4 == 0 { Cell::new(column, row) } else { Cell::new(row, column) }
}
