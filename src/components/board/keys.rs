use quadrille_engine::{Cell, Size};
use web_sys::KeyboardEvent;

use crate::browser::keyboard;

/// What a key does in a grid.
pub enum Key {
    Choose,
    RepeatLastMove,
    /// At an edge, this is the cell that already has the focus.
    MoveTo(Cell),
}

impl Key {
    /// With `rows_up`, row 1 is at the bottom, and the keys follow what is seen.
    pub fn read(event: &KeyboardEvent, from: Cell, size: Size, rows_up: bool) -> Option<Self> {
        if event.alt_key() || event.meta_key() {
            return None;
        }
        let step = |step| Self::MoveTo(size.step(from, step).unwrap_or(from));
        let jump = |column, row| Self::MoveTo(Cell::new(column, row));
        let (last_column, last_row) = (size.width - 1, size.height - 1);
        let (top, bottom, down) = if rows_up { (last_row, 0, -1) } else { (0, last_row, 1) };
        Some(match (keyboard::key_name(event).as_str(), event.ctrl_key()) {
            ("Enter" | " ", _) => Self::Choose,
            ("l", false) => Self::RepeatLastMove,
            ("ArrowLeft", _) => step((-1, 0)),
            ("ArrowRight", _) => step((1, 0)),
            ("ArrowUp", _) => step((0, -down)),
            ("ArrowDown", _) => step((0, down)),
            ("Home", false) => jump(0, from.row()),
            ("End", false) => jump(last_column, from.row()),
            ("Home", true) => jump(0, top),
            ("End", true) => jump(last_column, bottom),
            ("PageUp", false) => jump(from.column(), top),
            ("PageDown", false) => jump(from.column(), bottom),
            _ => return None,
        })
    }
}
