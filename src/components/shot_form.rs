use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::GRID;
use quadrille_table::typed_cells;

use crate::store::Suite;

/// Lets a shot be typed, which is the fastest way with a screen reader.
#[component]
pub(crate) fn ShotForm(
    /// Says whether it took the cells; if not, the text stays. An empty box gives it none.
    on_cells: Callback<Vec<Cell>, bool>,
    /// How many cells may be typed at once.
    #[prop(default = Signal::stored(1))]
    most: Signal<usize>,
    #[prop(default = "Fire".into())] verb: Signal<String>,
) -> impl IntoView {
    let (voice, typed) = (&Suite::current().voice, RwSignal::new(String::new()));
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        if typed.read().trim().is_empty() && on_cells.run(Vec::new()) {
            return;
        }
        let Some(cells) = typed_cells(&typed.get()) else {
            return voice.refuse("That is not a cell. Type a letter from A to J and a number from 1 to 10, such as B7.");
        };
        if let Some(cell) = cells.iter().find(|&&cell| !GRID.contains(cell)) {
            voice.refuse(format!("{cell} is not on the grid, which runs from A1 to J10."));
        } else if cells.len() > most.get() {
            voice.refuse(format!(
                "That is too many cells: this turn has {}.",
                quadrille_table::counted(most.get(), "shot")
            ));
        } else if on_cells.run(cells) {
            typed.set(String::new());
        }
    };
    view! {
        <form class="shot-form" on:submit=submit>
            <label for="typed-shot">"Type a shot"</label>
            <input
                id="typed-shot"
                type="text"
                placeholder="B7"
                autocomplete="off"
                spellcheck="false"
                prop:value=move || typed.get()
                on:input=move |event| typed.set(event_target_value(&event))
            />
            <button>{verb}</button>
        </form>
    }
}
