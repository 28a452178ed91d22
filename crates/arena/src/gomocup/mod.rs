//! The Gomocup protocol, from both ends: as an engine, and as the manager of somebody else's.

mod allowance;
pub(crate) mod brain;
mod guest;

use quadrille_engine::mnk::Rules;
use quadrille_engine::{Cell, Size};

pub(crate) use self::guest::Guest;

/// The rules that both ends know, by their bits in `INFO rule`.
const RULES: [(u32, Rules); 3] = [(4, Rules::RENJU), (1, Rules::GOMOKU_EXACT), (0, Rules::GOMOKU)];
/// Whose a stone is, in a `BOARD`.
const OWN: &str = "1";
const OPPONENTS: &str = "2";

/// Reads `x,y`, and gives any third field too.
fn read_point(text: &str, size: Size) -> Option<(Cell, &str)> {
    let mut fields = text.splitn(3, ',').map(str::trim);
    let cell = Cell::new(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    size.contains(cell).then(|| (cell, fields.next().unwrap_or_default()))
}

fn point(cell: Cell) -> String {
    format!("{},{}", cell.column(), cell.row())
}
