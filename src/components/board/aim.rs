//! Where cells are too fine for a finger, a first tap aims and a second confirms.

use leptos::prelude::*;
use quadrille_engine::{Cell, Size};
use quadrille_table::Columns;
use web_sys::{Element, PointerEvent};

use crate::components::ui::Button;
use crate::store::{Announcer, Message};
use crate::words::t;

/// In CSS pixels.
const SMALLEST_TARGET: f64 = 24.0;
/// Among very many cells a slip is likelier, so they need to be larger to do without.
const SMALLEST_CROWDED_TARGET: f64 = 32.0;
pub const CROWDED_FROM: u8 = 12;
/// From this width, a phone's cells are too small to be hit twice running with any ease.
const BUTTON_FROM: u8 = 16;

#[derive(Clone, Copy)]
pub struct Aim {
    announcer: Announcer,
    columns: Columns,
    cell: RwSignal<Option<Cell>>,
    is_finger: StoredValue<bool>,
    smallest_target: f64,
    always: Signal<bool>,
    never: Memo<bool>,
}

impl Aim {
    pub fn new(
        announcer: Announcer,
        size: Size,
        columns: Columns,
        always: Signal<bool>,
        never: Signal<bool>,
    ) -> Self {
        let aim = Self {
            announcer,
            columns,
            cell: RwSignal::new(None),
            is_finger: StoredValue::new(false),
            smallest_target: if size.width >= CROWDED_FROM {
                SMALLEST_CROWDED_TARGET
            } else {
                SMALLEST_TARGET
            },
            always,
            never: Memo::new(move |_| never.get()),
        };
        Effect::watch(move || aim.never.get(), move |_, _, _| aim.clear(), false);
        on_cleanup(move || aim.clear());
        aim
    }

    fn words(self, cell: Cell) -> String {
        t!("aiming-at", cell = self.columns.name(cell))
    }

    pub fn cell(self) -> Option<Cell> {
        self.cell.get()
    }

    pub fn note_pointer(self, event: &PointerEvent) {
        self.is_finger.set_value(event.pointer_type() == "touch");
    }

    pub fn is_finger(self) -> bool {
        self.is_finger.get_value()
    }

    /// Whether a finger has tapped a cell that is too small for it.
    pub fn is_too_fine(self, element: &Element) -> bool {
        self.is_finger() && element.get_bounding_client_rect().width() < self.smallest_target
    }

    /// Whether a click on a cell should only aim at it.
    pub fn is_needed(self, element: &Element, cell: Cell) -> bool {
        (self.is_too_fine(element) || self.always.get())
            && !self.never.get()
            && self.cell() != Some(cell)
    }

    pub fn take(self, cell: Cell) {
        self.cell.set(Some(cell));
        self.announcer.inform(self.words(cell));
    }

    /// The aim goes with the focus, or a later tap would be taken as its second.
    pub fn leave(self, cell: Cell) {
        if self.cell.try_get_untracked() == Some(Some(cell)) {
            self.clear();
        }
    }

    pub fn clear(self) {
        if let Some(Some(cell)) = self.cell.try_get_untracked() {
            self.cell.set(None);
            self.announcer.withdraw(&Message::News(self.words(cell)));
        }
    }
}

/// Stands in for the second tap on the finest boards, just outside the grid.
#[component]
pub fn ConfirmAim(aim: Aim, size: Size, #[prop(into)] on_confirm: Callback<Cell>) -> impl IntoView {
    move || {
        let cell = aim.cell().filter(|_| size.width >= BUTTON_FROM)?;
        Some(view! {
            // It must not take the focus, with which the aim would go.
            <div class="confirm-aim" on:mousedown=|press| press.prevent_default()>
                <Button primary=true on_press=move || on_confirm.run(cell)>
                    {t!("confirm-aim", cell = cell.to_string())}
                </Button>
            </div>
        })
    }
}
