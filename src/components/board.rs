use leptos::prelude::*;
use quadrille_engine::{Cell, Size};
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::Face;
use super::controls::aria;
use super::square::{Square, square, squares};
use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::opening;
use crate::reactive::{each, memo, on_change};
use crate::store::Suite;

/// Under this width in CSS pixels, a finger aims first and confirms with a second tap.
const SMALLEST_TARGET: f64 = 24.0;
/// Among very many cells a slip is likelier, so they need to be larger to do without.
const SMALLEST_CROWDED_TARGET: f64 = 32.0;
const CROWDED_FROM: u8 = 12;

/// A grid of cells that is one tab stop. It knows no rules: it shows faces and reports choices.
#[component]
pub fn Board(
    /// The grid's accessible name.
    name: &'static str,
    size: Size,
    /// One for each cell, in reading order.
    faces: Signal<Vec<Face>>,
    on_choose: Callback<Cell>,
    /// Called with the cell under the pointer or the keyboard's focus.
    #[prop(optional)]
    on_point: Option<Callback<Option<Cell>>>,
    /// Whether a choice would be taken. Choices are reported either way, so they can be refused.
    #[prop(optional)]
    ready: Option<Signal<bool>>,
    #[prop(optional)] refused: Option<Signal<Option<Cell>>>,
    /// Whether a first click aims and a second chooses, however large the cells are.
    #[prop(optional)]
    confirms: Option<Signal<bool>>,
    #[prop(optional)] on_aim: Option<Callback<()>>,
    #[prop(optional)] class: &'static str,
    /// Drawings that span cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let voice = use_context::<&'static Suite>().map(|suite| &suite.voice);
    let cursor = RwSignal::new(Some(Cell::new(0, 0)));
    let aimed = RwSignal::new(None::<Cell>);
    let is_finger = StoredValue::new(false);
    let is_ready = memo(move || ready.is_none_or(|ready| ready.get()));
    on_change(move || is_ready.get(), move || aimed.set(None));

    // A grid that is taken off the page still loses the focus, after its callbacks are gone.
    let point =
        move |cell| on_point.into_iter().for_each(|on_point| on_point.try_run(cell).unwrap_or(()));
    let choose = move |cell| {
        aimed.set(None);
        on_choose.run(cell);
    };
    let needs_aiming = move |element: &Element, cell: Cell| {
        let smallest =
            if size.width >= CROWDED_FROM { SMALLEST_CROWDED_TARGET } else { SMALLEST_TARGET };
        let is_fine =
            is_finger.get_value() && element.get_bounding_client_rect().width() < smallest;
        let is_free = faces.read().get(size.index(cell)).is_some_and(|face| face.glyph.is_none());
        (is_fine || confirms.is_some_and(|confirms| confirms.get())) && is_free && is_ready.get()
    };
    let on_click = move |event: MouseEvent| match cell_under(&event) {
        Some((element, cell)) if aimed.get() != Some(cell) && needs_aiming(&element, cell) => {
            aimed.set(Some(cell));
            on_aim.into_iter().for_each(|on_aim| on_aim.run(()));
            voice.into_iter().for_each(|voice| {
                voice.inform(format!("Aiming at {cell}. Tap it again to confirm."))
            });
        }
        Some((_, cell)) => choose(cell),
        None => {}
    };
    let on_key = move |event: KeyboardEvent| {
        let Some((_, cell)) = cell_under(&event).filter(|_| !event.alt_key() && !event.meta_key())
        else {
            return;
        };
        match (event.key().as_str(), destination(&event, cell, size)) {
            ("Enter" | " ", _) if event.repeat() => {}
            ("Enter" | " ", _) => choose(cell),
            ("l" | "L", _) if !event.ctrl_key() => {
                voice.into_iter().for_each(|voice| voice.repeat_last_move())
            }
            (_, Some(to)) if to == cell => {
                voice.into_iter().for_each(|voice| voice.sound(Sound::Edge))
            }
            (_, Some(to)) => dom::focus(element_of(&event, to)),
            (_, None) => return,
        }
        event.prevent_default();
    };

    let squares = squares(size, faces, refused, aimed, cursor);
    let row = |squares: &[(Cell, Square)]| {
        let squares = squares.to_vec();
        opening::step(move || {
            let cells = each(squares.into_iter().map(|(cell, shown)| square(cell, shown)));
            view! { <div role="row">{cells}</div> }.into_any()
        })
    };
    let rows = each(squares.chunks(size.width.into()).map(row));
    let cell_of = |event: &Event| cell_under(event).map(|(_, cell)| cell);
    view! {
        <div class=format!("board {class}") style=format!("--columns:{};--rows:{}", size.width, size.height)>
            {coordinates("letters", (0..size.width).map(|column| Cell::new(column, 0).letter().to_string()).collect())}
            {coordinates("numbers", (1..=size.height).map(|row| row.to_string()).collect())}
            {children.map(|children| children())}
            <div
                role="grid"
                aria-label=name
                aria-readonly=move || aria(!is_ready.get())
                on:click=on_click
                on:keydown=on_key
                on:pointerdown=move |event: PointerEvent| is_finger.set_value(event.pointer_type() == "touch")
                on:pointerover=move |event| point(cell_of(&event))
                on:pointerleave=move |_| point(None)
                on:focusout=move |event| {
                    point(None);
                    // The aim goes with the focus, or a later tap would be taken as its second.
                    if aimed.try_get() == Some(cell_of(&event)) {
                        aimed.set(None);
                    }
                }
                on:focusin=move |event| {
                    cursor.set(cell_of(&event));
                    point(cell_of(&event));
                }
            >
                {rows}
            </div>
        </div>
    }
}

fn coordinates(class: &'static str, names: Vec<String>) -> AnyView {
    let names = each(names.into_iter().map(|name| view! { <span>{name}</span> }.into_any()));
    view! { <div class=class aria-hidden="true">{names}</div> }.into_any()
}

fn cell_under(event: &Event) -> Option<(Element, Cell)> {
    let element = dom::target_within(event, "[data-cell]")?;
    dom::cell_of(&element).map(|cell| (element, cell))
}

fn element_of(event: &Event, cell: Cell) -> Option<Element> {
    dom::target_within(event, "[role=grid]")?.query_selector(&format!("[data-cell={cell}]")).ok()?
}

/// Where a key moves the focus: to the same cell at an edge, and nowhere if it is not for moving.
fn destination(event: &KeyboardEvent, from: Cell, size: Size) -> Option<Cell> {
    let step = |step| size.step(from, step).unwrap_or(from);
    let (last_column, last_row) = (size.width - 1, size.height - 1);
    Some(match (event.key().as_str(), event.ctrl_key()) {
        ("ArrowLeft", _) => step((-1, 0)),
        ("ArrowRight", _) => step((1, 0)),
        ("ArrowUp", _) => step((0, -1)),
        ("ArrowDown", _) => step((0, 1)),
        ("Home", false) => Cell::new(0, from.row()),
        ("End", false) => Cell::new(last_column, from.row()),
        ("Home", true) => Cell::new(0, 0),
        ("End", true) => Cell::new(last_column, last_row),
        ("PageUp", false) => Cell::new(from.column(), 0),
        ("PageDown", false) => Cell::new(from.column(), last_row),
        _ => return None,
    })
}
