mod aim;
mod keys;
mod one_tap_choice;
mod square;

use leptos::prelude::*;
use quadrille_engine::{Cell, Size};
use quadrille_table::Columns;
use web_sys::{Element, Event, FocusEvent, KeyboardEvent, MouseEvent, PointerEvent};

pub use self::one_tap_choice::OneTapChoice;
pub use self::square::Face;

use self::aim::{Aim, ConfirmAim};
use self::keys::Key;
use self::square::{Rows, Square};
use crate::browser::dom;
use crate::browser::sound::Sound;
use crate::store::AppStore;
use crate::words::t;

/// The tab stop of the grid that is to be played on next.
pub const BOARD_CURSOR: &str = ".active [role=gridcell][tabindex='0']";

/// For a button that is about to vanish, since the keyboard needs somewhere to be.
pub fn focus_board() {
    dom::focus_soon(BOARD_CURSOR);
}

/// Finds the cell that a pointer means, from the cell that it is over and its offset from that
/// cell's centre, in cells.
pub type Nearest = fn(Size, Cell, (f64, f64)) -> Cell;

/// A grid of cells that is one tab stop. It knows no rules: it shows faces and reports choices.
#[component]
pub fn Board(
    /// The grid's accessible name.
    name: String,
    size: Size,
    #[prop(optional)] columns: Columns,
    /// One for each cell, in reading order.
    #[prop(into)]
    faces: Signal<Vec<Face>>,
    #[prop(into)] on_choose: Callback<Cell>,
    /// Is kept at the cell under the pointer or the keyboard's focus.
    #[prop(optional)]
    pointed: RwSignal<Option<Cell>>,
    /// No choice would be taken. Choices are still reported, so that they can be refused.
    #[prop(optional, into)]
    readonly: Signal<bool>,
    #[prop(optional, into)] refused: Signal<Option<Cell>>,
    /// Whether a first click aims and a second chooses, however large the cells are.
    #[prop(optional, into)]
    confirms: Signal<bool>,
    /// Whether a first click chooses, however small they are.
    #[prop(optional, into)]
    one_tap: Signal<bool>,
    /// For a grid on which a pointer need only come near.
    #[prop(default = None)]
    nearest: Option<Nearest>,
    /// Takes a tap on cells that are too fine for it, if it can make them larger.
    #[prop(default = Callback::new(|()| false))]
    enlarge: Callback<(), bool>,
    #[prop(optional, into)] class: Signal<String>,
    /// Whether row 1 is at the bottom.
    #[prop(optional, into)]
    rows_up: Signal<bool>,
    /// Drawings that span cells.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let announcer = AppStore::from_context().announcer;
    let cursor = RwSignal::new(Cell::new(0, 0));
    let aim = Aim::new(
        announcer.privately(),
        size,
        columns,
        confirms,
        Signal::derive(move || readonly.get() || one_tap.get() || nearest.is_some()),
    );

    let choose = move |cell| {
        aim.clear();
        let stands_for = faces.read().get(size.index(cell)).and_then(|face| face.stands_for);
        on_choose.run(stands_for.unwrap_or(cell));
    };
    let cell_meant = move |event: &MouseEvent| {
        let (element, cell) = cell_under(event)?;
        Some(nearest.map_or(cell, |nearest| nearest(size, cell, offset_within(&element, event))))
    };
    let on_click = move |event: MouseEvent| {
        let Some((element, cell)) = cell_under(&event) else { return };
        if !readonly.get() && aim.is_too_fine(&element) && enlarge.run(()) {
            return;
        }
        let is_free = faces.read().get(size.index(cell)).is_some_and(|face| face.glyph.is_none());
        if is_free && aim.is_needed(&element, cell) {
            aim.take(cell);
            return;
        }
        // A click with no count comes from assistive software, which means the very cell.
        choose(cell_meant(&event).filter(|_| event.detail() > 0).unwrap_or(cell));
        if aim.is_finger() {
            pointed.set(None);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let Some((_, cell)) = cell_under(&event) else { return };
        let Some(key) = Key::read(&event, cell, size, rows_up.get()) else { return };
        event.prevent_default();
        match key {
            Key::Choose if event.repeat() => {}
            Key::Choose => choose(cell),
            Key::RepeatLastMove => announcer.repeat_last_move(),
            Key::MoveTo(to) if to == cell => announcer.sound(Sound::Edge),
            Key::MoveTo(to) => dom::focus(element_of(&event, to)),
        }
    };
    let point_at = move |event: PointerEvent| {
        let cell = cell_meant(&event);
        pointed.maybe_update(|pointed| std::mem::replace(pointed, cell) != cell);
    };
    let on_focus_in = move |event: FocusEvent| {
        if let Some((element, cell)) = cell_under(&event) {
            // A tap on a button may send the focus here, which points at nothing.
            if element.matches(":focus-visible, :hover").unwrap_or(true) {
                pointed.set(Some(cell));
            }
            cursor.set(cell);
        }
    };
    // A grid that is taken off the page loses the focus after its signals are gone.
    let on_focus_out = move |event: FocusEvent| {
        pointed.try_set(None);
        if let Some((_, cell)) = cell_under(&event) {
            aim.leave(cell);
        }
    };

    let squares = move || {
        let mut faces = faces.get();
        if let Some(cell) = refused.get().filter(|&cell| size.contains(cell)) {
            faces[size.index(cell)].state.push("refused");
        }
        if let Some(cell) = aim.cell() {
            faces[size.index(cell)].classes.push("aimed");
            faces[size.index(cell)].describe(t!("cell-aimed-at"));
        }
        let tab_stop = cursor.get();
        let square = |(cell, face): (Cell, _)| Square {
            cell,
            letter: columns.letter(cell.column()),
            face,
            is_tab_stop: cell == tab_stop,
        };
        size.cells().zip(faces).map(square).collect()
    };
    let letters = (0..size.width).map(|column| columns.letter(column).to_string()).collect();
    let numbers = (1..=size.height).map(|row| row.to_string()).collect();
    let style = format!("--columns:{};--rows:{}", size.width, size.height);
    view! {
        <div class=move || format!("board {}{}", class.read(), if rows_up.get() { " rows-up" } else { "" }) style=style>
            <Coordinates class="letters" names=letters />
            <Coordinates class="numbers" names=numbers />
            {children.map(|children| children())}
            <div
                role="grid"
                aria-label=name
                aria-readonly=move || readonly.get().to_string()
                on:click=on_click
                on:keydown=on_key
                on:pointerdown=move |event: PointerEvent| aim.note_pointer(&event)
                on:pointerover=point_at
                on:pointermove=point_at
                on:pointerleave=move |_| pointed.set(None)
                on:focusin=on_focus_in
                on:focusout=on_focus_out
            >
                <Rows size squares />
            </div>
            <ConfirmAim aim size on_confirm=choose />
        </div>
    }
}

#[component]
fn Coordinates(class: &'static str, names: Vec<String>) -> impl IntoView {
    let names = names.into_iter().map(|name| view! { <span>{name}</span> }).collect_view();
    view! { <div class=class aria-hidden="true">{names}</div> }
}

fn cell_under(event: &Event) -> Option<(Element, Cell)> {
    let element = dom::target_within(event, "[data-cell]")?;
    dom::cell_of(&element).map(|cell| (element, cell))
}

fn offset_within(element: &Element, event: &MouseEvent) -> (f64, f64) {
    let bounds = element.get_bounding_client_rect();
    let along = |at: i32, start: f64, length: f64| (f64::from(at) - start) / length - 0.5;
    (
        along(event.client_x(), bounds.left(), bounds.width()),
        along(event.client_y(), bounds.top(), bounds.height()),
    )
}

fn element_of(event: &Event, cell: Cell) -> Option<Element> {
    dom::target_within(event, "[role=grid]")?.query_selector(&format!("[data-cell={cell}]")).ok()?
}
