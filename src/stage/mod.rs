//! Mounts a component alone in a real browser, and drives it by real events.

mod computer;
mod storage;

use std::any::Any;
use std::rc::Rc;

use leptos::prelude::*;
use quadrille_engine::mnk::TIC_TAC_TOE;
use quadrille_engine::{BySeat, Cell, GameId, Setup, mnk};
use quadrille_table::{Controller, Transcript};
use wasm_bindgen::JsCast;
use web_sys::{
    Event, HtmlElement, HtmlInputElement, HtmlSelectElement, KeyboardEvent, KeyboardEventInit,
};

pub use self::storage::MemoryStorage;

use self::computer::HeldComputer;
use crate::browser::address;
use crate::components::LiveRegion;
use crate::components::lines::MnkLook;
use crate::games::listing;
use crate::store::{AppStore, GameStore, Pace, Platform};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

pub const AGAINST_CLEVER: [Controller; 2] = [Controller::Person, Controller::CLEVER];
pub const TWO_PEOPLE: [Controller; 2] = [Controller::Person; 2];

pub struct Stage {
    pub app: AppStore,
    pub computer: Rc<HeldComputer>,
    pub storage: Rc<MemoryStorage>,
    root: HtmlElement,
    _mounted: Box<dyn Any>,
}

/// Lets effects run, and any timer of no length.
pub async fn settle() {
    for _ in 0..4 {
        let next_task = js_sys::Promise::new(&mut |resolve, _| {
            window().set_timeout_with_callback(&resolve).unwrap();
        });
        next_task.await.unwrap();
    }
}

pub fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

pub fn game(setup: Setup, players: [Controller; 2], moves: &str) -> Transcript {
    let mut game = Transcript::new(setup, BySeat(players));
    for cell in cells(moves) {
        game.record.play(cell).unwrap();
    }
    game
}

pub fn tic_tac_toe(players: [Controller; 2], moves: &str) -> Transcript {
    game(Setup::Mnk(mnk::Setup::default()), players, moves)
}

pub async fn play(store: GameStore, moves: &str) {
    for cell in cells(moves) {
        store.play(&[cell]);
        settle().await;
    }
}

pub fn moves(store: GameStore) -> Vec<Cell> {
    store.table_untracked().moves().to_vec()
}

