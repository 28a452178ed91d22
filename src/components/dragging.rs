//! Dragging ships by mouse, pen or finger, and the keys that go with a ship in hand.

use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::ShipKind;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use crate::browser::dom;
use crate::store::Placing;

/// A press that strays less than this, in CSS pixels, is a click.
const SLOP: i32 = 8;
const OWN_CELL: &str = "[aria-label='Your waters'] [data-cell]";

#[derive(Clone, Copy)]
enum Source {
    List(ShipKind),
    Grid(Cell),
}

#[derive(Clone, Copy)]
struct Press {
    source: Source,
    at: (i32, i32),
    is_drag: bool,
}

fn position(event: &Event) -> (i32, i32) {
    let event: &PointerEvent = event.unchecked_ref();
    (event.client_x(), event.client_y())
}

/// A finger's events all go to where it first landed, so the cell is found by position.
fn cell_at((x, y): (i32, i32)) -> Option<Cell> {
    dom::cell_of(&document().element_from_point(x as f32, y as f32)?.closest(OWN_CELL).ok()??)
}

fn source_of(event: &Event) -> Option<Source> {
    if let Some(cell) = dom::target_within(event, ".movable") {
        return dom::cell_of(&cell).map(Source::Grid);
    }
    let name = dom::target_within(event, "button[data-ship]")?.get_attribute("data-ship")?;
    ShipKind::ALL.into_iter().find(|kind| kind.name() == name).map(Source::List)
}

/// Listens for as long as the current component lives.
pub(super) fn listen(placing: Placing) {
    let press = StoredValue::new(None::<Press>);
    dom::on_window("pointerdown", move |event| {
        let is_primary = event.unchecked_ref::<PointerEvent>().button() == 0;
        let source = source_of(&event).filter(|_| is_primary);
        press.set_value(source.map(|source| Press {
            source,
            at: position(&event),
            is_drag: false,
        }));
    });
    dom::on_window("pointermove", move |event| {
        let Some(Press { source, at, is_drag }) = press.get_value() else { return };
        let now = position(&event);
        if !is_drag {
            let has_left = match source {
                Source::List(_) => cell_at(now).is_some(),
                Source::Grid(cell) => cell_at(now) != Some(cell),
            };
            if !has_left || (now.0 - at.0).abs().max((now.1 - at.1).abs()) < SLOP {
                return;
            }
            press.set_value(Some(Press { source, at, is_drag: true }));
            match source {
                // A ship that was turned before being dragged stays turned.
                Source::List(kind) if placing.holds_from_list(kind) => {}
                Source::List(kind) => placing.take(kind),
                Source::Grid(cell) => placing.lift(cell, true),
            }
        }
        placing.pointed.set(cell_at(now));
    });
    for ending in ["pointerup", "pointercancel"] {
        dom::on_window(ending, move |event| {
            let ended = press.write_value().take();
            let Some(Press { source, is_drag: true, .. }) = ended else { return };
            match (cell_at(position(&event)).filter(|_| ending == "pointerup"), source) {
                // A mouse that comes back to where it started also clicks, which puts the ship down.
                (Some(cell), Source::Grid(start)) if cell == start && is_mouse(&event) => {}
                (Some(cell), _) if placing.hand.get_untracked().is_some() => placing.choose(cell),
                _ => placing.let_go(),
            }
        });
    }
    dom::on_window("keydown", move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let is_typing = dom::target_within(&event, "input[type=text], select, textarea").is_some();
        match key.key().as_str() {
            _ if key.ctrl_key() || key.meta_key() || key.alt_key() => {}
            "r" | "R" if !is_typing => placing.rotate(),
            "Escape" => placing.let_go(),
            _ => {}
        }
    });
}

fn is_mouse(event: &Event) -> bool {
    event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
}
