//! The site's pages on a [`Stage`].

use std::ops::Deref;

use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlSelectElement};

use crate::app::{CurrentPage, follow_address};
use crate::browser::address;
use crate::browser::storage::Storage;
use crate::components::Bars;
use crate::components::ui::Keyed;
use crate::stage::{MemoryStorage, Stage, settle};
use crate::store::{AppStore, LanguageStore};

pub const BOARD: &str = "Board";
pub const OWN: &str = "Your waters";
pub const ENEMY: &str = "Enemy waters";

pub const NOTICE: &str = "[data-notice]";
pub const RESULT: &str = "[data-result]";
pub const TURN: &str = ".turn-line > .turn-words";
pub const PAGE: &str = "main";

pub const HOPELESS: &str = "Computer - Hopeless";
pub const CLEVER: &str = "Computer - Clever";
pub const VIEW: &str = "Show the computer's view";

/// How often to let timers run, with no question open, before giving up on what is awaited.
const PATIENCE: u32 = 200;

pub struct Site(Stage);

impl Deref for Site {
    type Target = Stage;

    fn deref(&self) -> &Stage {
        &self.0
    }
}

thread_local! {
    /// A test that fails drops nothing, so its pages are taken down when the next ones open.
    static OPENINGS: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

#[component]
fn Pages() -> impl IntoView {
    let app = AppStore::from_context();
    let (place, language) = (follow_address(app), LanguageStore::new(app));
    let openings = OPENINGS.with(Clone::clone);
    let opening = openings.get_untracked();
    view! {
        <Show when=move || openings.get() == opening>
            <main>
                <Keyed key=move || place.read().address("en")>
                    <CurrentPage route=place.read_untracked().route() />
                </Keyed>
                <Bars language />
            </main>
        </Show>
    }
}

/// An address is a whole one, or a route that may leave out its `#/`.
async fn set_address(address: &str) {
    if address.starts_with(&address::root()) {
        address::open(address);
    } else {
        window().location().set_hash(&format!("#/{}", address.trim_start_matches("#/"))).unwrap();
    }
    settle().await;
}

/// The route, as it would stand after a `#`. Names in a link stay on it.
pub fn address() -> String {
    address::names().added_to(&address::place().route().fragment())
}

/// Runs a script in which the element is `it`.
pub async fn run_on(element: &HtmlElement, script: &str) {
    Function::new_with_args("it", script).call1(&window(), element).unwrap();
    settle().await;
}

fn sorted(names: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    let mut names: Vec<String> = names.into_iter().map(Into::into).collect();
    names.sort();
    names
}

impl Site {
    pub async fn open(address: &str) -> Self {
        Self::open_on(MemoryStorage::default(), address).await
    }

    pub async fn open_on(storage: MemoryStorage, address: &str) -> Self {
        OPENINGS.with(|openings| *openings.write() += 1);
        set_address(address).await;
        let site = Self(Stage::mount_on(storage, || view! { <Pages /> }).await);
        site.until("the page", || !site.has(".loading")).await;
        site
    }

    pub async fn go(&self, address: &str) {
        set_address(address).await;
        self.until("the page", || !self.has(".loading")).await;
    }

    pub async fn reload(self) -> Self {
        let storage = MemoryStorage::default();
        for key in self.storage.keys() {
            storage.set(&key, &self.storage.get(&key).unwrap()).unwrap();
        }
        drop(self);
        Self::open_on(storage, &window().location().href().unwrap()).await
    }

    /// Lets the computer answer, one question at a time, until something holds.
    pub async fn until(&self, what: &str, holds: impl Fn() -> bool) {
        let mut waits = 0;
        while !holds() {
            if self.computer.open_questions() > 0 {
                self.computer.answer_oldest().await;
            } else {
                waits += 1;
                assert!(waits < PATIENCE, "{what} never came to: {}", self.text(PAGE));
                settle().await;
            }
        }
    }

    pub fn says(&self, selector: &str, words: &str) -> bool {
        self.texts(selector).iter().any(|text| text.contains(words))
    }

    pub async fn expect(&self, selector: &str, words: &str) {
        self.until(&format!("{words:?} in {selector}"), || self.says(selector, words)).await;
    }

    pub async fn expect_in_name(&self, grid: &str, cell: &str, words: &str) {
        let what = format!("{words:?} in the name of {cell}");
        self.until(&what, || self.name_of(grid, cell).contains(words)).await;
    }

    pub async fn expect_counters(&self, counter: &str, counts: [u32; 2]) {
        let shown = || [1, 2].map(|n| self.text(&format!("[aria-label='Player {n} {counter}']")));
        let what = format!("{counter} of {counts:?}");
        self.until(&what, || shown() == counts.map(|count| count.to_string())).await;
    }

    /// Does something, inside `More` if its control is not on the page.
    async fn reaching(&self, is_on_page: bool, action: impl AsyncFnOnce()) {
        if !is_on_page {
            self.0.press("More").await;
            self.until("the sheet", || !self.has(".loading")).await;
        }
        action().await;
        if !is_on_page {
            self.close_sheet().await;
        }
    }

    pub async fn in_more(&self, action: impl AsyncFnOnce()) {
        self.reaching(false, action).await;
    }

    /// Presses a button, and lets any page that it leads to open.
    pub async fn press(&self, name: &str) {
        self.reaching(self.button(name).is_some(), async || self.0.press(name).await).await;
        settle().await;
    }

    /// Clicks the first link or button within a part that has these words.
    pub async fn follow(&self, within: &str, words: &str) {
        let controls = self.all(&format!("{within} :is(a, button)"));
        let control = controls.iter().find(|one| one.text_content().unwrap().contains(words));
        control.unwrap_or_else(|| panic!("nothing in {within} says {words}")).click();
        settle().await;
        settle().await;
    }

    fn try_field(&self, label: &str) -> Option<HtmlElement> {
        let by_caption = || {
            let is_it = |one: &HtmlElement| one.text_content().unwrap().trim() == label;
            let caption = self.all("label").into_iter().find(is_it)?;
            js_sys::Reflect::get(&caption, &"control".into()).ok()?.dyn_into().ok()
        };
        self.all(&format!("[aria-label='{label}']")).pop().or_else(by_caption)
    }

    pub fn has_field(&self, label: &str) -> bool {
        self.try_field(label).is_some()
    }

    #[track_caller]
    pub fn field(&self, label: &str) -> HtmlElement {
        let Some(field) = self.try_field(label) else { panic!("no field is called {label}") };
        field
    }

    #[track_caller]
    pub fn value(&self, label: &str) -> String {
        js_sys::Reflect::get(&self.field(label), &"value".into()).unwrap().as_string().unwrap()
    }

    #[track_caller]
    pub fn is_locked(&self, label: &str) -> bool {
        self.field(label).matches(":disabled, [aria-disabled]").unwrap()
    }

    pub fn options(&self, label: &str) -> Vec<String> {
        self.texts(&format!("#{} option", self.field(label).id()))
    }

    pub async fn choose(&self, label: &str, option: &str) {
        self.reaching(self.has_field(label), async || {
            assert!(self.options(label).contains(&option.to_owned()) && !self.is_locked(label));
            let select: HtmlSelectElement = self.field(label).unchecked_into();
            select.set_value(option);
            run_on(&select, "it.dispatchEvent(new Event('change', { bubbles: true }))").await;
        })
        .await;
    }

    pub async fn fill(&self, label: &str, text: &str) {
        self.reaching(self.has_field(label), async || {
            let field = self.field(label);
            js_sys::Reflect::set(&field, &"value".into(), &text.into()).unwrap();
            let events =
                "for (const name of ['input', 'change']) it.dispatchEvent(new Event(name))";
            run_on(&field, events).await;
        })
        .await;
    }

    pub async fn tick(&self, label: &str) {
        self.reaching(self.has_field(label), async || {
            self.field(label).click();
            settle().await;
        })
        .await;
    }

    #[track_caller]
    pub fn cell(&self, grid: &str, name: &str) -> HtmlElement {
        self.find(&format!("[role=grid][aria-label='{grid}'] [data-cell={name}]"))
    }

    #[track_caller]
    pub fn name_of(&self, grid: &str, cell: &str) -> String {
        self.cell(grid, cell).get_attribute("aria-label").unwrap()
    }

    pub async fn play(&self, grid: &str, names: &str) {
        for name in names.split(' ') {
            self.cell(grid, name).click();
            settle().await;
        }
    }

    pub async fn hover(&self, grid: &str, name: &str) {
        let script = "it.dispatchEvent(new PointerEvent('pointerover', { bubbles: true }))";
        run_on(&self.cell(grid, name), script).await;
    }

    /// The names of a grid's cells that match a selector.
    pub fn cells(&self, grid: &str, selector: &str) -> Vec<String> {
        let cells = self.all(&format!("[role=grid][aria-label='{grid}'] [data-cell]{selector}"));
        cells.iter().map(|cell| cell.get_attribute("data-cell").unwrap()).collect()
    }

    /// The cells whose `data-state` has any of these words.
    pub fn showing(&self, grid: &str, words: &str) -> Vec<String> {
        let states: Vec<_> = words.split(' ').map(|word| format!("[data-state~={word}]")).collect();
        self.cells(grid, &format!(":is({})", states.join(",")))
    }

    #[track_caller]
    pub fn assert_shows(&self, grid: &str, words: &str, names: &str) {
        assert_eq!(sorted(self.showing(grid, words)), sorted(names.split_whitespace()), "{words}");
    }

    pub fn tokens(&self) -> usize {
        self.showing(BOARD, "x o").len()
    }

    #[track_caller]
    pub fn winner(&self) -> String {
        self.attribute(RESULT, "data-result")
    }

    pub fn takes_a_move(&self, grid: &str) -> bool {
        self.has(&format!("[role=grid][aria-label='{grid}'][aria-readonly=false]"))
    }

    /// Presses Enter on the first cell on offer at each of a person's turns, to the game's end.
    pub async fn play_out(&self, grid: &str) {
        loop {
            self.until("a turn", || self.takes_a_move(grid) || self.has(RESULT)).await;
            if self.has(RESULT) {
                return;
            }
            let open = self.cells(grid, "[data-state='']:not(.barred, .closed, .dot, .box)");
            self.cell(grid, &open[0]).focus().unwrap();
            self.key("Enter").await;
        }
    }

    pub async fn place(&self, ship: &str, cell: &str) {
        self.0.press(ship).await;
        self.play(OWN, cell).await;
    }

    /// Lays out [`FLEET`](super::games::FLEET).
    pub async fn place_fleet(&self) {
        let ships = ["Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"];
        for (ship, cell) in ships.into_iter().zip(["A1", "A3", "A5", "A7", "A9"]) {
            self.place(ship, cell).await;
        }
    }

    /// Fires, and waits for the computer's reply.
    pub async fn exchange(&self, cell: &str) {
        self.play(ENEMY, cell).await;
        self.until("the shot", || self.showing(ENEMY, "last") == [cell]).await;
        self.expect(TURN, "Your turn").await;
    }

    /// Types a shot and presses Enter, which submits the form unless the page takes the key.
    pub async fn type_shot(&self, text: &str) {
        self.fill("Type a shot", text).await;
        let enter = "const key = new KeyboardEvent('keydown', { key: 'Enter', cancelable: true });
            if (it.dispatchEvent(key)) it.form.requestSubmit()";
        run_on(&self.field("Type a shot"), enter).await;
    }
}
