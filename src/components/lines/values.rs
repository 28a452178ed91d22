//! The coach's value of each move, as it is written on a board, and the legend to that.

use leptos::prelude::*;
use quadrille_engine::Size;
use quadrille_engine::protocol::{Mark, Value};
use quadrille_table::Transcript;

use super::Look;
use crate::components::{Face, Key, Legend};
use crate::store::Annotations;
use crate::words::{percent, t};

/// Up to this side, cells have room for whole words.
const ROOMY: u8 = 5;
/// Beyond this width, a phone's cells have none for a percent sign.
const NARROW: u8 = 9;

/// A value's id in the catalogue, if it is proved, and its class.
fn kind(value: Value) -> (Option<&'static str>, &'static str) {
    match value {
        Value::Win => (Some("win"), "value-win"),
        Value::Draw => (Some("draw"), "value-draw"),
        Value::Loss => (Some("loss"), "value-loss"),
        Value::Unknown => (None, "value-estimate"),
    }
}

/// How soon it is won or lost. 0 stands for no number.
fn moves(mark: &Mark) -> u32 {
    mark.moves().filter(|_| mark.value != Value::Draw).unwrap_or(0)
}

fn is_roomy(size: Size) -> bool {
    size.width.max(size.height) <= ROOMY
}

fn is_narrow(size: Size) -> bool {
    size.width.max(size.height) > NARROW
}

fn note(mark: &Mark, size: Size) -> String {
    match kind(mark.value).0 {
        Some(value) if is_roomy(size) => t!("note-value", value = value, moves = moves(mark)),
        Some(value) => t!("note-value-short", value = value, moves = moves(mark)),
        None if is_narrow(size) => percent(mark.per_mille).to_string(),
        None => t!("percent", percent = percent(mark.per_mille)),
    }
}

pub fn write_value(face: &mut Face, mark: &Mark, size: Size) {
    let (proved, class) = kind(mark.value);
    face.note = note(mark, size);
    face.classes.push(class);
    face.describe(match proved {
        Some(value) => t!("cell-value", value = value, moves = moves(mark)),
        None => t!("cell-estimate", percent = percent(mark.per_mille)),
    });
}

/// It explains one of the board's own marks, as in "W3: win in 3".
fn value_key(mark: &Mark, size: Size) -> impl IntoView + use<> {
    let (proved, class) = kind(mark.value);
    let sample = if proved.is_some() && is_roomy(size) { String::new() } else { note(mark, size) };
    let words = match proved {
        Some(value) if is_roomy(size) => t!("value-name", value = value),
        Some(value) => t!("note-value", value = value, moves = moves(mark)),
        None if is_narrow(size) => t!("key-estimate-bare"),
        None => t!("key-estimate"),
    };
    view! { <Key class words>{sample}</Key> }
}

/// A key for each kind of mark that is on a board.
#[component]
pub fn LineLegend(
    look: &'static dyn Look,
    #[prop(into)] game: Signal<Transcript>,
    #[prop(optional, into)] annotations: Signal<Annotations>,
    #[prop(optional, into)] shows_view: Signal<bool>,
    /// What shares the keys' line.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let keys = move || {
        let (Annotations { marks, best }, game) = (annotations.get(), game.get());
        let size = game.variant().size();
        let values = [Value::Win, Value::Draw, Value::Loss, Value::Unknown]
            .map(|value| marks.iter().find(|mark| mark.value == value));
        let has_room = is_roomy(size)
            && !marks.is_empty()
            && marks.iter().all(|mark| mark.value != Value::Unknown);
        view! {
            {values.map(|mark| mark.map(|mark| value_key(mark, size)))}
            {has_room.then(|| view! { <span>{t!("key-best-play")}</span> })}
            {shows_view.get().then(|| look.view_key(&game))}
            {(!best.is_empty()).then(|| view! { <Key class="frame" words=t!("key-best") /> })}
        }
    };
    view! { <Legend>{keys} {children.map(|children| children())}</Legend> }
}
