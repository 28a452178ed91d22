use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use quadrille_engine::Cell;

/// With the stylesheet's fade after it, the red is gone within a second.
const FLASH_MS: u32 = 650;

/// The cell of one grid that was just refused.
#[derive(Clone, Copy)]
pub struct Flash {
    cell: RwSignal<Option<Cell>>,
    timer: StoredValue<Option<Timeout>, LocalStorage>,
}

impl Flash {
    pub fn new() -> Self {
        Self { cell: RwSignal::new(None), timer: StoredValue::new_local(None) }
    }

    pub fn cell(self) -> Signal<Option<Cell>> {
        self.cell.into()
    }

    pub fn show(self, cell: Cell) {
        self.cell.set(Some(cell));
        self.timer.set_value(Some(Timeout::new(FLASH_MS, move || self.cell.set(None))));
    }

    pub fn clear(self) {
        self.cell.maybe_update(|cell| cell.take().is_some());
    }
}
