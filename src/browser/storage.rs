use leptos::prelude::window;

/// Other projects may share the origin.
const PREFIX: &str = "quadrille:";

/// The browser's local storage, under Quadrille's prefix.
#[derive(Clone)]
pub struct Storage(web_sys::Storage);

impl Storage {
    /// `None` if the browser blocks it.
    pub(crate) fn open() -> Option<Self> {
        window().local_storage().ok()?.map(Self)
    }

    pub(crate) fn get(&self, name: &str) -> Option<String> {
        self.0.get_item(&[PREFIX, name].concat()).ok()?
    }

    /// Whether there was room for it.
    #[must_use]
    pub(crate) fn set(&self, name: &str, text: &str) -> bool {
        self.0.set_item(&[PREFIX, name].concat(), text).is_ok()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        let name = |index| Some(self.0.key(index).ok()??.strip_prefix(PREFIX)?.to_owned());
        (0..self.0.length().unwrap_or(0)).filter_map(name).collect()
    }
}
