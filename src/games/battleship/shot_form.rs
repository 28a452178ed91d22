use leptos::prelude::*;
use quadrille_engine::Cell;
use quadrille_engine::battleship::{BATTLESHIP, GRID};
use web_sys::{KeyboardEvent, SubmitEvent};

use super::cell_name;
use crate::browser::{dom, keyboard};
use crate::store::AppStore;
use crate::words::{columns, t};

/// Lets a shot be typed, which is the fastest way with a screen reader. It is out of sight until
/// it takes the focus, a key is used, or the player asks for it.
#[component]
pub fn ShotForm(
    /// Whether there are shots to take. It watches for keys even while there are none.
    #[prop(default = true.into(), into)]
    is_offered: Signal<bool>,
    /// Says whether it took the cells. If not, the text stays.
    #[prop(into)]
    on_cells: Callback<Vec<Cell>, bool>,
    /// How many cells may be typed at once.
    #[prop(default = 1.into(), into)]
    most: Signal<usize>,
    /// The cells are aimed at, and not yet fired.
    #[prop(optional, into)]
    only_aims: Signal<bool>,
    /// Enter in the empty box then fires them, so a typist never has to leave it.
    #[prop(default = Callback::new(drop), into)]
    on_fire: Callback<()>,
) -> impl IntoView {
    let AppStore { announcer, settings, .. } = AppStore::from_context();
    let (typed, has_keyboard) = (RwSignal::new(String::new()), RwSignal::new(false));
    // A key in a field may be on a phone's own screen.
    dom::on_window("keydown", move |event: &KeyboardEvent| {
        if keyboard::is_shortcut(event) {
            has_keyboard.set(true);
        }
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match read_cells(&typed.get(), most.get()) {
            Ok(cells) if on_cells.run(cells.clone()) => typed.set(String::new()),
            Ok(_) => {}
            Err(reason) => announcer.refuse(reason),
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && only_aims.get() && typed.read().trim().is_empty() {
            event.prevent_default();
            on_fire.run(());
        }
    };
    view! {
        <Show when=move || is_offered.get()>
            <form
                class="shot-form"
                class:unseen=move || !has_keyboard.get() && !settings.read().type_shots
                on:focusin=move |_| has_keyboard.set(true)
                on:submit=submit
            >
                <label for="typed-shot">{t!("type-a-shot")}</label>
                <input
                    id="typed-shot"
                    type="text"
                    placeholder=cell_name(Cell::new(1, 6))
                    autocomplete="off"
                    spellcheck="false"
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                    on:keydown=on_key
                />
                <button>{move || if only_aims.get() { t!("aim") } else { t!("fire") }}</button>
            </form>
        </Show>
    }
}

/// The cells in a text, each once.
fn read_cells(text: &str, most: usize) -> Result<Vec<Cell>, String> {
    let mut cells = Vec::new();
    for cell in columns(BATTLESHIP).read(text).ok_or_else(|| t!("typed-not-a-cell"))? {
        if !GRID.contains(cell) {
            return Err(t!("typed-off-grid", cell = cell_name(cell)));
        }
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    if cells.len() > most { Err(t!("typed-too-many", shots = most)) } else { Ok(cells) }
}
