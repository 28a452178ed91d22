use quadrille_engine::dots::Part;
use quadrille_engine::{Cell, Size};

/// In cells. A tap this near the middle of a box or a dot is no nearer one line than another.
const MIDDLE: f64 = 0.07;

/// The line nearest a pointer. Drawn lines count too, so that a double tap never draws a second.
pub fn nearest_line(size: Size, cell: Cell, (x, y): (f64, f64)) -> Cell {
    if Part::of(cell).is_line() || x.abs().max(y.abs()) < MIDDLE {
        return cell;
    }
    let mut steps = [(x, (1, 0)), (-x, (-1, 0)), (y, (0, 1)), (-y, (0, -1))];
    steps.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    steps.into_iter().find_map(|(_, step)| size.step(cell, step)).unwrap_or(cell)
}
