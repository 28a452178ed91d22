//! Keeps the second tap of a pair from reaching whatever the first has just brought under it.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, PointerEvent};

use super::{IS_PRESENT, dom, keep_until_cleanup};

const PAIR_MS: f64 = 450.0;
/// How far a finger may slip between two taps, in CSS pixels.
const PAIR_PX: u32 = 24;
const CONTROLS: &str = "button, a, summary, label, select, input, [data-cell]";

#[derive(Clone)]
struct Tap {
    /// When it was made. A slow device may handle it much later.
    time: f64,
    point: (i32, i32),
    control: Element,
    label: Option<String>,
}

/// A cell is the same control whatever it shows. One that has come to stand for another move is
/// not, and nor is a button with a new label.
fn label_of(control: &Element) -> Option<String> {
    let cell = control.get_attribute("data-stands-for").or(control.get_attribute("data-cell"));
    cell.or_else(|| control.text_content())
}

impl Tap {
    fn of(event: &MouseEvent) -> Option<Self> {
        let control = dom::target_within(event, CONTROLS)?;
        let point = (event.client_x(), event.client_y());
        Some(Self { time: event.time_stamp(), point, label: label_of(&control), control })
    }

    fn pairs_with(&self, second: &MouseEvent, is_finger: bool) -> bool {
        let (x, y) = self.point;
        let slip = x.abs_diff(second.client_x()).max(y.abs_diff(second.client_y()));
        // The browser counts a mouse's clicks, but not reliably a finger's.
        let is_double = if is_finger { slip <= PAIR_PX } else { second.detail() > 1 };
        is_double && second.time_stamp() - self.time <= PAIR_MS
    }

    fn has_changed_its_spot(&self) -> bool {
        dom::element_at(self.point, CONTROLS).as_ref() != Some(&self.control)
            || label_of(&self.control) != self.label
    }
}

/// Guards the whole page for as long as the current component lives.
pub fn guard() {
    if !IS_PRESENT {
        return;
    }
    let (last_tap, is_finger) = (StoredValue::new_local(None::<Tap>), StoredValue::new(false));
    dom::on_window("pointerdown", move |event: &PointerEvent| {
        is_finger.set_value(event.pointer_type() == "touch");
    });
    // A dropdown opens at `mousedown`, which a tap also sends.
    for name in ["mousedown", "click"] {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            // A click with no count comes from a key or from assistive software.
            let Some(event) = event.dyn_ref::<MouseEvent>().filter(|event| event.detail() > 0)
            else {
                return;
            };
            let first =
                last_tap.get_value().filter(|tap| tap.pairs_with(event, is_finger.get_value()));
            if first.is_some_and(|tap| tap.has_changed_its_spot()) {
                event.prevent_default();
                event.stop_immediate_propagation();
            } else if name == "click" {
                last_tap.set_value(Tap::of(event));
            }
        });
        keep_until_cleanup(listener);
    }
}
