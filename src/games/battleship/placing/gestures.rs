//! Dragging ships by mouse, pen or finger, and the keys that go with a ship in hand.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::ShipKind;
use web_sys::{KeyboardEvent, PointerEvent};

use super::{Hand, Placing};
use crate::browser::{dom, keyboard};

/// A press that strays less than this, in CSS pixels, is a click.
const SLOP: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    List(ShipKind),
    Grid(Cell),
}

#[derive(Clone, Copy)]
struct Press {
    pointer: i32,
    source: Source,
    at: (i32, i32),
    is_drag: bool,
}

fn position(event: &PointerEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

/// A finger's events all go to where it first landed, so the cell is found by position.
fn cell_under(event: &PointerEvent) -> Option<Cell> {
    dom::cell_of(&dom::element_at(position(event), ".own-sea [data-cell]")?)
}

impl Press {
    fn of(event: &PointerEvent) -> Option<Self> {
        let source = match dom::target_within(event, ".movable") {
            Some(cell) => Source::Grid(dom::cell_of(&cell)?),
            None => {
                let id =
                    dom::target_within(event, "button[data-ship]")?.get_attribute("data-ship")?;
                Source::List(ShipKind::EVERY.into_iter().find(|&kind| kind.id() == id)?)
            }
        };
        (event.button() == 0).then_some(Self {
            pointer: event.pointer_id(),
            source,
            at: position(event),
            is_drag: false,
        })
    }

    fn becomes_drag_at(self, event: &PointerEvent) -> bool {
        let has_left = match self.source {
            Source::List(_) => cell_under(event).is_some(),
            Source::Grid(cell) => cell_under(event) != Some(cell),
        };
        let (x, y) = position(event);
        has_left && x.abs_diff(self.at.0).max(y.abs_diff(self.at.1)) >= SLOP
    }
}

impl Placing {
    /// Follows drags and keys for as long as the current component lives.
    pub fn listen(self) {
        let press = StoredValue::new(None::<Press>);
        // A second finger leaves the first one's drag alone.
        dom::on_window("pointerdown", move |event: &PointerEvent| {
            if event.is_primary() || press.get_value().is_none() {
                press.set_value(Press::of(event));
            }
        });
        let press_of = move |event: &PointerEvent| {
            press.get_value().filter(|pressed| pressed.pointer == event.pointer_id())
        };
        dom::on_window("pointermove", move |event: &PointerEvent| {
            let Some(pressed) = press_of(event) else { return };
            if !pressed.is_drag && pressed.becomes_drag_at(event) {
                press.set_value(Some(Press { is_drag: true, ..pressed }));
                self.begin_drag(pressed.source);
            }
            if press.get_value().is_some_and(|pressed| pressed.is_drag) {
                self.pointed.set(cell_under(event));
            }
        });
        let take_drag = move |event: &PointerEvent| {
            let pressed = press_of(event)?;
            press.set_value(None);
            pressed.is_drag.then_some(pressed)
        };
        dom::on_window("pointerup", move |event: &PointerEvent| {
            if let Some(pressed) = take_drag(event) {
                self.end_drag(pressed.source, event);
            }
        });
        dom::on_window("pointercancel", move |event: &PointerEvent| {
            if take_drag(event).is_some() {
                self.let_go();
            }
        });
        dom::on_window("keydown", move |event| self.on_key(event));
    }

    fn begin_drag(self, source: Source) {
        match source {
            Source::List(kind) => {
                let held = self
                    .hand
                    .get_untracked()
                    .filter(|hand| hand.kind == kind && hand.lifted.is_none());
                self.hold(held.unwrap_or(Hand::from_list(kind)).dragged());
            }
            Source::Grid(cell) => {
                if let Some(ship) = self.draft.get_untracked().ship_at(cell) {
                    self.hold(Hand::dragging(ship, cell));
                }
            }
        }
    }

    fn end_drag(self, source: Source, event: &PointerEvent) {
        match (self.hand.get_untracked(), cell_under(event)) {
            // A mouse that comes back to where it started also clicks, which puts the ship down.
            (_, Some(cell)) if source == Source::Grid(cell) && event.pointer_type() == "mouse" => {}
            (Some(hand), Some(cell)) => self.put_down(hand, cell),
            _ => self.let_go(),
        }
    }

    fn on_key(self, event: &KeyboardEvent) {
        match keyboard::key_name(event).as_str() {
            _ if !keyboard::is_shortcut(event) => {}
            "r" => self.rotate(),
            "Escape" => self.let_go(),
            _ => {}
        }
    }
}