impl Stage {
    pub async fn mount<V: IntoView + 'static>(view: impl FnOnce() -> V + 'static) -> Self {
        Self::mount_on(MemoryStorage::default(), view).await
    }

    /// The store saves to the given storage, and its timers have no length.
    pub async fn mount_on<V: IntoView + 'static>(
        storage: MemoryStorage,
        view: impl FnOnce() -> V + 'static,
    ) -> Self {
        let english = [include_str!("../../locales/en.ftl"), quadrille_engine::protocol::ENGLISH];
        crate::words::load("en", english.concat()).unwrap();
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let (computer, storage) = (Rc::new(HeldComputer::default()), Rc::new(storage));
        let platform = Platform {
            storage: Some(storage.clone()),
            player: computer.clone(),
            coach: computer.clone(),
            pace: Pace { pause_ms: 0, tick_ms: 0 },
            seed: 1,
        };
        let app = StoredValue::new(None);
        let mounted = leptos::mount::mount_to(root.clone(), move || {
            app.set_value(Some(AppStore::provide(platform)));
            address::follow_links();
            view! { {view().into_any()} <LiveRegion /> }
        });
        settle().await;
        let app = app.get_value().unwrap();
        Self { app, computer, storage, root, _mounted: Box::new(mounted) }
    }

    /// Mounts a game's whole page.
    pub async fn open(game: GameId) -> Self {
        let page = (listing(game).page)().await.unwrap();
        Self::mount(move || page(game)).await
    }

    /// Makes a store, mounts a view of it, and hands the test both.
    pub async fn with<S: Copy + Send + Sync + 'static, V: IntoView + 'static>(
        store: impl FnOnce() -> S + 'static,
        view: impl FnOnce(S) -> V + 'static,
    ) -> (Self, S) {
        let made = StoredValue::new(None);
        let stage = Self::mount(move || {
            let store = store();
            made.set_value(Some(store));
            view(store)
        });
        (stage.await, made.get_value().unwrap())
    }

    /// The same, with the store of a game of tic-tac-toe.
    pub async fn with_game<V: IntoView + 'static>(
        view: impl FnOnce(GameStore) -> V + 'static,
    ) -> (Self, GameStore) {
        let store = || {
            let mut store = GameStore::new(TIC_TAC_TOE, &MnkLook, None);
            store.has_settings_in_sight = true;
            store
        };
        Self::with(store, view).await
    }

    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.root.query_selector_all(selector).unwrap();
        (0..found.length()).map(|index| found.get(index).unwrap().unchecked_into()).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    /// The last element that matches.
    #[track_caller]
    pub fn find(&self, selector: &str) -> HtmlElement {
        self.all(selector).pop().unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        self.find(selector).text_content().unwrap()
    }

    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(|element| element.text_content().unwrap()).collect()
    }

    #[track_caller]
    pub fn attribute(&self, selector: &str, name: &str) -> String {
        self.find(selector).get_attribute(name).unwrap_or_default()
    }

    /// The accessible name of a cell.
    pub fn cell_name(&self, cell: &str) -> String {
        self.attribute(&format!("[data-cell={cell}]"), "aria-label")
    }

    /// What a screen reader was told last.
    pub fn spoken(&self) -> String {
        self.text("[aria-live=polite] p")
    }

    /// The first button whose name starts so.
    pub fn button(&self, name: &str) -> Option<HtmlElement> {
        self.all("button").into_iter().find(|button| {
            button.get_attribute("aria-label").or(button.text_content()).unwrap().starts_with(name)
        })
    }

    pub fn is_enabled(&self, button: &str) -> bool {
        !self.button(button).unwrap().matches(":disabled, [aria-disabled]").unwrap()
    }

    pub async fn press(&self, name: &str) {
        self.button(name).unwrap_or_else(|| panic!("no button says {name}")).click();
        settle().await;
    }

    /// Closes any sheet, and waits for the history to let go of it.
    pub async fn close_sheet(&self) {
        if self.has("dialog[open]") {
            self.click("dialog[open] > * > header button").await;
        }
        while address::is_in_sheet() {
            settle().await;
        }
    }

    pub async fn click(&self, selector: &str) {
        self.find(selector).click();
        settle().await;
    }

    /// Clicks cells of the last grid.
    pub async fn click_cells(&self, names: &str) {
        for name in names.split(' ') {
            self.click(&format!("[data-cell={name}]")).await;
        }
    }

    /// Presses a key on whatever has the focus.
    pub async fn key(&self, key: &str) {
        self.key_at("", key).await;
    }

    /// The same, with the key's place on the keyboard, such as `KeyR`.
    pub async fn key_at(&self, code: &str, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_code(code);
        init.set_bubbles(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        document().active_element().unwrap().dispatch_event(&event).unwrap();
        settle().await;
    }

    /// The dropdown whose id is made of these words.
    pub fn select(&self, words: &str) -> HtmlSelectElement {
        self.find(&format!("select#{}", words.to_lowercase().replace(' ', "-"))).unchecked_into()
    }

    pub async fn choose(&self, dropdown: &str, option: &str) {
        self.select(dropdown).set_value(option);
        self.select(dropdown).dispatch_event(&Event::new("change").unwrap()).unwrap();
        settle().await;
    }

    /// Fills the last text box.
    pub async fn type_text(&self, text: &str) -> HtmlInputElement {
        let input: HtmlInputElement = self.find("input[type=text]").unchecked_into();
        input.focus().unwrap();
        input.set_value(text);
        for name in ["input", "change"] {
            input.dispatch_event(&Event::new(name).unwrap()).unwrap();
        }
        settle().await;
        input
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.root.remove();
        // Or a sheet that is still open would take its step back in the next test.
        address::enter_place();
    }
}
