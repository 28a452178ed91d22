//! Mounts a view with a store that saves nothing, never waits, and has a computer that the test runs.

use std::any::Any;
use std::cell::{Cell as Counter, RefCell};
use std::rc::Rc;

use leptos::prelude::*;
use quadrille::store::{Computer, GameStore, Pace, Reply, Suite, Surroundings};
use quadrille_engine::Cell;
use quadrille_engine::protocol::answer_line;
use quadrille_table::GameId;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, HtmlSelectElement, KeyboardEvent, KeyboardEventInit};

/// Answers through the real engine, but only when told to.
#[derive(Default)]
pub(crate) struct HeldComputer {
    open: RefCell<Vec<(u32, String, Reply)>>,
    tickets: Counter<u32>,
    /// Makes it answer even what has been withdrawn, as a careless computer might.
    pub(crate) ignores_withdrawals: Counter<bool>,
}

impl Computer for HeldComputer {
    fn ask(&self, question: String, reply: Reply) -> u32 {
        self.tickets.set(self.tickets.get() + 1);
        self.open.borrow_mut().push((self.tickets.get(), question, reply));
        self.tickets.get()
    }

    fn withdraw(&self, ticket: u32) {
        self.open
            .borrow_mut()
            .retain(|(open, ..)| *open != ticket || self.ignores_withdrawals.get());
    }
}

impl HeldComputer {
    pub(crate) fn open_questions(&self) -> usize {
        self.open.borrow().len()
    }

    pub(crate) async fn answer_oldest(&self) {
        let (_, question, reply) = self.open.borrow_mut().remove(0);
        reply(Some(answer_line(&question, &|| 0.0)));
        settle().await;
    }
}

pub(crate) struct Stage {
    root: HtmlElement,
    pub(crate) computer: Rc<HeldComputer>,
    _mounted: Box<dyn Any>,
}

/// Lets effects run, and any timer of no length.
pub(crate) async fn settle() {
    for _ in 0..3 {
        let next_task = js_sys::Promise::new(&mut |resolve, _| {
            drop(window().set_timeout_with_callback(&resolve))
        });
        next_task.await.unwrap();
    }
}

pub(crate) fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

impl Stage {
    pub(crate) async fn mount(view: impl FnOnce() -> AnyView + 'static) -> Self {
        let root: HtmlElement = document().create_element("div").unwrap().unchecked_into();
        document().body().unwrap().append_child(&root).unwrap();
        let computer = Rc::new(HeldComputer::default());
        let surroundings = Surroundings {
            storage: None,
            player: computer.clone(),
            coach: computer.clone(),
            pace: Pace { pause_ms: 0, tick_ms: 0 },
            seed: 1,
        };
        let mounted = leptos::mount::mount_to(root.clone(), move || {
            Suite::provide(surroundings);
            view()
        });
        settle().await;
        Self { root, computer, _mounted: Box::new(mounted) }
    }

    /// Mounts a view of a game's store, and hands the test the store too.
    pub(crate) async fn with_store(
        game: GameId,
        view: fn(GameStore) -> AnyView,
    ) -> (Self, GameStore) {
        let made = Rc::new(Counter::new(None));
        let slot = made.clone();
        let stage = Self::mount(move || {
            let store = GameStore::new(game);
            slot.set(Some(store));
            view(store)
        })
        .await;
        (stage, made.get().unwrap())
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let found = self.root.query_selector_all(selector).unwrap();
        (0..found.length()).map(|index| found.get(index).unwrap().unchecked_into()).collect()
    }

    pub(crate) fn find(&self, selector: &str) -> HtmlElement {
        self.all(selector).pop().unwrap_or_else(|| panic!("nothing matches {selector}"))
    }

    /// The first button whose text starts so.
    pub(crate) fn button(&self, text: &str) -> Option<HtmlElement> {
        self.all("button")
            .into_iter()
            .find(|button| button.text_content().unwrap().starts_with(text))
    }

    pub(crate) async fn press(&self, text: &str) {
        self.button(text).unwrap_or_else(|| panic!("no button says {text}")).click();
        settle().await;
    }

    /// Presses a key on whatever has the focus.
    pub(crate) async fn key(&self, key: &str) {
        let init = KeyboardEventInit::new();
        init.set_key(key);
        init.set_bubbles(true);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        document().active_element().unwrap().dispatch_event(&event).unwrap();
        settle().await;
    }

    pub(crate) fn select(&self, label: &str) -> HtmlSelectElement {
        self.find(&format!("select#{}", label.to_lowercase().replace(' ', "-"))).unchecked_into()
    }

    pub(crate) async fn choose(&self, label: &str, option: &str) {
        self.select(label).set_value(option);
        self.select(label).dispatch_event(&Event::new("change").unwrap()).unwrap();
        settle().await;
    }
}

pub(crate) async fn play(store: GameStore, moves: &str) {
    for name in moves.split(' ') {
        store.play(&[cell(name)]);
        settle().await;
    }
}
